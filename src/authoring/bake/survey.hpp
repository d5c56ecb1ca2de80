#pragma once

// What is worked out about a level before any of it is baked. Lengths seen from above are in cells.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "authoring/bake/bake.hpp"
#include "authoring/bake/polygons.hpp"
#include "runtime/core/result.hpp"

namespace burgh::bake {

/// The side of a tile, in cells.
inline constexpr int kTileCells = 64;

/// The fault of a level that is sound, but passes a limit.
inline constexpr Fault kPastLimit = Fault::kOutOfReach;

/// An area or a threshold.
struct Mark {
  Ground kind = Ground::kSolid;
  float cost = 1;
  Polygon outline;
  Bounds bounds;
  float bottom_m = 0;
  float top_m = 0;
  double margin = 0;  ///< How far walkable ground keeps from it.
};

struct Tile {
  enum class Kind : std::uint8_t {
    kEmpty,
    kPlain,  ///< Walkable all over, at one height and cost.
    kLevel,  ///< A rectangle of ground at one height, perhaps with marks on it.
    kRough,
  };
  Kind kind = Kind::kEmpty;
  float height_m = 0;
  float cost = 1;
  Bounds ground;  ///< For `kLevel`: the rectangle, less what is too near its brink.
  std::vector<std::uint32_t> triangles;
  std::vector<std::uint32_t> marks;
};

struct Survey {
  const Level* level = nullptr;
  Walker walker;
  double cell_m = 0;
  int erosion = 0;  ///< The cells that walkers keep from walls and brinks.
  int border = 0;   ///< The cells round a tile that bear on it.
  int first_column = 0;
  int first_row = 0;
  int columns = 0;
  int rows = 0;
  std::vector<Mark> marks;
  std::vector<Tile> tiles;

  [[nodiscard]] Point in_cells(Vec3 at) const { return {at.x / cell_m, at.z / cell_m}; }
  [[nodiscard]] Floor triangle(std::uint32_t number) const {
    const auto& corners = level->triangles[number];
    return {level->vertices[corners[0]], level->vertices[corners[1]], level->vertices[corners[2]]};
  }
  /// A floor's corners, turning left.
  [[nodiscard]] std::array<Point, 3> outline(const Floor& floor) const {
    return {in_cells(floor.a), in_cells(floor.c), in_cells(floor.b)};
  }
  /// A tile's lowest corner.
  [[nodiscard]] Point origin(std::size_t tile) const {
    const int column = first_column + static_cast<int>(tile % columns);
    const int row = first_row + static_cast<int>(tile / columns);
    return Point{static_cast<double>(column), static_cast<double>(row)} * kTileCells;
  }
};

/// Whether a triangle faces up and is no steeper than 50 degrees.
bool is_floor(const Floor& triangle);

/// Whether a mark bears on ground whose height is known to within `slack_m`.
bool bears_on(const Mark& mark, const Walker& walker, float ground_m, float slack_m);

/// Says what is wrong with a level that no survey can be made of.
[[nodiscard]] Result<void> check_level(const Level& level, const BakeSettings& settings);

/// Chooses the size of a cell and sorts a checked level into tiles.
[[nodiscard]] Result<Survey> survey_level(const Level& level, const BakeSettings& settings);

}  // namespace burgh::bake
