#pragma once

#include <optional>
#include <vector>

#include "runtime/nav/grid_search.hpp"
#include "runtime/nav/mesh.hpp"
#include "runtime/nav/path.hpp"
#include "runtime/nav/priced_search.hpp"
#include "runtime/nav/taut_search.hpp"

namespace burgh::nav {

/// One map, ready to be searched.
struct Terrain {
  Terrain(const Pack& pack, const Map& map) : mesh(pack, map) {
    if (map.grid_m > 0 && !mesh.faces().empty()) grid.emplace(mesh, map.grid_m);
  }

  Mesh mesh;
  std::optional<Grid> grid;
};

/// A spot, and where it stands on its map.
struct Stand {
  Spot spot;
  Foothold hold;
};

/// Finds walks within one map, with the search that suits its ground.
class Pathfinder {
 public:
  /// Adds the points after `from` to `path`, and returns the walk's cost in metres of plain ground: `kFar` if there
  /// is no walk.
  double walk(const Terrain& terrain, const Stand& from, const Stand& to, Path& path);

 private:
  double find_trail(const Terrain& terrain, Foothold from, Foothold to);
  void sample(const Mesh& mesh, std::uint32_t face, Point from, Point to);
  void add_heights(Ref<Map> map, std::size_t first, std::size_t last, Path& path) const;

  TautSearch taut_;
  PricedSearch priced_;
  GridSearch grid_;
  Trail trail_;
  std::vector<Vec3> profile_;  ///< The ground under one straight segment.
};

}  // namespace burgh::nav
