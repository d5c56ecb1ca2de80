#pragma once

// Geometry for laying out a town. It uses no trigonometry, whose last bits differ between systems.

#include <cstdint>
#include <span>
#include <vector>

#include "authoring/bake/polygons.hpp"
#include "authoring/leisure/spot_index.hpp"
#include "runtime/core/hash.hpp"

namespace burgh::generator {

using bake::Polygon;
using nav::Point;

inline constexpr int kNone = -1;

inline Point unit(Point way) {
  const double length = span({}, way);
  return length == 0 ? Point{1, 0} : way * (1 / length);
}

/// A quarter turn, towards the inside of a polygon whose side runs that way.
constexpr Point left_of(Point way) {
  return {-way.z, way.x};
}

constexpr Point between(Point a, Point b, double share) {
  return a + (b - a) * share;
}

/// One of the twelve directions of a clock's face.
Point bearing(int hour);
Point any_direction(Random& random);

Point middle_of(std::span<const Point> polygon);
/// How far a point is from a convex polygon's rim.
inline double clearance(std::span<const Point> polygon, Point at) {
  return bake::gap(polygon, at, at);
}
/// Whether two convex polygons share more than a side.
bool overlap(std::span<const Point> one, std::span<const Point> other);

/// The rectangle with this segment along its middle.
Polygon strip(Point from, Point to, double width_m);
/// A round patch, whose radius is up to `roughness` of itself less in places.
Polygon round_patch(Point centre, double radius_m, double roughness, Random& random);

/// From 0 to 1, and changing smoothly over about `scale_m`.
double noise(std::uint64_t key, Point at, double scale_m);

/// Numbered points, to be found by nearness.
class PointIndex {
 public:
  void add(Point at, int number) { index_.add(spot(at), number); }
  /// The nearest first.
  [[nodiscard]] std::vector<int> near(Point at, double radius_m) const;

 private:
  static Spot spot(Point at) { return {{}, {static_cast<float>(at.x), 0, static_cast<float>(at.z)}}; }

  leisure::SpotIndex index_{100};
};

template <class List>
int count_of(const List& list) {
  return static_cast<int>(std::size(list));
}

template <class List>
const auto& any_of(const List& list, Random& random) {
  return list[random.below(count_of(list))];
}

}  // namespace burgh::generator
