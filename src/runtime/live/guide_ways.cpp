// Ways of her own: back to her plan, and past solids.

#include "runtime/live/guide.hpp"

namespace burgh::live {
namespace {

constexpr TimeMs kSearchRestMs = 3 * kBeatMs;
constexpr TimeMs kRestMs = 2'000;
constexpr TimeMs kLongestChaseMs = 20'000;
/// A walk that is no longer than this over the straight line is taken without a look at the links.
constexpr float kFairExcessM = 10;

/// She takes off this far before a solid.
constexpr float kTakeOffM = 0.45F;
constexpr float kClearsByM = 0.15F;
/// She tries a swerve that rejoins her way soon, and then another street.
constexpr float kSwerveAheadM = 10;
constexpr float kSwerveExcessM = 6;
constexpr float kDetourAheadM = 40;
constexpr float kDetourExcessM = 100;
constexpr int kMostLegsAhead = 64;

}  // namespace

void Guide::set_way(Her her, const Path& path, const Errand& goal) {
  Mind& mind = her.mind;
  mind.goal = goal;
  mind.has_goal = true;
  OwnWay& way = mind.way;
  way.clear();
  // She walks at her own speed, or hurries if that would make her late.
  const TimeMs wanted_ms = goal.leg.kind == Leg::Kind::kWalk ? goal.asked_ms : goal.leg.start_ms;
  TimeMs due_ms =
      std::clamp(wanted_ms - duration_ms(*pack_, path, mind.speed_m_s), now_ms_ - kLongestChaseMs, soon_ms(her));
  for (std::size_t i = 1; i < path.size(); ++i) {
    way.whole = way.count < way.steps.size();
    if (!way.whole) break;
    due_ms += step_ms(*pack_, path[i - 1], path[i], mind.speed_m_s);
    way.steps[way.count++] = {path[i].spot, path[i].link, path[i].back, due_ms};
  }
  // The last step to a stop is left to the stop, which knows her berth.
  if (way.whole && way.count > 0 && goal.leg.kind != Leg::Kind::kWalk && !way.steps[way.count - 1].link) --way.count;
  her.aim.speed_m_s = mind.speed_m_s;
  her.aim.top_m_s = kHurry * mind.speed_m_s;
  take_upcoming(her);
}

bool Guide::head_for(Her her, const Errand& goal, Spot target) {
  const Spot here = her.stance().spot();
  Navigator& navigator = plan_->tools().navigator;
  her.mind.search_ms = now_ms_ + kSearchRestMs;
  const std::optional<Stance> start = space_->stance(here, kNearGroundM);
  const std::optional<Stance> end = space_->stance(target, kNearGroundM);
  if (!start || !end) return false;

  const Path* walk = navigator.lend_walk(start->spot(), end->spot());
  std::optional<Path> linked;
  if (!pack_->all<Link>().empty() &&
      (walk == nullptr || length_m(*pack_, *walk) > distance(here.at, target.at) + kFairExcessM)) {
    GateReads reads;
    Conditions conditions(plan_->setting(), now_ms_, reads);
    const Subject subject = plan_->subject(her.track.resident);
    linked = navigator.path(start->spot(), end->spot(),
                            {her.mind.speed_m_s, [&](Ref<Link> link, bool back, TimeMs after_ms) {
                               return conditions.lets_through(subject, link, back, now_ms_ + after_ms);
                             }});
    walk = linked ? &*linked : nullptr;
  }
  if (walk == nullptr) return false;
  straight_ = *walk;
  // A doorway is entered from its threshold, and a walk needs a step to arrive by.
  if (straight_.size() == 1 || straight_[1].link) straight_.insert(straight_.begin(), {here});
  set_way(her, straight_, goal);
  return true;
}

Spot Guide::end_of(const Errand& goal) {
  return goal.leg.spot(goal.planned() ? goal.asked_ms : goal.leg.end_ms);
}

void Guide::rejoin(Her her) {
  Mind& mind = her.mind;
  end_whim(her);
  mind.way.clear();
  mind.has_goal = false;
  mind.now.asked_ms = kNever;
  if (in_doorway(her)) return;

  // She makes for where her plan will be by the time that she gets there.
  Errand goal = planned(her, soon_ms(her));
  for (int guess = 0; guess < 2 && goal.leg.map == her.track.map && goal.leg.present; ++guess) {
    const TimeMs chase_ms = walk_ms(distance(her.track.at, end_of(goal).at), kHurry * mind.speed_m_s);
    const Errand later = planned(her, soon_ms(her) + std::min(chase_ms, kLongestChaseMs));
    if (later.leg.ordered != goal.leg.ordered) break;
    goal = later;
  }
  if (goal.leg.link) goal = planned(her, goal.leg.end_ms);

  const bool was_stuck = mind.stuck;
  if (!head_for(her, goal, end_of(goal))) return give_up(her);
  if (!was_stuck) return;
  mind.search_ms = now_ms_;
  const Vec2 rest = her.aim.to - flat(her.track.at);
  const Hit hit = space_->sweep(her.stance(), rest * (Space::kSightM / std::max(length(rest), Space::kSightM)));
  her.aim.heading = unit(rest);
  if (hit.block != nullptr && !get_past_solid(her)) return give_up(her);
  mind.stuck = false;
}

void Guide::find_way_back(Her her) {
  Mind& mind = her.mind;
  Errand goal = mind.now;
  if (!mind.now.planned() && mind.has_goal) {
    goal = mind.goal;
  } else if (goal.leg.kind == Leg::Kind::kWalk) {
    if (!goal.planned()) return rejoin(her);
    goal.asked_ms = goal.leg.end_ms - 1;
  }
  const bool own_berth = berths_.holds(her.slot, end_of(goal));
  if (!head_for(her, goal, own_berth ? Spot{goal.leg.map, raised(her.aim.to, goal.leg.from.y)} : end_of(goal)))
    give_up(her);
}

bool Guide::try_jump(Her her, const Block& block, float gap_m) {
  Aim& aim = her.aim;
  const std::optional<Stance> landing = bypass_.landing(her.stance(), aim.heading, block);
  if (!landing || flat_distance(her.track.at, landing->at) > her.left_m() + kTakeOffM) return false;
  if (gap_m > kTakeOffM) return true;
  const float beats = flat_distance(her.track.at, landing->at) / (2 * kUsualSpeedMS * kBeatS);
  aim.mode = Aim::Mode::kCarry;
  aim.carry = *landing;
  aim.carry_beats = static_cast<std::uint8_t>(std::clamp(beats, 3.0F, 16.0F));
  aim.carry_lift_m = std::max(block.top_m - her.track.at.y, 0.0F) + kClearsByM;
  aim.yaw = yaw_of(aim.heading);
  aim.stalled = 0;
  tell(Event::Kind::kJump, her.slot);
  return true;
}

bool Guide::try_bypass(Her her, float ahead_m, float most_excess_m) {
  Mind& mind = her.mind;
  Errand goal = mind.now;
  Spot target{her.track.map, raised(her.aim.to, mind.now.leg.to.y)};
  bool whole = true;
  if (mind.now.leg.kind != Leg::Kind::kWalk) {
    target.at.y = mind.now.leg.from.y;
  } else if (mind.now.planned()) {
    // The point of her plan that far ahead, or the stop or link before it.
    const float speed_m_s = her.aim.speed_m_s;
    const TimeMs until_ms = goal.leg.end_ms - walk_ms(her.left_m(), speed_m_s) + walk_ms(ahead_m, speed_m_s);
    for (int legs = 0;
         legs < kMostLegsAhead && goal.leg.end_ms <= until_ms && goal.leg.kind == Leg::Kind::kWalk && !goal.leg.link;
         ++legs) {
      const Errand next = planned(her, goal.leg.end_ms);
      if (next.leg.map != goal.leg.map || distance(end_of(next).at, goal.leg.position(goal.leg.end_ms)) > kTakeOffM)
        break;
      goal = next;
    }
    if (goal.leg.kind == Leg::Kind::kWalk && !goal.leg.link) {
      goal.asked_ms = std::clamp(until_ms, goal.leg.start_ms, goal.leg.end_ms - 1);
    }
    target = end_of(goal);
  } else {
    // The same of her own way.
    goal = mind.goal;
    Spot from = her.stance().spot();
    std::size_t step = mind.way.taken;
    for (; distance(from.at, target.at) < ahead_m && step <= mind.way.count; ++step) {
      if (step < mind.way.count ? bool{mind.way.steps[step].link} : !(mind.has_goal && mind.way.whole)) break;
      ahead_m -= distance(from.at, target.at);
      from = std::exchange(target, step < mind.way.count ? mind.way.steps[step].spot : end_of(goal));
    }
    whole = step > mind.way.count;
    if (const float last_m = distance(from.at, target.at); last_m > 2 * ahead_m) {
      target.at = lerp(from.at, target.at, ahead_m / last_m);
      whole = false;
    }
  }

  std::optional<Stance> end = space_->stance(target, kNearGroundM);
  if (end) end = space_->outside_solids(*end);
  if (!end || (mind.hopeless_solids == solids_version_ && distance(mind.hopeless, end->at) < 1)) return false;
  // Where a solid covers her goal, she has already come as near as she can.
  if (flat_distance(end->at, her.track.at) < kTakeOffM / 4 && goal.leg.kind == Leg::Kind::kWalk) return false;
  const Path* path = bypass_.find(her.stance(), *end, most_excess_m);
  if (path == nullptr) {
    if (most_excess_m == kDetourExcessM)
      std::tie(mind.hopeless, mind.hopeless_solids) = std::pair(end->at, solids_version_);
    return false;
  }
  straight_ = *path;
  // A way that stops short of her goal must keep its last step.
  if (!whole) straight_.push_back(straight_.back());
  const bool had_goal = mind.has_goal || whole;
  if (goal.leg.kind != Leg::Kind::kWalk) berths_.release(her.slot);
  set_way(her, straight_, goal);
  mind.way.whole = mind.way.whole && whole;
  mind.has_goal = mind.has_goal && had_goal;
  return true;
}

bool Guide::get_past_solid(Her her) {
  const float look_m = std::min(her.left_m(), Space::kSightM);
  const Hit hit = space_->sweep(her.stance(), her.aim.heading * look_m);
  if (hit.block == nullptr) return false;
  if (try_jump(her, *hit.block, hit.share * look_m)) return true;
  if (now_ms_ < her.mind.search_ms || searches_left_ == 0) return false;
  --searches_left_;
  her.mind.search_ms = now_ms_ + kSearchRestMs;
  return try_bypass(her, kSwerveAheadM, kSwerveExcessM) || try_bypass(her, kDetourAheadM, kDetourExcessM);
}

Errand Guide::stop_at(Spot spot, float yaw, TimeMs from_ms, TimeMs until_ms) {
  return {{.start_ms = from_ms, .end_ms = until_ms, .from = spot.at, .to = spot.at, .map = spot.map, .yaw = yaw}};
}

void Guide::stand_still(Her her, float yaw, TimeMs until_ms) {
  her.mind.way.clear();
  her.mind.has_goal = false;
  take_up(her, stop_at(her.stance().spot(), yaw, now_ms_, until_ms));
  her.mind.arrived = true;
}

void Guide::give_up(Her her) {
  Mind& mind = her.mind;
  if (mind.free) {
    // Her goal is where this walk ends.
    Errand goal = mind.has_goal && !mind.now.planned() ? mind.goal : mind.now;
    if (!goal.planned() && goal.leg.kind == Leg::Kind::kWalk) goal = planned(her, now_ms_);
    for (int legs = 0; legs < kMostLegsAhead && goal.leg.kind != Leg::Kind::kStand; ++legs)
      goal = planned(her, goal.leg.end_ms);
    note_blocked(her, end_of(goal));
    mind.ponder_ms = now_ms_;
  }
  if (!std::exchange(mind.stuck, true)) tell(Event::Kind::kStuck, her.slot);
  end_whim(her);
  her.aim.stalled = 0;
  if (in_doorway(her)) {
    Errand back{mind.now.leg};
    std::swap(back.leg.from, back.leg.to);
    mind.way.clear();
    mind.has_goal = false;
    return take_up(her, back);
  }
  stand_still(her, her.track.yaw, now_ms_ + kRestMs);
  mind.whim.kind = Whim::Kind::kRest;
}

}  // namespace burgh::live
