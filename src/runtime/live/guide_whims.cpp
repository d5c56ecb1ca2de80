// What a body does that her plan does not know of. None of it is saved, and each whim ends in a walk back to the plan.

#include "runtime/core/hash.hpp"
#include "runtime/live/guide.hpp"

namespace burgh::live {
namespace {

constexpr TimeMs kPonderMs = 450;
/// How long she keeps away from a goal that she has given up on.
constexpr TimeMs kBlockedMs = 30'000;
/// How far off a player, or a place that the game has added, can draw her.
constexpr float kNoticesPlayerM = 12;
constexpr float kNoticesPlaceM = 30;
/// She stops keeping a player company who leads her this far beyond her leash.
constexpr float kLeashSlackM = 4;

constexpr float kCompanyM = 1.4F;
/// Once she has stopped beside a player, she lets him get this much further off.
constexpr float kCompanySlackM = 0.7F;
/// Spoken to further than this from where her plan has stopped her, she stays where she is.
constexpr float kListensBeyondM = 2;
constexpr float kEarshotM = 25;

template <class Key>
std::uint64_t prospect_key(std::uint64_t kind, Key key) {
  return combine(combine(kind, key.slot), key.generation);
}

}  // namespace

void Guide::alert(std::uint32_t slot) {
  const Her her = body(slot);
  if (her.mind.riding || her.mind.ponder_ms != kNever) return;
  her.mind.ponder_ms = now_ms_ + static_cast<TimeMs>(her.mind.id % kPonderMs);
  conclude(her);
}

void Guide::halt(std::uint32_t slot, float yaw, TimeMs until_ms) {
  const Her her = body(slot);
  Mind& mind = her.mind;
  if (mind.riding || her.aim.mode == Aim::Mode::kCarry || in_doorway(her)) return;
  if (mind.whim.kind == Whim::Kind::kEscort || mind.whim.kind == Whim::Kind::kListen) return;
  end_whim(her);
  cut_short(slot, now_ms_);
  stand_still(her, yaw, until_ms);
  mind.whim.kind = Whim::Kind::kRest;
  if (mind.ponder_ms != kNever) mind.ponder_ms = until_ms;
  conclude(her);
}

void Guide::end_whim(Her her) {
  const Whim whim = std::exchange(her.mind.whim, {});
  if (whim.attraction.slot != 0) --guests_[whim.attraction.slot];
  if (whim.prospect == 0) return;
  auto& memories = her.mind.memories;
  const auto same = std::ranges::find(memories, whim.prospect, &Mind::Memory::prospect);
  *(same != memories.end() ? same : std::ranges::min_element(memories, {}, &Mind::Memory::left_ms)) = {whim.prospect,
                                                                                                       now_ms_};
}

bool Guide::shadow(Her her, const Observer& player) {
  Mind& mind = her.mind;
  const std::optional<Stance> his =
      player.spot.map == her.track.map ? space_->stance(player.spot, kNearGroundM) : std::nullopt;
  if (!his) return false;
  if (in_doorway(her)) return true;
  // He moves, so coming no nearer is no sign of being stuck.
  if (length(flat(her.track.velocity_m_s)) > mind.speed_m_s / 2) her.aim.stalled = 0;
  const Vec2 apart = flat(his->at - her.track.at);
  const float keep_m = kCompanyM + std::max(player.body_radius_m - space_->walker().radius_m, 0.0F);
  const bool sees = space_->is_clear(her.stance(), his->at);
  Errand stop = stop_at(his->spot(), yaw_of(apart), now_ms_, kNever);
  stop.leg.follows = true;
  if (sees && length(apart) < keep_m + (her.aim.settled ? kCompanySlackM : 0)) {
    if (!her.aim.settled || !mind.now.leg.follows || mind.now.planned()) stand_still(her, stop.leg.yaw, kNever);
    mind.now.leg.follows = true;
    her.aim.yaw = stop.leg.yaw;
    bodies_->wake(her.slot);
    return true;
  }
  if (sees) {
    stop.leg.from = stop.leg.to = lerp(his->at, her.track.at, keep_m / length(apart));
    mind.way.clear();
    mind.has_goal = false;
    take_up(her, stop);
  } else if (const Errand& goal = mind.has_goal ? mind.goal : mind.now;
             now_ms_ >= mind.search_ms && (goal.planned() || distance(goal.leg.from, his->at) > kCompanyM)) {
    if (!head_for(her, stop, his->spot())) return false;
  }
  if (mind.whim.kind == Whim::Kind::kEscort) {
    her.aim.top_m_s = kEscortHurry * mind.speed_m_s;
    her.aim.due_ms = now_ms_;
  }
  return true;
}

bool Guide::escort(Her her) {
  Mind& mind = her.mind;
  const Command command = plan_->overlay().command(her.track.resident, now_ms_);
  if (command.order == nullptr || !command.order->follows_player() || command.hold != nullptr) return false;
  const Observer* player = nullptr;
  scene_->observers.each([&](auto /*key*/, const Observer& observer) {
    if (player == nullptr && observer.player == command.order->leader) player = &observer;
  });
  if (player == nullptr || player->spot.map != her.track.map) return false;
  if (mind.whim.kind == Whim::Kind::kRest) return true;
  if (mind.whim.kind != Whim::Kind::kEscort) end_whim(her);
  mind.whim.kind = Whim::Kind::kEscort;
  if (!shadow(her, *player)) give_up(her);
  return true;
}

bool Guide::listen(Her her, const Leg& leg) {
  const bool near_plan = leg.map == her.track.map && distance(leg.from, her.track.at) < kListensBeyondM;
  if ((near_plan && her.mind.whim.kind != Whim::Kind::kListen) || in_doorway(her)) return false;
  const Observer* nearest = nullptr;
  float nearest_m = kEarshotM;
  scene_->observers.each([&](auto /*key*/, const Observer& observer) {
    const float away_m = flat_distance(observer.spot.at, her.track.at);
    if (observer.player.empty() || observer.spot.map != her.track.map || away_m >= nearest_m) return;
    nearest = &observer;
    nearest_m = away_m;
  });
  const bool nearer_plan =
      nearest != nullptr && leg.map == her.track.map && flat_distance(nearest->spot.at, leg.from) < nearest_m;
  if (nearest == nullptr || (nearer_plan && her.mind.whim.kind != Whim::Kind::kListen)) return false;
  end_whim(her);
  cut_short(her.slot, now_ms_);
  stand_still(her, yaw_of(flat(nearest->spot.at - her.track.at)), leg.end_ms);
  her.mind.whim.kind = Whim::Kind::kListen;
  return true;
}

void Guide::list_prospects(Her her) {
  prospects_.clear();
  offers_.clear();
  const auto offer = [&](Prospect prospect, Whim whim, float within_m) {
    if (prospect.spot.map != her.track.map || flat_distance(prospect.spot.at, her.track.at) > within_m) return;
    const auto memory = std::ranges::find(her.mind.memories, prospect.key, &Mind::Memory::prospect);
    if (memory != her.mind.memories.end()) prospect.since_ms = now_ms_ - memory->left_ms;
    whim.prospect = prospect.key;
    prospects_.push_back(prospect);
    offers_.push_back(whim);
  };
  scene_->observers.each([&](auto key, const Observer& observer) {
    if (observer.player.empty() || std::abs(observer.spot.at.y - her.track.at.y) > kNoticesPlayerM / 4) return;
    offer({FreeOption::Kind::kCompany, observer.spot, prospect_key(1, key)},
          {.kind = Whim::Kind::kShadow, .observer = key}, kNoticesPlayerM);
  });
  guests_.resize(scene_->attractions.slot_count() + 1);
  scene_->attractions.each([&](auto key, const Attraction& place) {
    if (guests_[key.slot] >= place.slots) return;
    offer({FreeOption::Kind::kPlace, place.spot, prospect_key(2, key), place.appeal},
          {.kind = Whim::Kind::kVisit, .attraction = key}, kNoticesPlaceM);
  });
}

void Guide::act_on(Her her, const Thought& thought) {
  Whim whim = thought.prospect ? offers_[*thought.prospect] : Whim{.kind = Whim::Kind::kVisit};
  whim.stay_ms = thought.stay_ms;
  whim.until_ms = thought.until_ms;
  bool goes = false;
  if (whim.kind == Whim::Kind::kShadow) {
    whim.until_ms = std::min(whim.until_ms, now_ms_ + whim.stay_ms);
    goes = shadow(her, *scene_->observers.find(whim.observer));
  } else {
    const Spot goal = thought.option.goal;
    const Attraction* place = scene_->attractions.find(whim.attraction);
    const float yaw = yaw_of(flat(goal.at - her.track.at));
    Errand visit = stop_at(goal, place != nullptr ? place->yaw.value_or(yaw) : yaw, whim.until_ms, whim.until_ms);
    visit.leg.place = thought.option.place;
    goes = head_for(her, visit, goal);
    if (!goes) note_blocked(her, goal);
  }
  end_whim(her);
  her.mind.whim = whim;
  if (whim.attraction.slot != 0) ++guests_[whim.attraction.slot];
  if (!goes) rejoin(her);
}

void Guide::note_blocked(Her her, Spot goal) {
  auto& blocked = her.mind.blocked;
  const auto same = std::ranges::find(blocked, goal, &Mind::Blocked::goal);
  *(same != blocked.end() ? same : std::ranges::min_element(blocked, {}, &Mind::Blocked::until_ms)) = {
      goal, now_ms_ + kBlockedMs};
}

bool Guide::think_afresh(Her her) {
  std::array<Spot, std::tuple_size_v<decltype(Mind::blocked)>> blocked;
  std::size_t blocked_count = 0;
  for (const Mind::Blocked& goal : her.mind.blocked) {
    if (goal.until_ms > now_ms_) blocked[blocked_count++] = goal.goal;
  }
  list_prospects(her);
  if ((blocked_count != 0 || !prospects_.empty()) && !in_doorway(her)) {
    const Situation situation{her.stance().spot(), prospects_, std::span(blocked).first(blocked_count)};
    const std::optional<Thought> thought = think_again(*plan_, her.track.resident, now_ms_, situation);
    if (thought && !thought->planned && thought->until_ms > soon_ms(her)) act_on(her, *thought);
  }
  return blocked_count != 0 || !scene_->attractions.empty() || !scene_->observers.empty();
}

bool Guide::keeps_whim(Her her) {
  const Whim& whim = her.mind.whim;
  const Leg& leg = plan_->leg(her.track.resident, now_ms_);
  if (now_ms_ >= whim.until_ms || !leg.present || !is_free(*pack_, leg)) return false;
  if (whim.kind == Whim::Kind::kVisit)
    return whim.attraction.slot == 0 || scene_->attractions.find(whim.attraction) != nullptr;
  const Observer* player = scene_->observers.find(whim.observer);
  const Entry& entry = (*pack_)[leg.entry];
  const Station* station = plan_->subject(her.track.resident).station;
  const Spot centre = station != nullptr ? station->spot : (*pack_)[entry.place].spot;
  const bool strays = centre.map == her.track.map &&
                      flat_distance(centre.at, her.track.at) > (*pack_)[entry.movement].radius_m + kLeashSlackM;
  return player != nullptr && !strays && shadow(her, *player);
}

void Guide::ponder(Her her) {
  Mind& mind = her.mind;
  if (her.track.until_ms < mind.ponder_ms) return;
  const TimeMs next_ms = std::max(mind.ponder_ms, now_ms_ - kBeatMs) + kPonderMs;
  mind.ponder_ms = kNever;
  if ((mind.whim.kind == Whim::Kind::kEscort || plan_->overlay().deviates(her.track.resident)) && escort(her)) {
    mind.ponder_ms = now_ms_;
    return;
  }
  switch (mind.whim.kind) {
    case Whim::Kind::kEscort:
      return rejoin(her);
    case Whim::Kind::kListen:
      return;
    case Whim::Kind::kVisit:
    case Whim::Kind::kShadow:
      if (!keeps_whim(her)) rejoin(her);
      mind.ponder_ms = next_ms;
      break;
    case Whim::Kind::kNothing:
    case Whim::Kind::kRest:
      if (mind.free && think_afresh(her)) mind.ponder_ms = next_ms;
  }
  if (mind.whim.kind == Whim::Kind::kShadow) mind.ponder_ms = now_ms_;
}

}  // namespace burgh::live
