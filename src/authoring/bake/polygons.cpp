#include "authoring/bake/polygons.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace burgh::bake {

Bounds bounds_of(std::span<const Point> points) {
  Bounds bounds{points[0], points[0]};
  for (const Point point : points) {
    bounds.low = {std::min(bounds.low.x, point.x), std::min(bounds.low.z, point.z)};
    bounds.high = {std::max(bounds.high.x, point.x), std::max(bounds.high.z, point.z)};
  }
  return bounds;
}

double area_of(std::span<const Point> polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  return twice / 2;
}

bool holds(std::span<const Point> polygon, Point point) {
  if (polygon.size() < 3) return false;
  Point from = polygon.back();
  for (const Point to : polygon) {
    if (cross(to - from, point - from) < 0) return false;
    from = to;
  }
  return true;
}

void clip(Polygon& polygon, std::span<const Point> window) {
  Polygon kept;
  Point post = window.back();
  for (const Point next_post : window) {
    if (polygon.empty()) return;
    kept.clear();
    Point from = polygon.back();
    for (const Point to : polygon) {
      const double from_side = cross(next_post - post, from - post);
      const double to_side = cross(next_post - post, to - post);
      if (from_side * to_side < 0) kept.push_back(from + (to - from) * (from_side / (from_side - to_side)));
      if (to_side >= 0) kept.push_back(to);
      from = to;
    }
    polygon.swap(kept);
    post = next_post;
  }
}

double gap(std::span<const Point> polygon, Point a, Point b) {
  double least = std::numeric_limits<double>::infinity();
  Point from = polygon.back();
  for (const Point to : polygon) {
    if (cross(b - a, from - a) * cross(b - a, to - a) < 0 &&
        cross(to - from, a - from) * cross(to - from, b - from) < 0) {
      return 0;
    }
    least = std::min(
        {least, span(nearest_on(from, to, a), a), span(nearest_on(from, to, b), b), span(nearest_on(a, b, to), to)});
    from = to;
  }
  return least;
}

Polygon hull(Polygon points) {
  std::ranges::sort(points, {}, [](Point point) { return std::pair(point.x, point.z); });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 3) return points;
  Polygon rim;
  for (int half = 0; half < 2; ++half) {
    const std::size_t kept = rim.size();
    for (const Point point : points) {
      while (rim.size() >= kept + 2 && cross(rim.back() - rim[rim.size() - 2], point - rim.back()) <= 0) rim.pop_back();
      rim.push_back(point);
    }
    rim.pop_back();
    std::ranges::reverse(points);
  }
  return rim;
}

}  // namespace burgh::bake
