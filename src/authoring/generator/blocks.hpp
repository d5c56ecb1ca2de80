#pragma once

#include <vector>

#include "authoring/generator/layout.hpp"
#include "authoring/generator/parcel.hpp"

namespace burgh::generator {

/// Beyond a side of a block that faces a square.
inline constexpr int kOnSquare = -2;

/// Where a building could stand.
struct Plot {
  Polygon walls;
  Point door;
  Point outward;
  int street = kNone;  ///< That it faces, or `kOnSquare`.
  bool is_built = false;
};

/// The land between some streets.
struct Block {
  Parcel parcel;
  int town = 0;
  bool is_west = false;
  std::vector<Plot> plots;

  [[nodiscard]] int built() const;
  /// Enough is built for the rest to be hedged gardens, which nobody crosses.
  [[nodiscard]] bool is_closed() const { return built() > 0 && 10 * built() >= 7 * count_of(plots); }
};

/// Lines a block's streets with plots: wall to wall if `is_dense`, and otherwise as cottages that stand apart.
[[nodiscard]] std::vector<Plot> mark_plots(const Parcel& block, bool is_dense, Random& random);

/// Gives a block that has buildings its gardens and trees.
void plant_gardens(const Block& block, Layout& layout, Random& random);

/// Makes a field, a pasture or an orchard of a block that has none, or digs a pond in it.
void farm(const Block& block, Layout& layout, Random& random);
[[nodiscard]] bool dig_pond(const Block& block, Layout& layout, Random& random);

[[nodiscard]] Feature tree_at(Point at, Random& random);

}  // namespace burgh::generator
