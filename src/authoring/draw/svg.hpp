#pragma once

#include <span>
#include <string>
#include <string_view>

namespace burgh::svg {

/// Pixels from the top left.
struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  Point min;
  Point max;

  [[nodiscard]] bool overlaps(const Box& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }
  [[nodiscard]] bool holds(const Box& other) const {
    return min.x <= other.min.x && min.y <= other.min.y && other.max.x <= max.x && other.max.y <= max.y;
  }
};

/// Any bytes as XML text. What XML cannot hold becomes U+FFFD.
std::string escape(std::string_view text);

/// A generous guess at the width of a line, since the viewer chooses the font.
double text_width(std::string_view text, double size);

/// A `text` element that starts at `at`, on its baseline.
std::string text(Point at, std::string_view content, double size, std::string_view attributes = "");

/// Path data for a polygon. All are wound one way, so that those of one path can overlap without leaving holes.
std::string polygon(std::span<const Point> corners);

}  // namespace burgh::svg
