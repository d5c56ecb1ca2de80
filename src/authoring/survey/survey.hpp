#pragma once

// Tells a designer who has only a level's file where on it people can stand.

#include <cstddef>
#include <optional>
#include <vector>

#include "runtime/pack/map_records.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

/// Ground whose every part can be reached from every other, with no link or doorway.
struct GroundPiece {
  double area_m2 = 0;
  Vec3 min;
  Vec3 max;
  /// Spread over it, on round numbers, and clear of its edges where it has the room.
  std::vector<Vec3> points;
};

struct SurveyOptions {
  /// Only the ground in the square round this is counted.
  std::optional<Vec2> centre;
  float radius_m = 0;
  /// So many of the largest pieces get so many points each.
  std::size_t sampled_pieces = 0;
  std::size_t points = 0;
};

/// A map's pieces, the largest first.
[[nodiscard]] std::vector<GroundPiece> survey_ground(const Pack& pack, Ref<Map> map, const SurveyOptions& options);

}  // namespace burgh
