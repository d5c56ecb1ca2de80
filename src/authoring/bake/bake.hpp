#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "authoring/levels/level.hpp"
#include "authoring/source/diagnostics.hpp"
#include "runtime/pack/map_records.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {

/// The threshold of a door within one map, from jamb to jamb. The ground is cut along it, so that only the doorway's
/// link leads across.
struct Threshold {
  Vec3 left;
  Vec3 right;
  bool has_height = false;
};

struct BakeSettings {
  Walker walker;
  bool grid4 = false;  ///< Paths keep to the tile axes.
  std::vector<Threshold> thresholds;
  /// Where baked ground is kept between runs; empty for nowhere. A cache that is damaged or cannot be written is
  /// done without.
  std::filesystem::path cache_folder;
  unsigned threads = 0;  ///< 0 for as many as the machine has. The result is the same.
  /// Called on the caller's thread as tiles are baked.
  std::function<void(std::size_t done, std::size_t total)> progress;
};

/// Bakes a level and adds it to the pack as a map that `id` finds. A level that cannot be baked is reported at `where`
/// and gives a map with no ground.
Ref<Map> add_map(PackBuilder& builder, std::string_view id, const Level& level, const BakeSettings& settings,
                 const Location& where, Diagnostics& diagnostics);

}  // namespace burgh
