#pragma once

// Convex polygons seen from above.

#include <span>
#include <vector>

#include "runtime/nav/plane.hpp"

namespace burgh::bake {

using nav::Point;
using Polygon = std::vector<Point>;

struct Bounds {
  Point low;
  Point high;
};

Bounds bounds_of(std::span<const Point> points);
/// Positive when the corners turn left.
double area_of(std::span<const Point> polygon);
/// The polygon turns left. One with no area holds nothing.
bool holds(std::span<const Point> polygon, Point point);
/// Cuts away what lies outside `window`, which turns left.
void clip(Polygon& polygon, std::span<const Point> window);
/// How near a segment comes to a polygon's rim.
double gap(std::span<const Point> polygon, Point a, Point b);
/// The smallest convex polygon round the points, turning left.
Polygon hull(Polygon points);

}  // namespace burgh::bake
