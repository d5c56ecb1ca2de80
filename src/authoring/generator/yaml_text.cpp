#include "authoring/generator/yaml_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace burgh::generator {
namespace {

std::string metres_text(double metres) {
  const long tenths = std::lround(std::abs(metres) * 10);
  const std::string_view sign = metres < 0 && tenths > 0 ? "-" : "";
  return tenths % 10 == 0 ? fmt::format("{}{}", sign, tenths / 10)
                          : fmt::format("{}{}.{}", sign, tenths / 10, tenths % 10);
}

}  // namespace

std::string point_text(Point at) {
  return fmt::format("[{}, {}]", metres_text(at.x), metres_text(at.z));
}

std::string points_text(std::span<const Point> points) {
  std::string text = "[";
  for (const Point at : points) text.append(text.size() > 1 ? ", " : "").append(point_text(at));
  return text + ']';
}

std::string outline_text(std::span<const Point> outline) {
  // Rounding could swap two corners that are nearer than this, and the outline would then cross itself.
  constexpr double kLeastSideM = 0.45;
  Polygon kept;
  for (const Point at : outline) {
    if (kept.empty() || (span(at, kept.back()) > kLeastSideM && span(at, kept[0]) > kLeastSideM)) kept.push_back(at);
  }
  if (kept.size() < 3 || std::abs(bake::area_of(kept)) < 0.5) return {};
  const auto [low, high] = bake::bounds_of(kept);
  if ((high.x - low.x) * (high.z - low.z) - std::abs(bake::area_of(kept)) > 0.01)
    return "polygon: " + points_text(kept);
  return fmt::format("min: {}, max: {}", point_text(low), point_text(high));
}

std::string_view compass_word(Point way) {
  constexpr std::array<std::string_view, 9> kWords{"northwest", "north",     "northeast", "west",     "south",
                                                   "east",      "southwest", "south",     "southeast"};
  const auto third = [](double share) { return share < -0.383 ? 0 : share > 0.383 ? 2 : 1; };
  return kWords[3 * third(unit(way).z) + third(unit(way).x)];
}

}  // namespace burgh::generator
