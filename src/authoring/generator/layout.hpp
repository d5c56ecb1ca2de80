#pragma once

// Where everything stands, before anyone lives there.

#include <cstdint>
#include <string_view>
#include <vector>

#include "authoring/generator/plane.hpp"
#include "runtime/core/result.hpp"

namespace burgh::generator {

/// An item of the level's `boxes`, `water` or `areas`.
struct Feature {
  enum class Ground { kSolid, kWater, kPaved, kScenery };
  Ground ground = Ground::kScenery;
  std::string_view kind;
  Polygon outline;
};

/// A point on open ground, and the river's bank that it is on.
struct Site {
  Point at;
  bool is_west = false;
};

struct Building {
  Polygon walls;
  Site door;
  Point outward;   ///< From the door to the street.
  int square = 0;  ///< The nearest, whose neighbourhood it belongs to.
};

struct Square {
  Site centre;
  double radius_m = 0;  ///< Of the open ground.
  int town = 0;
  std::vector<Point> beat;  ///< A round of the streets that meet there.
};

/// Somewhere to work out of doors.
struct Outfield {
  enum class Kind { kField, kPasture, kOrchard, kShore };
  Kind kind = Kind::kField;
  Site site;
  Point facing;
};

/// The road between two towns, from market to market.
struct Footpath {
  int from = 0;
  int to = 0;
  std::vector<Point> bends;
};

struct Layout {
  Point size_m;
  std::vector<Feature> features;  ///< All but the buildings.
  std::vector<Square> squares;    ///< Each town's market first, under the town's number.
  std::vector<Building> buildings;
  std::vector<Outfield> outfields;
  std::vector<Footpath> footpaths;
};

/// About the most that a walk between two sites comes to, round corners and over a bridge.
inline double walk_m(Site from, Site to) {
  return 15 + 1.35 * span(from.at, to.at) + (from.is_west == to.is_west ? 0 : 70);
}

/// Lays out towns that have these numbers of buildings, the largest first.
[[nodiscard]] Result<Layout> lay_out(const std::vector<int>& buildings, std::uint64_t seed);

}  // namespace burgh::generator
