#pragma once

// Geometry seen from above. Sums and products of a mesh's corners, which are whole numbers, are exact.

#include <algorithm>
#include <cmath>

namespace burgh::nav {

struct Point {
  double x = 0;
  double z = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.z + b.z}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.z - b.z}; }
  friend constexpr Point operator*(Point a, double k) { return {a.x * k, a.z * k}; }
};

constexpr double dot(Point a, Point b) {
  return a.x * b.x + a.z * b.z;
}

/// Positive when `b` lies to the left of `a`. "Left" is the side that +z is of +x, and a face is left of its edges.
constexpr double cross(Point a, Point b) {
  return a.x * b.z - a.z * b.x;
}

inline double span(Point a, Point b) {
  return std::sqrt(dot(b - a, b - a));
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
inline Point nearest_on(Point a, Point b, Point point) {
  const double square = dot(b - a, b - a);
  return square == 0 ? a : a + (b - a) * std::clamp(dot(point - a, b - a) / square, 0.0, 1.0);
}

/// The point of the segment from `a` to `b` that is on, or else nearest to, a line.
inline Point meet(Point a, Point b, Point origin, Point direction) {
  const double slant = cross(direction, b - a);
  if (slant == 0) return nearest_on(a, b, origin);
  return a + (b - a) * std::clamp(cross(direction, origin - a) / slant, 0.0, 1.0);
}

}  // namespace burgh::nav
