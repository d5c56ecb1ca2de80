#pragma once

#include <span>
#include <string>
#include <string_view>

#include "authoring/generator/plane.hpp"

namespace burgh::generator {

/// `[12.5, 40]`, to a tenth of a metre.
[[nodiscard]] std::string point_text(Point at);
[[nodiscard]] std::string points_text(std::span<const Point> points);
/// `polygon: ...`, or `min: ..., max: ...` for a rectangle on the axes. Empty for a scrap too small to write.
[[nodiscard]] std::string outline_text(std::span<const Point> outline);
/// The nearest of the eight compass words.
[[nodiscard]] std::string_view compass_word(Point way);

}  // namespace burgh::generator
