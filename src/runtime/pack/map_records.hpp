#pragma once

// Maps, their baked ground and the links between them.

#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

/// The body that every map is baked for.
struct Walker {
  static constexpr std::uint32_t kTable = 32;
  float radius_m = 0.3F;
  float height_m = 1.8F;
  float step_m = 0.7F;
  float jump_m = 0.6F;  ///< The highest solid that a body jumps over. The baked ground does not depend on it.
};

struct Corner {
  static constexpr std::uint32_t kTable = 33;
  Vec3 at;
};

/// A polygon of the level, kept for drawing it and for seeing over it.
struct Shape {
  static constexpr std::uint32_t kTable = 34;
  enum class Kind : std::uint32_t { kSolid, kWater, kCost, kScenery };
  /// What the town's files say that it is. A picture lays them down in this order.
  enum class Look : std::uint32_t {
    kUntold,
    kGrass,
    kPasture,
    kField,
    kOrchard,
    kWater,
    kPath,
    kStreet,
    kSquare,
    kBridge,
    kGarden,
    kWall,
    kWood,
    kTree,
    kHouse,
    kWorkshop,
    kShop,
    kInn,
    kHall,
    kStall,
    kBench,
    kWell,
  };
  Kind kind = Kind::kSolid;
  float cost = 1;
  Range<Corner> outline;  ///< It may be concave.
  Look look = Look::kUntold;
  float height_m = 0;  ///< Above its corners; 0 if it is not known.
};

/// A convex piece of walkable ground. It counts its edges and floors from its map's first.
struct Face {
  static constexpr std::uint32_t kTable = 37;
  std::uint32_t first_edge = 0;
  std::uint32_t edge_count = 0;
  std::uint32_t first_floor = 0;
  std::uint32_t floor_count = 0;  ///< None for level ground, which lies at `low_m`.
  std::uint32_t island = 0;       ///< Shared by faces that can be walked between.
  float cost = 1;
  float low_m = 0;
  std::uint32_t outlying = 0;  ///< 1 for ground that is cut off from the main part, such as a roof.
};

/// A side of a face, from this corner to the next edge's. The corners turn from +x towards +z.
struct Edge {
  static constexpr std::uint32_t kTable = 38;
  static constexpr std::uint32_t kNone = 0xffffffff;
  std::int32_t x = 0;  ///< In cells.
  std::int32_t z = 0;
  std::uint32_t across = kNone;  ///< The face on the other side; none at a wall.
  std::uint32_t twin = kNone;    ///< That face's edge.
  std::uint32_t bend = kNone;    ///< Numbers the corner if a taut path can bend round it. Less than the count of edges.
};

/// A triangle of the level that gives uneven faces their height.
struct Floor {
  static constexpr std::uint32_t kTable = 39;
  Vec3 a;
  Vec3 b;
  Vec3 c;
};

/// One item of a face's list of floors.
struct FloorUse {
  static constexpr std::uint32_t kTable = 40;
  std::uint32_t floor = 0;
};

struct Map {
  static constexpr std::uint32_t kTable = 35;
  Str id;
  Vec3 min;  ///< The level's bounds.
  Vec3 max;
  Range<Shape> shapes;
  Range<Face> faces;
  Range<Edge> edges;
  Range<Floor> floors;
  Range<FloorUse> floor_uses;
  float cell_m = 0;  ///< The unit of the edges' corners.
  float grid_m = 0;  ///< The side of the tiles whose axes paths keep to; 0 where they take any angle.
};

/// A door, a ladder or a ferry between two spots.
struct Link {
  static constexpr std::uint32_t kTable = 36;
  static constexpr std::uint32_t kOneWay = 1;      ///< There is no way back.
  static constexpr std::uint32_t kGuardsBack = 2;  ///< The gate guards the way back too.
  static constexpr std::uint32_t kDoorway = 4;     ///< Crossed by walking straight through, on one map.
  Str id;
  Spot from;
  Spot to;
  std::int32_t cross_ms = 0;  ///< At least 1. A doorway takes as long as the walk does.
  std::uint32_t flags = 0;
  Gate open;
  Range<Word> keys;   ///< The ids and tags of those who pass when it is shut.
  float width_m = 0;  ///< Of a doorway. A wide one is several links side by side, which share an id.

  /// Whether its gate stands in the way of someone who crosses it forwards, or back.
  [[nodiscard]] constexpr bool guards(bool back) const {
    return !open.empty() && (!back || (flags & kGuardsBack) != 0);
  }
};

using MapTables = Tables<Walker, Corner, Shape, Map, Link, Face, Edge, Floor, FloorUse>;

BURGH_END_RECORDS
}  // namespace burgh
