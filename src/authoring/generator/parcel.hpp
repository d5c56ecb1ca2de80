#pragma once

#include <vector>

#include "authoring/generator/plane.hpp"

namespace burgh::generator {

/// A convex piece of land that knows what lies beyond each of its sides.
struct Parcel {
  Polygon corners;          ///< Turning left.
  std::vector<int> beyond;  ///< For the side that starts at each corner.

  [[nodiscard]] int sides() const { return count_of(corners); }
  [[nodiscard]] Point end_of(int side) const { return corners[(side + 1) % sides()]; }
  [[nodiscard]] double length_of(int side) const { return span(corners[side], end_of(side)); }
  [[nodiscard]] double area() const { return bake::area_of(corners); }

  /// The part that lies `inward` of a line. The new side has `label` beyond it.
  [[nodiscard]] Parcel cut(Point on_line, Point inward, int label) const;
};

}  // namespace burgh::generator
