// Following legs.

#include "runtime/live/guide.hpp"

#include <cstddef>

#include "runtime/core/prefetch.hpp"

namespace burgh::live {
namespace {

/// Further behind than this, she leaves out the legs between and makes for where her plan now is.
constexpr TimeMs kMostLagMs = 10'000;
constexpr std::size_t kUsualCorners = 256;
constexpr int kMostTurns = 64;
constexpr int kSearchesATick = 2;

/// The share of her own speed at which she catches up with a leg that is slower still.
constexpr float kLeastPace = 0.5F;

constexpr float kCloseM = 0.1F;
constexpr float kOnTheSpotM = 0.03F;
/// A stop that is already over counts as made from here.
constexpr float kPassingM = 0.6F;
/// In a crowd she cuts a corner from this far, and chooses her berth from this far.
constexpr float kEagerM = 2;
constexpr float kEagerToStopM = 8;
constexpr float kThresholdM = 0.5F;
constexpr TimeMs kBerthCheckMs = 2'000;

constexpr std::uint16_t kHeldOffBeats = 8;
constexpr std::uint16_t kGivesUpAtSolidBeats = 16;
constexpr std::uint16_t kGivesUpBeats = 220;

bool is_doorway(const Leg& leg) {
  return leg.kind == Leg::Kind::kWalk && leg.link;
}

}  // namespace

Guide::Guide(Plan& plan, Space& space, Bodies& bodies, Scene& scene, std::vector<Event>& events)
    : plan_(&plan),
      pack_(&plan.tools().pack),
      space_(&space),
      bodies_(&bodies),
      scene_(&scene),
      events_(&events),
      berths_(space),
      bypass_(space) {
  straight_.reserve(kUsualCorners);
}

void Guide::resize(std::size_t slots) {
  minds_.resize(slots);
  berths_.resize(slots);
  departed_.reserve(minds_.capacity());
}

void Guide::begin_tick(TimeMs now_ms) {
  now_ms_ = now_ms;
  searches_left_ = kSearchesATick;
}

void Guide::forget_times() {
  for (const std::uint32_t slot : bodies_->live) {
    end_whim(body(slot));
    minds_[slot].memories = {};
    minds_[slot].blocked = {};
    berths_.release(slot);
  }
}

void Guide::tell(Event::Kind kind, std::uint32_t slot) {
  const auto& [_, track, aim, mind] = body(slot);
  const bool placed = track.activity == Activity::kDwell || kind == Event::Kind::kArrive;
  events_->push_back({kind,
                      track.activity,
                      track.resident,
                      track.tag,
                      now_ms_,
                      {track.map, track.at},
                      placed ? mind.now.leg.place : Ref<Place>()});
}

void Guide::aim_at_stand(Her her) {
  const Leg& leg = her.mind.now.leg;
  const Spot point{leg.map, leg.from};
  Aim& aim = her.aim;
  if (!berths_.holds(her.slot, point)) {
    const Stance ground = space_->stance(point, kThresholdM).value_or(her.stance());
    aim.to = flat(berths_.claim(her.slot, point, space_->outside_solids(ground).value_or(ground), flat(her.track.at)));
    aim.settled = false;
    aim.ousted = space_->block_at(point) != nullptr;
  }
  aim.mode = Aim::Mode::kStand;
  aim.stops = true;
  aim.along = unit(aim.to - flat(her.track.at), aim.along);
  aim.yaw = leg.yaw;
  aim.eager_m = 0;
  aim.due_ms = std::clamp(leg.start_ms, now_ms_ - kMostLagMs, soon_ms(her) + walk_ms(her.left_m(), aim.speed_m_s));
}

void Guide::aim_along_walk(Her her) {
  const Leg& leg = her.mind.now.leg;
  Aim& aim = her.aim;
  berths_.release(her.slot);
  aim.mode = Aim::Mode::kPass;
  aim.to = flat(leg.position(leg.end_ms));
  aim.along = unit(flat(leg.to - leg.from), aim.along);
  aim.speed_m_s = std::max(length(flat(leg.velocity_m_s())), kSlowestMS);
  aim.top_m_s = kHurry * std::max(aim.speed_m_s, her.mind.speed_m_s * (her.mind.now.planned() ? kLeastPace : 1));
  aim.due_ms = leg.end_ms;
  aim.eager_m = kEagerToStopM;
  aim.stops = aim.settled = aim.ousted = her.mind.arrived = false;
  if (!is_doorway(leg)) return;
  aim.face = space_->ground(her.track.map).doorway(leg.link);
  // Her plan may change its mind halfway through, but she can leave a doorway only by an end.
  aim.to = flat(leg.to) + aim.along * kCloseM;
  aim.due_ms = leg.arrive_ms + walk_ms(kCloseM, aim.speed_m_s);
}

void Guide::take_up(Her her, const Errand& errand) {
  Mind& mind = her.mind;
  const bool same_spot =
      mind.now.leg.kind != Leg::Kind::kWalk && mind.now.leg.spot(0) == errand.leg.spot(errand.leg.end_ms);
  mind.now = errand;
  mind.arrived = mind.arrived && same_spot;
  if (errand.planned()) {
    const bool was_free = std::exchange(mind.free, is_free(*pack_, errand.leg));
    if ((mind.free && !was_free) || (errand.leg.ordered && errand.leg.follows)) mind.ponder_ms = now_ms_;
  }
  errand.leg.kind == Leg::Kind::kWalk ? aim_along_walk(her) : aim_at_stand(her);
  her.aim.best_m = her.left_m();
  bodies_->wake(her.slot);
}

bool Guide::leave_doorway(Her her) {
  const Leg& leg = her.mind.now.leg;
  const float short_m = dot(flat(leg.to - her.track.at), her.aim.along);
  if (short_m > (her.aim.stalled < kHeldOffBeats ? kOnTheSpotM : kCloseM)) return false;
  const std::optional<Stance> ground = space_->stance({her.track.map, her.track.at}, kThresholdM);
  if (!ground) return false;
  if (const float left_s = her.track.left_s(now_ms_); left_s > 0) {
    her.track.velocity_m_s = her.track.velocity_m_s + (ground->at - her.track.at) * (1 / left_s);
  }
  her.track.at = ground->at;
  her.aim.face = ground->face;
  return true;
}

bool Guide::is_done(Her her, std::uint8_t needs) {
  const Leg& leg = her.mind.now.leg;
  const bool walks = leg.kind == Leg::Kind::kWalk;
  const bool there = walks || her.aim.settled || her.left_m() < kPassingM ||
                     (her.aim.stalled >= kHeldOffBeats && her.left_m() < kEagerM);
  if (!leg.present && there && now_ms_ >= leg.start_ms) {
    departed_.push_back(her.slot);
    return false;
  }
  if (!walks) return there && soon_ms(her) + kBeatMs / 2 >= leg.end_ms;
  if (in_doorway(her)) return leave_doorway(her);
  return (needs & kAtEnd) != 0 || her.left_m() < ((needs & (kCrowded | kStalled)) != 0 ? her.aim.eager_m : kCloseM);
}

bool Guide::find_next(Her her) {
  Mind& mind = her.mind;
  if (mind.way.goes_on() || (mind.has_goal && mind.way.whole)) return true;
  if (mind.has_goal && !mind.goal.planned()) {
    find_way_back(her);
  } else if (!mind.now.planned() || now_ms_ - mind.now.leg.end_ms > kMostLagMs) {
    rejoin(her);
  } else {
    mind.way.clear();
    mind.goal = planned(her, mind.now.leg.end_ms);
    mind.has_goal = true;
    return true;
  }
  return false;
}

Errand Guide::upcoming(Her her) const {
  const Mind& mind = her.mind;
  if (!mind.way.goes_on()) return mind.goal;
  const OwnWay::Step& step = mind.way.steps[mind.way.taken];
  const Spot from = mind.way.taken == 0 ? her.stance().spot() : mind.way.steps[mind.way.taken - 1].spot;
  const PathPoint to{step.spot, step.link, step.back};
  const bool jumps = is_jump(*pack_, to);
  const TimeMs span_ms = std::max<TimeMs>(step_ms(*pack_, {from}, to, mind.speed_m_s), 1);
  const TimeMs end_ms = jumps ? soon_ms(her) + span_ms : step.due_ms;
  return {{.start_ms = end_ms - span_ms,
           .end_ms = end_ms,
           .set_off_ms = end_ms - span_ms,
           .arrive_ms = end_ms,
           .from = from.at,
           .to = jumps ? from.at : step.spot.at,
           .map = from.map,
           .yaw = her.track.yaw,
           .link = step.link,
           .kind = jumps ? Leg::Kind::kCross : Leg::Kind::kWalk,
           .back = step.back,
           .follows = mind.goal.leg.follows}};
}

void Guide::take_upcoming(Her her) {
  const Errand next = upcoming(her);
  if (her.mind.way.goes_on()) {
    ++her.mind.way.taken;
  } else {
    her.mind.has_goal = false;
  }
  take_up(her, next);
}

bool Guide::may_turn(Her her, const Leg& next, bool close) {
  const nav::Ground& ground = space_->ground(her.track.map);
  if (is_doorway(next)) {
    const std::uint32_t face = ground.doorway(next.link);
    return face != kNone && ground.holds(face, flat(her.track.at));
  }
  if (her.left_m() < kOnTheSpotM || is_doorway(her.mind.now.leg)) return true;
  if (next.kind != Leg::Kind::kWalk) return close || space_->is_clear(her.stance(), next.from);
  her.aim.eager_m = kEagerM;
  if (her.left_m() > kEagerM) return false;
  const Vec2 corner = her.aim.to;
  const Vec2 rest = flat(next.position(next.end_ms)) - corner;
  const Vec2 ahead = corner + rest * (kEagerToStopM / std::max(length(rest), kEagerToStopM));
  const Hit hit = space_->sweep(her.stance(), ahead - flat(her.track.at));
  return hit.share == 1 || (close && hit.block != nullptr);
}

void Guide::proceed(Her her, std::uint8_t needs) {
  Mind& mind = her.mind;
  for (int turns = 0; turns < kMostTurns && is_done(her, needs); ++turns, needs = 0) {
    const Leg& leg = mind.now.leg;
    if (leg.kind == Leg::Kind::kCross) {
      const Link& link = (*pack_)[leg.link];
      const std::optional<Stance> far = space_->stance(leg.back ? link.from : link.to, kThresholdM);
      if (!far) return warp(her.slot, now_ms_);
      put(her, *far);
      tell(Event::Kind::kWarp, her.slot);
    }
    if (!find_next(her)) return;
    const Leg next = upcoming(her).leg;
    const bool breaks =
        mind.now.planned() && mind.way.count == 0 && leg.kind != Leg::Kind::kCross &&
        (next.map != leg.map || distance(next.position(leg.end_ms), leg.position(leg.end_ms)) > kCloseM);
    if (breaks && now_ms_ >= leg.end_ms) return warp(her.slot, now_ms_);
    const bool close = (needs & kAtEnd) != 0 || her.left_m() < kCloseM;
    const bool as_far_as_it_goes = leg.kind != Leg::Kind::kWalk || her.left_m() < kOnTheSpotM;
    if (as_far_as_it_goes && !breaks && is_doorway(next) && !may_turn(her, next, close)) {
      // A berth or a solid has left her beside the threshold.
      if (mind.goal.planned()) return rejoin(her);
      if (!head_for(her, mind.goal, end_of(mind.goal))) give_up(her);
      return;
    }
    if (breaks || (leg.kind == Leg::Kind::kWalk && !may_turn(her, next, close))) {
      her.aim.stops = her.aim.stops || (close && (breaks || dot(her.aim.to - flat(her.track.at), her.aim.heading) < 0));
      return;
    }
    if (close) her.aim.stalled = 0;
    take_upcoming(her);
  }
}

void Guide::arrive(Her her) {
  Mind& mind = her.mind;
  if (mind.now.leg.kind != Leg::Kind::kStand || !mind.now.leg.present || std::exchange(mind.arrived, true)) return;
  if (mind.whim.kind == Whim::Kind::kVisit) {
    mind.now.leg.end_ms = mind.whim.until_ms = std::min(mind.whim.until_ms, now_ms_ + mind.whim.stay_ms);
  } else if (!mind.now.planned()) {
    return;
  }
  mind.stuck = false;
  conclude(her);
  tell(Event::Kind::kArrive, her.slot);
}

void Guide::conclude(Her her) {
  const Mind& mind = her.mind;
  const Leg& leg = mind.now.leg;
  const bool rests = leg.kind == Leg::Kind::kStand && (mind.arrived || mind.riding);
  const bool dwells = leg.place || mind.whim.attraction.slot != 0;
  const Activity activity = leg.follows ? Activity::kFollow
                            : !rests    ? Activity::kTravel
                            : dwells    ? Activity::kDwell
                                        : Activity::kIdle;
  if (std::exchange(her.track.activity, activity) != activity) tell(Event::Kind::kActivity, her.slot);

  TimeMs call_ms = leg.kind == Leg::Kind::kWalk ? kNever : leg.end_ms - kBeatMs / 2;
  if (!leg.present) call_ms = std::min(call_ms, leg.start_ms);
  if (berths_.is_next_in_line(her.slot)) call_ms = std::min(call_ms, now_ms_ + kBerthCheckMs);
  if (!mind.riding && in_doorway(her)) call_ms = now_ms_;
  her.aim.call_ms = std::min(call_ms, mind.ponder_ms);
  TimeMs& wake_ms = bodies_->wakes_ms[her.slot];
  wake_ms = std::max(her.track.until_ms, std::min(wake_ms, her.aim.call_ms - kBeatMs));
}

void Guide::prefetch_body(std::uint32_t slot) const {
  prefetch(&bodies_->tracks[slot], 1);
  prefetch(&bodies_->aims[slot], sizeof(Aim));
  prefetch(&minds_[slot], offsetof(Mind, way));
  prefetch(&minds_[slot].way.count, 1);
}

void Guide::serve(std::uint32_t slot, std::uint8_t needs) {
  const Her her = body(slot);
  Mind& mind = her.mind;
  if (mind.riding) {
    ride(her);
    return conclude(her);
  }
  // She has jumped.
  if (her.aim.mode == Aim::Mode::kCarry) {
    if (her.track.lift == 0) return;
    berths_.release(slot);
    take_up(her, mind.now);
    needs = 0;
  }
  if (her.aim.settled) arrive(her);
  if (const Spot point = mind.now.leg.spot(0); berths_.is_next_in_line(slot) && berths_.is_centre_free(point)) {
    berths_.release(slot);
    take_up(her, mind.now);
  }

  const Vec2 aimed = her.aim.to;
  proceed(her, needs);
  if (!mind.riding && her.aim.to == aimed) {
    const bool sees_solid = (needs & kSeesSolid) != 0;
    if (sees_solid && !in_doorway(her) && get_past_solid(her)) {
      mind.stuck = false;
    } else if (her.aim.stalled >= (sees_solid ? kGivesUpAtSolidBeats : kGivesUpBeats)) {
      give_up(her);
    } else if (!sees_solid && (needs & (kSeesWall | kStalled)) != 0 && now_ms_ >= mind.search_ms && !in_doorway(her) &&
               !space_->over_ground(her.stance(), aimed - flat(her.track.at))) {
      find_way_back(her);
    }
  }
  if (!mind.riding && her.aim.mode != Aim::Mode::kCarry) ponder(her);
  conclude(her);
}

}  // namespace burgh::live
