#include "runtime/plan/ways.hpp"

namespace burgh {
namespace {

/// About 50 MB.
constexpr std::size_t kMostPoints = 2'000'000;
/// What a kept path costs beyond its points, counted in points.
constexpr std::size_t kOverhead = 6;

}  // namespace

void Ways::clear() {
  *this = Ways(*pack_, *navigator_);
}

void Ways::make_room(std::size_t points) {
  if (points_ > kMostPoints) clear();
  points_ += points + kOverhead;
}

std::shared_ptr<const Way> Ways::between(Ref<Place> from, Ref<Place> to, float speed_m_s) {
  const Key key{from.number, to.number, speed_m_s};
  if (const auto kept = ways_.find(key); kept != ways_.end()) return kept->second;

  const Spot start = (*pack_)[from].spot;
  const Spot end = (*pack_)[to].spot;
  Way way{start == end ? Path{{start}} : navigator_->path(start, end, {speed_m_s}).value_or(Path{})};
  way.duration_ms = duration_ms(*pack_, way.path, speed_m_s);
  make_room(way.path.size());
  return ways_[key] = std::make_shared<const Way>(std::move(way));
}

std::shared_ptr<const PatrolLoop> Ways::patrol(Ref<Place> place, Ref<Movement> movement) {
  const Key key{place.number, movement.number};
  if (const auto kept = patrols_.find(key); kept != patrols_.end()) return kept->second;

  auto loop = std::make_shared<const PatrolLoop>(*pack_, *navigator_, (*pack_)[movement], (*pack_)[place].spot);
  for (const PatrolLoop::Post& post : loop->posts()) make_room(post.from_centre.size() + post.from_previous.size());
  return patrols_[key] = std::move(loop);
}

std::shared_ptr<const TrailLap> Ways::lap(Ref<Movement> travel) {
  if (const auto kept = laps_.find(travel.number); kept != laps_.end()) return kept->second;

  auto lap = std::make_shared<const TrailLap>(*pack_, *navigator_, (*pack_)[travel]);
  make_room(lap->legs().size() * sizeof(Leg) / sizeof(PathPoint));
  return laps_[travel.number] = std::move(lap);
}

}  // namespace burgh
