#include "runtime/plan/patrol.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {
namespace {

constexpr float kFurthestMoveM = 8;
/// The rest of a loop with nothing to walk, which would otherwise be cut into needlessly many legs.
constexpr TimeMs kStillRestMs = 3'600'000;

}  // namespace

PatrolLoop::PatrolLoop(const Pack& pack, Navigator& navigator, const Movement& movement, Spot centre)
    : pack_(&pack), speed_m_s_(movement.speed_m_s), pause_ms_(std::max(movement.pause_ms, 0)) {
  const std::span<const Waypoint> waypoints = pack[movement.waypoints];
  for (std::size_t i = 0; i < waypoints.size(); ++i) {
    const Vec2 offset = waypoints[i].offset;
    const std::optional<Spot> spot =
        offset == Vec2{} ? centre
                         : navigator.ground({centre.map, centre.at + Vec3{offset.x, 0, offset.z}}, kFurthestMoveM);
    if (spot) add_post(navigator, i, centre, *spot);
  }
  close(navigator);
}

PatrolLoop::PatrolLoop(const Pack& pack, Navigator& navigator, std::span<const Spot> spots, float speed_m_s,
                       TimeMs pause_ms)
    : pack_(&pack), speed_m_s_(speed_m_s), pause_ms_(pause_ms) {
  for (std::size_t i = 0; i < spots.size(); ++i) add_post(navigator, i, spots.front(), spots[i]);
  close(navigator);
}

void PatrolLoop::add_post(Navigator& navigator, std::size_t waypoint, Spot centre, Spot spot) {
  std::optional<Path> way = navigator.walk(centre, spot);
  if (!way) return;
  const TimeMs centre_ms = duration_ms(*pack_, *way, speed_m_s_);
  posts_.push_back({.waypoint = waypoint, .from_centre = std::move(*way), .centre_ms = centre_ms});
}

void PatrolLoop::close(Navigator& navigator) {
  const auto spot_of = [](const Post& post) { return post.from_centre.back().spot; };
  // A loop written with its first corner again at the end rests there once.
  if (posts_.size() > 1 && spot_of(posts_.front()) == spot_of(posts_.back())) posts_.pop_back();
  if (std::ranges::all_of(posts_, [&](const Post& post) { return spot_of(post) == spot_of(posts_[0]); })) {
    pause_ms_ = kStillRestMs;
  }

  for (std::int64_t i = 0; i < std::ssize(posts_); ++i) {
    const Post& before = post(i - 1);
    Post& here = posts_[i];
    if (std::optional<Path> way = navigator.walk(spot_of(before), spot_of(here))) {
      here.from_previous = std::move(*way);
    } else {
      here.from_previous = reversed(before.from_centre);
      here.from_previous.insert(here.from_previous.end(), here.from_centre.begin() + 1, here.from_centre.end());
    }
    lap_ms_ += duration_ms(*pack_, here.from_previous, speed_m_s_) + pause_ms_;
    here.leave_ms = lap_ms_;
  }
}

TimeMs PatrolLoop::leave_ms(std::int64_t visit) const {
  return floor_div(visit, std::ssize(posts_)) * lap_ms_ + post(visit).leave_ms;
}

std::int64_t PatrolLoop::visit_at(TimeMs since_ms) const {
  const auto later = std::ranges::upper_bound(posts_, floor_mod(since_ms, lap_ms_), {}, &Post::leave_ms);
  return floor_div(since_ms, lap_ms_) * std::ssize(posts_) + (later - posts_.begin());
}

void PatrolLoop::write(const Stay& stay, TimeMs time_ms, Legs& legs) const {
  LegWriter from_centre(*pack_, legs, stay.centre, stay.from_ms, stay.yaw);
  if (lap_ms_ <= 0) return from_centre.stand_until(stay.until_ms);

  const TimeMs origin_ms = Random(stay.seed, stay.who, "patrol phase").below(lap_ms_);
  const auto leave = [&](std::int64_t visit) { return origin_ms + leave_ms(visit); };
  const auto arrive = [&](std::int64_t visit) { return leave(visit) - pause_ms_; };

  // A visit that is further off than any time which can be asked about stands for an open end.
  std::int64_t first = visit_at(std::max(stay.from_ms, -2 * kTimeLimitMs) - origin_ms);
  while (leave(first) < stay.from_ms + post(first).centre_ms) ++first;
  std::int64_t last = visit_at(std::min(stay.until_ms, 2 * kTimeLimitMs) - origin_ms);
  while (arrive(last) + post(last).centre_ms > stay.until_ms) --last;
  if (last < first || (last == first && stay.from_ms + 2 * post(first).centre_ms > stay.until_ms)) {
    return from_centre.stand_until(stay.until_ms);
  }

  const std::int64_t visit = std::clamp(visit_at(time_ms - origin_ms), first, last);
  const Post& here = post(visit);
  LegWriter writer = from_centre;
  if (visit == first) {
    writer.stand_until(arrive(visit) - here.centre_ms);
    writer.walk(here.from_centre, speed_m_s_);
  } else {
    const float yaw = final_yaw(*pack_, post(visit - 1).from_previous, stay.yaw);
    writer = LegWriter(*pack_, legs, here.from_previous.front().spot, leave(visit - 1), yaw);
    writer.walk(here.from_previous, speed_m_s_);
  }
  if (visit < last) return writer.stand_until(leave(visit));
  writer.stand_until(pause_ms_ == kStillRestMs ? stay.until_ms - here.centre_ms
                                               : std::min(leave(visit), stay.until_ms - here.centre_ms));
  writer.walk(reversed(here.from_centre), speed_m_s_);
  writer.stand_until(stay.until_ms);
}

}  // namespace burgh
