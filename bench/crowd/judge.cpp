#include "crowd/judge.hpp"

#include <numeric>
#include <stdexcept>

#include "runtime/pack/map_records.hpp"

namespace burgh::bench {
namespace {

/// Two bodies overlap when they are this much nearer than their width.
constexpr float kOverlapM = 0.05F;
/// The ground that both sides walk comes up to 5 cm nearer to a wall than the radius.
constexpr float kPenetrationM = 0.06F;
constexpr float kArrivedM = 1;
constexpr float kWalkingMS = 0.2F;
constexpr float kFurthestNeighbourM = 10;

Vec2 from_above(const burgh_waypoint& point) {
  return {point.spot.position.x, point.spot.position.z};
}

}  // namespace

std::vector<Traveller> travellers_of(const World& world, std::int64_t from_ms, std::int64_t until_ms) {
  std::vector<Traveller> travellers;
  for (std::uint32_t i = 0; i < world.describe().resident_count; ++i) {
    const auto route = world.route(world.resident_at(i), from_ms, until_ms - from_ms + 300'000);
    Traveller& traveller = travellers.emplace_back(Traveller{from_above(route.front())});
    for (std::size_t first = 0, last = 0; first + 1 < route.size() && route[first].time_ms < until_ms; first = ++last) {
      float walked_m = 0;
      for (; last + 1 < route.size() && from_above(route[last + 1]) != from_above(route[last]); ++last) {
        walked_m += length(from_above(route[last + 1]) - from_above(route[last]));
      }
      if (last == first) continue;
      const std::int64_t span_ms = route[last].time_ms - route[first].time_ms;
      traveller.trips.push_back({route[first].time_ms, route[last].time_ms, from_above(route[last]),
                                 1000 * walked_m / static_cast<float>(span_ms)});
    }
  }
  return travellers;
}

Judge::Judge(const Pack& pack, std::vector<Traveller> travellers, std::int64_t from_ms, std::int64_t until_ms)
    : radius_m_(pack.only<Walker>().radius_m), travellers_(std::move(travellers)), west_to_east_(travellers_.size()) {
  for (const Shape& shape : pack[pack.only<Map>().shapes]) {
    Box& box = houses_.emplace_back(Box{{1e9F, 1e9F}, {-1e9F, -1e9F}});
    for (const Corner& corner : pack[shape.outline]) {
      box = {{std::min(box.low.x, corner.at.x), std::min(box.low.z, corner.at.z)},
             {std::max(box.high.x, corner.at.x), std::max(box.high.z, corner.at.z)}};
    }
  }
  if (houses_.empty()) throw std::runtime_error("the level has no walls to judge by");
  for (Traveller& traveller : travellers_) {
    std::erase_if(traveller.trips,
                  [&](const Trip& trip) { return trip.arrive_ms < from_ms || trip.arrive_ms > until_ms; });
    sums_.trips += static_cast<double>(traveller.trips.size());
  }
  std::iota(west_to_east_.begin(), west_to_east_.end(), 0);
}

void Judge::watch_pairs(std::span<const Vec2> positions) {
  std::ranges::sort(west_to_east_, {}, [&](std::uint32_t i) { return positions[i].x; });
  const auto count = static_cast<double>(positions.size());
  std::vector<float> nearest_m(positions.size(), kFurthestNeighbourM);
  for (auto one = west_to_east_.begin(); one != west_to_east_.end(); ++one) {
    for (auto other = one + 1; other != west_to_east_.end(); ++other) {
      const Vec2 apart = positions[*other] - positions[*one];
      if (apart.x > kFurthestNeighbourM) break;
      if (std::abs(apart.z) > kFurthestNeighbourM) continue;
      const float apart_m = length(apart);
      for (const std::uint32_t either : {*one, *other}) nearest_m[either] = std::min(nearest_m[either], apart_m);
      if (apart_m < 2) sums_.within_2_m += 2 / count;
      if (apart_m < 2 * radius_m_ - kOverlapM) ++sums_.overlaps;
      sums_.deepest_overlap_m = std::max<double>(sums_.deepest_overlap_m, 2 * radius_m_ - apart_m);
    }
  }
  sums_.nearest_m += std::accumulate(nearest_m.begin(), nearest_m.end(), 0.0) / count;
}

void Judge::watch(std::int64_t time_ms, std::span<const Vec2> positions) {
  ++ticks_;
  watch_pairs(positions);
  double walking = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Vec2 at = positions[i];
    sums_.penetrations += std::ranges::any_of(houses_, [&](const Box& box) {
      const Vec2 gap{std::max({box.low.x - at.x, at.x - box.high.x, 0.0F}),
                     std::max({box.low.z - at.z, at.z - box.high.z, 0.0F})};
      return dot(gap, gap) < (radius_m_ - kPenetrationM) * (radius_m_ - kPenetrationM);
    });
    sums_.arrivals += static_cast<double>(std::erase_if(travellers_[i].trips, [&](const Trip& trip) {
      return trip.leave_ms <= time_ms && length(trip.to - at) < kArrivedM;
    }));
    walking += before_.empty() || length(at - before_[i]) * kTicksASecond > kWalkingMS;
  }
  sums_.least_walking_share = std::min(sums_.least_walking_share, walking / static_cast<double>(positions.size()));
  before_.assign(positions.begin(), positions.end());
}

Verdict Judge::verdict() const {
  Verdict verdict = sums_;
  for (double* sum : {&verdict.overlaps, &verdict.within_2_m, &verdict.nearest_m}) *sum /= ticks_;
  return verdict;
}

}  // namespace burgh::bench
