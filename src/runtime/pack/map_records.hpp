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
};

struct Corner {
  static constexpr std::uint32_t kTable = 33;
  Vec3 at;
};

/// A polygon of the level, kept for drawing it.
struct Shape {
  static constexpr std::uint32_t kTable = 34;
  enum class Kind : std::uint32_t { kSolid, kWater, kCost };
  Kind kind = Kind::kSolid;
  float cost = 1;
  Range<Corner> outline;
};

struct Map {
  static constexpr std::uint32_t kTable = 35;
  Str id;
  Vec3 min;  ///< The level's bounds.
  Vec3 max;
  Range<Shape> shapes;
  Range<Byte> mesh;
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
  Range<Word> keys;  ///< The ids and tags of those who pass when it is shut.
};

using MapTables = Tables<Walker, Corner, Shape, Map, Link>;

BURGH_END_RECORDS
}  // namespace burgh
