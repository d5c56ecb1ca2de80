#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "runtime/core/vec.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh {

inline constexpr float kAnyHeightM = 1e6F;

/// What the ground is like somewhere.
enum class Ground : std::uint8_t {
  kSolid,  ///< Never entered and never stepped onto, however low.
  kWater,  ///< Never entered.
  kCost,   ///< Walked at a cost.
};

/// A convex polygon, seen from above and wound either way, that marks the ground between two heights.
struct Area {
  Ground kind = Ground::kSolid;
  float cost = 1;  ///< For `kCost`: how many metres of plain ground one metre here is worth. A later area wins.
  std::vector<Vec2> outline;
  float bottom_m = -kAnyHeightM;
  float top_m = kAnyHeightM;
  std::vector<Vec2> shore;  ///< For a water level: the part of `outline` that is wet, as `trace_shore` gives it.
  bool is_scenery = false;  ///< It is drawn as a part of some `Scenery`.
};

/// A whole shape that the town's files give a `kind`.
struct Scenery {
  Shape::Look look = Shape::Look::kUntold;
  std::optional<Ground> kind;  ///< None if it is only to be looked at.
  float cost = 1;
  std::vector<Vec2> outline;
  float bottom_m = -kAnyHeightM;
  float top_m = kAnyHeightM;
};

/// A named object or node that can become a place.
struct Marker {
  std::string name;
  Vec3 at;
  bool has_height = false;
  std::optional<float> yaw;
  std::vector<std::string> tags;
  Location where;
};

/// One map's geometry in metres, whatever file it came from.
struct Level {
  std::vector<Vec3> vertices;
  /// Floors, walls and ceilings. A floor's corners run anticlockwise seen from above, so that its normal points up.
  std::vector<std::array<std::uint32_t, 3>> triangles;
  std::vector<Area> areas;
  std::vector<Marker> markers;
  std::vector<Scenery> scenery;
  float tile_m = 0;  ///< The side of a tile, for a tile map; its tiles' edges lie on multiples of it.
};

}  // namespace burgh
