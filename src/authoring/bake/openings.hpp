#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/bake/bake.hpp"
#include "runtime/nav/mesh.hpp"

namespace burgh {

/// A straight walk over a threshold. A wide one has several side by side, so that nobody goes far out of her way.
struct Lane {
  Vec3 near;  ///< The near ends of one opening's lanes are all on the same side.
  Vec3 far;
  float width_m = 0;
};

struct Opening {
  Threshold threshold;
  std::vector<Lane> lanes;
};

/// Measures openings on a map that was baked without its thresholds. A failure is the end of a sentence about the
/// doorway.
class OpeningFinder {
 public:
  OpeningFinder(const Pack& pack, const Map& map) : mesh_(pack, map), walker_(pack.only<Walker>()), map_(map) {}

  /// The narrowest opening at, or just by, a point.
  [[nodiscard]] tl::expected<Opening, std::string> at(Vec3 point, bool has_height) const;
  /// The opening that a line is drawn across.
  [[nodiscard]] tl::expected<Opening, std::string> along(const Threshold& line) const;

 private:
  /// A straight stretch of walkable ground.
  struct Chord {
    Vec3 from;
    Vec3 to;

    [[nodiscard]] float width_m() const { return flat_distance(from, to); }
  };

  [[nodiscard]] float pace_m() const { return static_cast<float>(mesh_.cell_m() / 2); }
  [[nodiscard]] std::optional<Vec3> ground(Vec3 near, bool has_height, float within_m = 0) const;
  /// The last ground on a straight walk of up to `most_m`.
  [[nodiscard]] Vec3 walk(Vec3 from, Vec3 way, float most_m) const;
  [[nodiscard]] Chord chord(Vec3 through, Vec3 way, float most_m) const;
  [[nodiscard]] bool is_narrows(const Chord& across, Vec3 way) const;
  [[nodiscard]] std::optional<Vec3> lane_end(Vec3 sill, Vec3 way) const;
  void add_lanes(const Chord& across, Vec3 way, std::vector<Lane>& lanes) const;
  [[nodiscard]] tl::expected<Opening, std::string> open(const std::vector<Chord>& chords, Vec3 way) const;

  nav::Mesh mesh_;
  Walker walker_;
  Map map_;
};

}  // namespace burgh
