// Putting a body somewhere at once, and keeping her true to a plan that changes.

#include "runtime/core/hash.hpp"
#include "runtime/live/guide.hpp"

namespace burgh::live {
namespace {

using Order = Deviation::Order;

constexpr float kOnGroundM = 0.05F;
/// After a load or a new pack, she walks this far to her plan and no further.
constexpr float kMostWalkBackM = 3;

bool same_motion(const Leg& a, const Leg& b) {
  return a.map == b.map && (a.same_walk(b) || (a.kind != Leg::Kind::kWalk && a.kind == b.kind && a.from == b.from));
}

bool same_leg(const Leg& a, const Leg& b) {
  return same_motion(a, b) && a.end_ms == b.end_ms && a.yaw == b.yaw && a.place == b.place && a.present == b.present &&
         a.follows == b.follows && a.ordered == b.ordered;
}

}  // namespace

const Deviation* Guide::order_over(Her her, const Leg& leg, TimeMs time_ms) const {
  return leg.ordered ? plan_->overlay().command(her.track.resident, time_ms).order : nullptr;
}

void Guide::prepare(Her her, Ref<Resident> resident) {
  const Subject subject = plan_->subject(resident);
  her.mind = {.id = hash_text(subject.id), .speed_m_s = (*pack_)[subject.persona].speed_m_s};
  her.track = {.resident = resident, .tag = static_cast<std::uint32_t>(her.mind.id)};
  her.aim = {.along = {0, 1}, .speed_m_s = her.mind.speed_m_s, .top_m_s = kHurry * her.mind.speed_m_s};
}

void Guide::put(Her her, const Stance& stance) {
  const Stance free = stance.face == kNone ? stance : space_->outside_solids(stance).value_or(stance);
  her.track.at = free.at;
  her.track.map = free.map;
  her.track.velocity_m_s = {};
  her.track.turn_per_s = her.track.lift = 0;
  her.track.until_ms = next_turn_ms(her.slot, now_ms_ + 1);
  her.aim.face = free.face;
  her.aim.stalled = 0;
  berths_.release(her.slot);
  bodies_->wake(her.slot);
}

void Guide::place(Her her, TimeMs time_ms) {
  Mind& mind = her.mind;
  end_whim(her);
  mind.way.clear();
  mind.has_goal = mind.stuck = false;
  mind.search_ms = -kNever;
  mind.ponder_ms = now_ms_;
  mind.now = planned(her, time_ms);
  const Leg leg = mind.now.leg;
  her.track.yaw = leg.yaw;
  if (!leg.present) departed_.push_back(her.slot);

  const Deviation* order = order_over(her, leg, time_ms);
  std::optional<Stance> ground = space_->stance(leg.spot(time_ms), kOnGroundM);
  if (const std::uint32_t door = leg.link && leg.map ? space_->ground(leg.map).doorway(leg.link) : kNone;
      door != kNone) {
    ground = {leg.position(time_ms), door, leg.map};
  }
  mind.riding = !ground || (order != nullptr && order->order == Order::kTaken);
  put(her, mind.riding ? Stance{leg.position(time_ms), kNone, leg.map} : *ground);
  if (mind.riding) {
    her.aim.mode = Aim::Mode::kCarry;
    her.aim.carry = her.stance();
    her.aim.carry_beats = 1;
    her.aim.carry_lift_m = 0;
    her.aim.yaw = leg.yaw;
    mind.ponder_ms = leg.kind == Leg::Kind::kWalk ? now_ms_ : kNever;
    return;
  }
  take_up(her, mind.now);

  // She is mid-stride, or already on her berth.
  const bool walks = leg.kind == Leg::Kind::kWalk;
  const Vec2 move =
      walks ? flat(leg.position(her.track.until_ms) - leg.position(time_ms)) : her.aim.to - flat(her.track.at);
  const Stance end = space_->after(her.stance(), move, space_->sweep(her.stance(), move));
  if (walks) her.track.velocity_m_s = (end.at - her.track.at) * (1 / her.track.left_s(now_ms_));
  her.track.at = end.at;
  her.aim.face = end.face;
  her.aim.settled = mind.arrived = !walks;
}

void Guide::ride(Her her) {
  const TimeMs from_ms = std::max(soon_ms(her), her.mind.now.asked_ms);
  const Errand errand = planned(her, from_ms + kBeatMs);
  const Leg& leg = errand.leg;
  if (!leg.present) departed_.push_back(her.slot);
  const Deviation* order = order_over(her, leg, errand.asked_ms);
  const bool taken = order != nullptr && order->order == Order::kTaken;
  if (leg.map != her.track.map || distance(leg.position(errand.asked_ms), her.track.at) > kMostWalkBackM) {
    return warp(her.slot, errand.asked_ms);
  }
  if (const std::optional<Stance> ground = space_->stance(her.stance().spot(), 0); ground && !taken) {
    her.mind.riding = false;
    her.mind.ponder_ms = now_ms_;
    her.aim.face = ground->face;
    return rejoin(her);
  }
  her.mind.now = {leg, from_ms};
  her.mind.ponder_ms = leg.kind == Leg::Kind::kWalk ? now_ms_ : kNever;
  her.aim.carry.at = leg.position(errand.asked_ms);
  her.aim.yaw = leg.yaw;
  bodies_->wake(her.slot);
}

void Guide::embody(std::uint32_t slot, Ref<Resident> resident) {
  const Her her = body(slot);
  prepare(her, resident);
  place(her, now_ms_);
  const std::size_t told = events_->size();
  conclude(her);
  events_->resize(told);
  tell(Event::Kind::kSpawn, slot);
}

void Guide::embody_at(std::uint32_t slot, Ref<Resident> resident, const Track& was, Spot spot) {
  const Her her = body(slot);
  prepare(her, resident);
  her.track.activity = was.activity;
  place(her, now_ms_);
  const std::optional<Stance> ground = space_->stance(spot, kOnGroundM);
  const bool near = spot.map == her.track.map && distance(spot.at, her.track.at) < kMostWalkBackM;
  if (ground && near && !her.mind.riding) {
    put(her, *ground);
    her.track.yaw = was.yaw;
    rejoin(her);
    her.mind.arrived = her.mind.now.leg.kind == Leg::Kind::kStand && was.activity != Activity::kTravel;
  } else if (!near) {
    tell(Event::Kind::kWarp, slot);
  }
  conclude(her);
}

void Guide::disembody(std::uint32_t slot) {
  tell(Event::Kind::kDespawn, slot);
  end_whim(body(slot));
  berths_.release(slot);
}

void Guide::warp(std::uint32_t slot, TimeMs time_ms) {
  const Her her = body(slot);
  place(her, time_ms);
  if (!her.mind.now.leg.present) return;
  tell(Event::Kind::kWarp, slot);
  conclude(her);
}

void Guide::cut_short(std::uint32_t slot, TimeMs time_ms) {
  const Her her = body(slot);
  const TimeMs turn_ms = next_turn_ms(slot, time_ms + 1);
  if (her.track.until_ms <= turn_ms || her.track.lift != 0 || her.mind.riding) return;
  const Vec2 back = flat(her.track.velocity_m_s) * -her.track.left_s(turn_ms);
  const Stance then =
      space_->after(her.stance(), back, space_->ground(her.track.map).sweep(her.aim.face, flat(her.track.at), back));
  her.track.yaw = her.track.pose(turn_ms).yaw;
  her.track.at = then.at;
  her.track.until_ms = turn_ms;
  her.aim.face = then.face;
  bodies_->wake(slot);
}

bool Guide::still_stands(Her her, const Errand& errand) {
  return !errand.planned() || same_leg(errand.leg, plan_->leg(her.track.resident, errand.asked_ms));
}

void Guide::refresh(std::uint32_t slot, TimeMs time_ms, bool loaded) {
  const Her her = body(slot);
  Mind& mind = her.mind;
  const Errand present = planned(her, time_ms);
  const Command command = plan_->overlay().command(her.track.resident, time_ms);
  const Order order = command.order != nullptr ? command.order->order : Order::kNone;
  const bool pinned = order == Order::kPut || order == Order::kTaken;
  const bool holds = still_stands(her, mind.now) && (!mind.has_goal || still_stands(her, mind.goal));
  const bool far =
      present.leg.map != her.track.map || distance(present.leg.position(time_ms), her.track.at) > kMostWalkBackM;

  if (!present.leg.present && (order == Order::kAbsent || pinned || (loaded && !holds)))
    return departed_.push_back(slot);
  if ((pinned && !same_motion(present.leg, mind.now.leg)) || (order == Order::kTaken) || (loaded && !holds && far)) {
    if (far || order == Order::kPut) return warp(slot, time_ms);
    place(her, time_ms);
    return conclude(her);
  }
  if (mind.riding) {
    ride(her);
    return conclude(her);
  }
  // A whim has no leg to show that a conversation or an order has begun, or has ended.
  const bool summoned =
      mind.whim.kind == Whim::Kind::kListen ||
      (mind.whim.kind != Whim::Kind::kNothing && (command.hold != nullptr || command.order != nullptr));
  const bool spoken_to = command.hold != nullptr && listen(her, present.leg);
  if (spoken_to || (holds && !summoned) || (mind.whim.kind == Whim::Kind::kEscort && command.hold == nullptr))
    return conclude(her);

  cut_short(slot, now_ms_);
  const Errand again = mind.now.planned() ? planned(her, mind.now.asked_ms) : Errand{};
  const bool overshot = again.leg.kind == Leg::Kind::kWalk &&
                        dot(flat(again.leg.position(again.leg.end_ms) - her.track.at), her.aim.along) < 0;
  if (again.planned() && same_motion(again.leg, mind.now.leg) && her.aim.mode != Aim::Mode::kCarry &&
      !in_doorway(her)) {
    mind.has_goal = false;
    take_up(her, again);
    proceed(her, overshot ? kAtEnd : 0);
  } else {
    rejoin(her);
  }
  mind.ponder_ms = std::min(mind.ponder_ms, now_ms_);
  conclude(her);
}

void Guide::displaced(std::uint32_t slot, bool other_map) {
  const Her her = body(slot);
  if (other_map) rejoin(her);
  bodies_->wake(slot);
  conclude(her);
}

void Guide::mind_solids(std::uint32_t slot) {
  const Her her = body(slot);
  const Leg& leg = her.mind.now.leg;
  if (her.aim.mode != Aim::Mode::kStand) return;
  const bool covered = space_->block_at({leg.map, raised(her.aim.to, leg.from.y)}) != nullptr;
  if (!covered && !(her.aim.ousted && space_->block_at(leg.spot(0)) == nullptr)) return;
  berths_.release(slot);
  take_up(her, her.mind.now);
  conclude(her);
}

}  // namespace burgh::live
