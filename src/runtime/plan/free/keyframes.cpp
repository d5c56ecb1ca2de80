#include "runtime/plan/free/keyframes.hpp"

#include "runtime/plan/free/scoring.hpp"

namespace burgh::leisure {
namespace {

constexpr float kNarrowestPeriod = 1.25F;

TimeMs part_of(TimeMs whole_ms, float part) {
  return static_cast<TimeMs>(static_cast<double>(whole_ms) * part);
}

}  // namespace

Keyframes::Keyframes(const Idler& her)
    : her_(her),
      gap_ms_(least_gap_ms(her.grounds.haunt(), her.pace_m_s)),
      period_ms_(part_of(gap_ms_, kNarrowestPeriod + (kWidestPeriod - kNarrowestPeriod) * share(her.key, 0))),
      phase_ms_(part_of(period_ms_, share(her.key, 1))) {}

Keyframe Keyframes::numbered(std::int64_t number) const {
  const float late = share(mix(her_.key + static_cast<std::uint64_t>(number)), 0);
  return {number, number * period_ms_ + phase_ms_ + part_of(period_ms_ - gap_ms_, late)};
}

Keyframes::Pair Keyframes::around(TimeMs time_ms) const {
  Keyframe start = numbered(floor_div(time_ms - phase_ms_, period_ms_));
  if (start.time_ms > time_ms) start = numbered(start.number - 1);
  Keyframe end = numbered(start.number + 1);
  // Those too near an end of the spell give way to it.
  if (too_late(start)) start = numbered(start.number - 1);
  if (too_early(end)) end = numbered(end.number + 1);
  if (too_late(end)) end = {0, her_.stay.until_ms, true};
  if (too_early(start)) {
    start = {end.edge ? floor_div(her_.stay.from_ms, period_ms_) : end.number - 1, her_.stay.from_ms, true};
  }
  return {start, end};
}

Mind Keyframes::mind(const Keyframe& keyframe) const {
  return {mix(her_.key ^ static_cast<std::uint64_t>(keyframe.time_ms)), keyframe.time_ms};
}

Bid Keyframes::bid(const Keyframe& keyframe, std::vector<Bid>* notes) const {
  const Mind past = mind(keyframe);
  Choice choice(her_, past, keyframe.time_ms, notes);
  if (keyframe.edge) {
    Berth centre = her_.grounds.berth(Grounds::kCentre);
    centre.yaw = her_.stay.yaw;
    choice.add({.option = {.kind = FreeOption::Kind::kHome,
                           .goal = her_.grounds.spot(centre),
                           .place = her_.centre,
                           .appeal = 1},
                .to = centre,
                .pace_m_s = her_.pace_m_s});
  } else {
    // She knows where she is bound from the keyframe before, so only the facts of that moment can count.
    const Keyframe before = numbered(keyframe.number - 1);
    choice.weigh_keyframe(too_early(before) ? her_.stay.from_ms : before.time_ms);
  }
  return choice.best().value_or(Bid{});
}

}  // namespace burgh::leisure
