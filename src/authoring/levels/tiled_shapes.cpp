#include "authoring/levels/tiled_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace burgh::levels {
namespace {

constexpr int kEllipseCorners = 24;
constexpr float kLineWidthTiles = 0.125F;

std::vector<Pixels> listed_points(const Element& object, std::string_view key) {
  std::vector<Pixels> points;
  for (const Element* point : object.all(key)) points.push_back({point->number("x"), point->number("y")});
  std::string_view list = object.text(key);
  for (std::string_view pair = next_word(list); !pair.empty(); pair = next_word(list)) {
    const std::size_t comma = pair.find(',');
    const auto x = to_number(pair.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : to_number(pair.substr(comma + 1));
    if (!x || !y) refuse(kBadFile, object.where, "\"{}\" is not a point of a {}", excerpt(pair), key);
    points.push_back({*x, *y});
  }
  return points;
}

/// A thin rectangle round each stretch of a line.
std::vector<Outline> strokes(const Outline& line, float width_m) {
  std::vector<Outline> outlines;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Vec2 a = line[i - 1];
    const Vec2 b = line[i];
    const float length = flat_distance({a.x, 0, a.z}, {b.x, 0, b.z});
    if (length == 0) continue;
    const float x = (b.x - a.x) / length * width_m / 2;
    const float z = (b.z - a.z) / length * width_m / 2;
    outlines.push_back({{a.x - x - z, a.z - z + x},
                        {a.x - x + z, a.z - z - x},
                        {b.x + x + z, b.z + z - x},
                        {b.x + x - z, b.z + z + x}});
  }
  return outlines;
}

}  // namespace

Pixels Projection::to_screen(Pixels point) const {
  if (!isometric) return point;
  return {(point.x - point.y) * tile_width / tile_height / 2, (point.x + point.y) / 2};
}

Vec2 Projection::to_ground(Pixels screen) const {
  const double x = screen.x / tile_width * tile_m;
  const double y = screen.y / tile_height * tile_m;
  return {static_cast<float>(isometric ? y + x : x), static_cast<float>(isometric ? y - x : y)};
}

// Quarter turns are exact, and the rest is a series, since libm's last bits vary.
Pixels turned(Pixels point, double degrees) {
  if (degrees == 0) return point;
  degrees = std::fmod(degrees, 360) + 360;
  while (degrees >= 90) {
    point = {-point.y, point.x};
    degrees -= 90;
  }
  const double angle = degrees * std::numbers::pi / 180;
  Pixels term = point;
  for (int n = 1; n < 20; ++n) {
    term = {-term.y * angle / n, term.x * angle / n};
    point = point + term;
  }
  return point;
}

std::vector<Pixels> corners_of(const Element& object) {
  if (object.has("polygon")) return listed_points(object, "polygon");
  if (object.has("polyline")) return listed_points(object, "polyline");
  if (object.text("point") == "true") return {{}};
  const double width = object.number("width");
  const double height = object.number("height");
  const bool capsule = object.text("capsule") == "true";
  if (object.text("ellipse") != "true" && !capsule) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
  const double shorter = std::min(width, height);
  const Pixels radius = capsule ? Pixels{shorter / 2, shorter / 2} : Pixels{width / 2, height / 2};
  std::vector<Pixels> corners;
  for (int i = 0; i < kEllipseCorners; ++i) {
    const Pixels ray = turned({1, 0}, 360.0 * i / kEllipseCorners);
    corners.push_back({(ray.x < 0 ? radius.x : width - radius.x) + ray.x * radius.x,
                       (ray.y < 0 ? radius.y : height - radius.y) + ray.y * radius.y});
  }
  return corners;
}

std::vector<Pixels> drawn_corners(const Element& object, const Projection& projection) {
  const Pixels anchor = projection.to_screen({object.number("x"), object.number("y")});
  const double degrees = object.number("rotation");
  std::vector<Pixels> corners = corners_of(object);
  for (Pixels& corner : corners) corner = anchor + turned(projection.to_screen(corner), degrees);
  return corners;
}

std::vector<Outline> pieces_of(const Outline& outline, bool is_line, double tile_m, const Location& where) {
  const std::vector<Outline> pieces = is_line ? std::vector<Outline>() : convex_pieces(outline, where);
  return pieces.empty() ? strokes(outline, kLineWidthTiles * tile_m) : pieces;
}

std::string_view class_of(const Element& element) {
  return element.text(element.text("class").empty() ? "type" : "class");
}

}  // namespace burgh::levels
