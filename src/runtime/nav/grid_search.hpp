#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/nav/mesh.hpp"
#include "runtime/nav/scratch.hpp"

namespace burgh::nav {

/// The centres of a map's tiles, and what each step between neighbours costs.
struct Grid {
  static constexpr double kMostTiles = 1 << 23;

  struct Tile {
    std::uint32_t face = kNone;
    float east = std::numeric_limits<float>::infinity();
    float south = std::numeric_limits<float>::infinity();
  };

  Grid(const Mesh& mesh, float tile_m);
  [[nodiscard]] Point centre(std::uint32_t tile) const {
    const std::uint32_t row = tile / columns;
    return {(first.x + tile % columns + 0.5) * side, (first.z + row + 0.5) * side};
  }

  double side = 1;  ///< In cells.
  Point first;      ///< The first tile's column and row.
  std::uint32_t columns = 0;
  std::uint32_t rows = 0;
  std::vector<Tile> tiles;
};

/// Finds the cheapest way along the axes through the centres of tiles and, of those, one with the fewest turns.
class GridSearch {
 public:
  /// Makes `trail` the way, and returns its cost: `kFar` if there is none.
  double find(const Mesh& mesh, const Grid& grid, Foothold from, Foothold to, Trail& trail);

 private:
  /// Two steps along the axes between an end of the way and `hold`.
  struct Elbow {
    Foothold hold;
    Foothold bend;
    double cost = kFar;
    std::uint32_t tile = kNone;
  };
  /// Reaching a tile along one axis.
  struct Visit {
    double cost = kFar;
    std::uint32_t parent = kNone;
    bool done = false;
  };

  [[nodiscard]] Elbow elbow(Foothold end, Foothold hold) const;
  void join(Foothold end, std::vector<Elbow>& elbows) const;
  void reach(std::uint32_t state, std::uint32_t parent, double cost);
  void spread(std::uint32_t state);
  [[nodiscard]] bool find_holds(Foothold from, Foothold to);
  void straighten();

  const Mesh* mesh_ = nullptr;
  const Grid* grid_ = nullptr;
  Point goal_;
  std::vector<Elbow> starts_;
  std::vector<Elbow> ends_;
  Slate<Visit> visits_;
  Queue queue_;
  std::vector<Foothold> holds_;
};

}  // namespace burgh::nav
