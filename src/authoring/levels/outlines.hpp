#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "runtime/core/vec.hpp"

namespace burgh::levels {

using Outline = std::vector<Vec2>;

Outline rectangle(Vec2 least, Vec2 most);

/// Twice the area, with a sign that tells the winding.
double signed_area(std::span<const Vec2> outline);

bool crosses_itself(std::span<const Vec2> outline);

/// Triangles, as numbers of corners, that cover a polygon and are wound as it is.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vec2> outline, const Location& where);

/// Convex polygons that cover a polygon; none if it has no area. One that crosses itself is refused.
std::vector<Outline> convex_pieces(Outline outline, const Location& where);

/// Collects the cells of a grid and joins them into rectangles.
class CellSet {
 public:
  explicit CellSet(Location where) : where_(std::move(where)) {}

  void add(int column, int row);
  /// Column 0, row 0 has its north-west corner at `origin`.
  [[nodiscard]] std::vector<Outline> rectangles(Vec2 origin, float side_m);

 private:
  struct Run {
    int row;
    int from;
    int to;
    int rows = 1;
  };
  Location where_;
  std::vector<Run> runs_;
};

}  // namespace burgh::levels
