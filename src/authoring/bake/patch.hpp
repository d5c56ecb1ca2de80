#pragma once

#include <cstdint>
#include <vector>

#include "authoring/bake/polygons.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh::bake {

/// A side of a patch, from this corner to the next side's.
struct Side {
  Point at;
  std::uint32_t across = Edge::kNone;
};

/// A face in the making. Its sides turn left; one that was merged into another has none.
struct Patch {
  std::vector<Side> sides;
  std::vector<std::uint32_t> triangles;  ///< Of the level, under it; none if it lies level at `low_m`.
  float cost = 1;
  float low_m = 0;

  [[nodiscard]] Point end_of(std::size_t side) const { return sides[(side + 1) % sides.size()].at; }
};

inline Patch rectangle(Bounds bounds, float cost, float height_m) {
  const auto [low, high] = bounds;
  return {{{low}, {{high.x, low.z}}, {high}, {{low.x, high.z}}}, {}, cost, height_m};
}

/// A map's walkable ground, as the pack stores it.
struct Baked {
  float cell_m = 0;
  std::vector<Face> faces;
  std::vector<Edge> edges;
  std::vector<Floor> floors;
  std::vector<FloorUse> floor_uses;
};

}  // namespace burgh::bake
