#include "authoring/generator/plane.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace burgh::generator {
namespace {

bool has_side_clear_of(std::span<const Point> polygon, std::span<const Point> other) {
  constexpr double kHairM = 0.01;
  Point from = polygon.back();
  for (const Point to : polygon) {
    const Point inward = left_of(unit(to - from));
    if (std::ranges::all_of(other, [&](Point at) { return dot(at - from, inward) < kHairM; })) return true;
    from = to;
  }
  return false;
}

}  // namespace

Point bearing(int hour) {
  constexpr double kLong = 0.8660254037844386;
  constexpr std::array<double, 12> kEast{1, kLong, 0.5, 0, -0.5, -kLong, -1, -kLong, -0.5, 0, 0.5, kLong};
  return {kEast[hour % 12], kEast[(hour + 9) % 12]};
}

Point any_direction(Random& random) {
  const auto hour = static_cast<int>(random.below(12));
  return unit(between(bearing(hour), bearing(hour + 1), random.unit()));
}

Point middle_of(std::span<const Point> polygon) {
  Point sum;
  double weight = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    const double area = cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    sum = sum + (polygon[0] + polygon[i - 1] + polygon[i]) * area;
    weight += 3 * area;
  }
  return weight == 0 ? polygon[0] : sum * (1 / weight);
}

bool overlap(std::span<const Point> one, std::span<const Point> other) {
  return !has_side_clear_of(one, other) && !has_side_clear_of(other, one);
}

Polygon strip(Point from, Point to, double width_m) {
  const Point half = left_of(unit(to - from)) * (width_m / 2);
  return {from - half, to - half, to + half, from + half};
}

Polygon round_patch(Point centre, double radius_m, double roughness, Random& random) {
  const std::uint64_t key = random.next();
  Polygon patch;
  for (int hour = 0; hour < 12; ++hour) {
    patch.push_back(centre + bearing(hour) * (radius_m * (1 - roughness * noise(key, bearing(hour), 0.9))));
  }
  return patch;
}

double noise(std::uint64_t key, Point at, double scale_m) {
  const Point cell{std::floor(at.x / scale_m), std::floor(at.z / scale_m)};
  const auto corner = [&](int east, int south) {
    return Random(key, static_cast<std::int64_t>(cell.x) + east, "", static_cast<std::int64_t>(cell.z) + south).unit();
  };
  const auto blend = [](double a, double b, double share) { return a + (b - a) * share * share * (3 - 2 * share); };
  const double across = at.x / scale_m - cell.x;
  return blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across),
               at.z / scale_m - cell.z);
}

std::vector<int> PointIndex::near(Point at, double radius_m) const {
  std::vector<int> numbers;
  for (const auto& found : index_.near(spot(at), static_cast<float>(radius_m))) numbers.push_back(found.number);
  return numbers;
}

}  // namespace burgh::generator
