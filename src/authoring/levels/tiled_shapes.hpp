#pragma once

#include <vector>

#include "authoring/levels/element.hpp"
#include "authoring/levels/outlines.hpp"

namespace burgh::levels {

/// A point or a step in Tiled's pixels: x right, y down.
struct Pixels {
  double x = 0;
  double y = 0;

  friend Pixels operator+(Pixels a, Pixels b) { return {a.x + b.x, a.y + b.y}; }
};

/// How a map's picture lies on the ground.
struct Projection {
  double tile_width = 1;
  double tile_height = 1;
  double tile_m = 1;
  bool isometric = false;

  /// From the coordinates of objects, which in an isometric map run along the grid, to the picture's.
  [[nodiscard]] Pixels to_screen(Pixels point) const;
  [[nodiscard]] Vec2 to_ground(Pixels screen) const;
};

/// Turns clockwise on the screen.
Pixels turned(Pixels point, double degrees);

/// An object's corners, from its anchor and before it is turned.
std::vector<Pixels> corners_of(const Element& object);

/// An object's corners on the screen.
std::vector<Pixels> drawn_corners(const Element& object, const Projection& projection);

/// Convex pieces that cover an object. A line, or a shape with no area, is a thin wall.
std::vector<Outline> pieces_of(const Outline& outline, bool is_line, double tile_m, const Location& where);

/// Tiled 1.9 wrote `class`; those before and after write `type`.
std::string_view class_of(const Element& element);

}  // namespace burgh::levels
