#include "authoring/generator/region.hpp"

#include <algorithm>
#include <limits>

namespace burgh::generator {
namespace {

/// With its garden and its share of the streets.
constexpr double kBuildingM2 = 150;
constexpr double kCountryM = 190;

/// Houses straggle this far out along the roads.
double sprawl_m(const Footprint& town) {
  return 1.3 * town.radius_m + 25;
}

Point free_spot(const std::vector<Footprint>& placed, const Footprint& town, Random& random) {
  const auto least_apart_m = [&](const Footprint& other) { return sprawl_m(town) + sprawl_m(other) + kCountryM; };
  Point best;
  double least = std::numeric_limits<double>::infinity();
  for (int found = 0; found < 6;) {
    const Footprint& neighbour = any_of(placed, random);
    const Point way = any_direction(random);
    const Point at = neighbour.centre + way * (least_apart_m(neighbour) * random.between(1.01F, 1.2F));
    const auto is_too_near = [&](const Footprint& other) { return span(at, other.centre) < least_apart_m(other); };
    if (std::ranges::any_of(placed, is_too_near)) continue;
    ++found;
    Point middle;
    for (const Footprint& other : placed) middle = middle + other.centre * (1.0 / count_of(placed));
    // A map that is wider than it is deep suits a screen.
    const double far = std::max(std::abs(at.x - middle.x), 1.4 * std::abs(at.z - middle.z));
    if (far < least) std::tie(least, best) = std::pair(far, at);
  }
  return best;
}

}  // namespace

Region place_towns(const std::vector<int>& buildings, std::uint64_t seed) {
  Random random(seed, 0, "towns");
  Region region;
  std::vector<Point> extremes;
  for (const int count : buildings) {
    Footprint town{{}, 12 + std::sqrt(count * kBuildingM2 / kPi), count};
    if (!region.towns.empty()) town.centre = free_spot(region.towns, town, random);
    region.towns.push_back(town);
    const double reach_m = std::max(sprawl_m(town) + 45, 122.0);
    const Point margin{reach_m * (buildings.size() == 1 ? 1.35 : 1) + 10, reach_m};
    extremes.insert(extremes.end(), {town.centre - margin, town.centre + margin});
  }
  const bake::Bounds bounds = bake::bounds_of(extremes);
  const Point size_m = bounds.high - bounds.low;
  region.size_m = {10 * std::ceil(size_m.x / 10), 10 * std::ceil(size_m.z / 10)};
  for (Footprint& town : region.towns) town.centre = town.centre - bounds.low;
  return region;
}

}  // namespace burgh::generator
