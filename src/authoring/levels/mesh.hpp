#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "authoring/levels/import.hpp"

namespace burgh::levels {

using Triangle = std::array<std::uint32_t, 3>;

/// Moves points from one frame to another.
struct Transform {
  /// The images of the x, y and z axes, and of the origin.
  std::array<std::array<double, 3>, 4> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};

  [[nodiscard]] Vec3 apply(double x, double y, double z) const;
  [[nodiscard]] bool mirrors() const;
  /// First `inner`, then this.
  [[nodiscard]] Transform after(const Transform& inner) const;
};

/// From a file's units and axes to the town's, by `scale` and `up`.
Transform file_to_town(const LevelSpec& spec);

struct Bounds {
  Vec3 least{kAnyHeightM, kAnyHeightM, kAnyHeightM};
  Vec3 most{-kAnyHeightM, -kAnyHeightM, -kAnyHeightM};

  void add(Vec3 point);
  [[nodiscard]] bool empty() const { return least.x > most.x; }
  /// The middle of the underside.
  [[nodiscard]] Vec3 foot() const { return {(least.x + most.x) / 2, least.y, (least.z + most.z) / 2}; }
};

/// Adds a vertex that is in the town's frame already, and gives its number.
std::uint32_t add_vertex(Vec3 point, const Location& where, Level& level);

/// Adds triangles whose vertices the level already has, and the areas that their marks ask for.
void add_surface(std::span<const Triangle> triangles, const Marks& marks, const Location& where, Import& import);

}  // namespace burgh::levels
