#pragma once

// Small levels, baked and ready to walk on.

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "authoring/bake/bake.hpp"
#include "runtime/nav/navigator.hpp"

namespace burgh::testing {

inline void add_quad(Level& level, Vec3 north_west, Vec3 south_west, Vec3 south_east, Vec3 north_east) {
  const auto first = static_cast<std::uint32_t>(level.vertices.size());
  level.vertices.insert(level.vertices.end(), {north_west, south_west, south_east, north_east});
  level.triangles.push_back({first, first + 1, first + 2});
  level.triangles.push_back({first, first + 2, first + 3});
}

/// A floor that rises from its west side to its east.
inline void add_ramp(Level& level, Vec2 min, Vec2 max, float west_m, float east_m) {
  add_quad(level, {min.x, west_m, min.z}, {min.x, west_m, max.z}, {max.x, east_m, max.z}, {max.x, east_m, min.z});
}

inline void add_floor(Level& level, Vec2 min, Vec2 max, float height_m) {
  add_ramp(level, min, max, height_m, height_m);
}

inline Level flat(float width_m, float depth_m) {
  Level level;
  add_floor(level, {0, 0}, {width_m, depth_m}, 0);
  return level;
}

inline Area patch(Ground kind, Vec2 min, Vec2 max, float cost = 1) {
  return {kind, cost, {min, {max.x, min.z}, max, {min.x, max.z}}};
}

inline Area box(Vec3 min, Vec3 max) {
  Area area = patch(Ground::kSolid, {min.x, min.z}, {max.x, max.z});
  area.bottom_m = min.y;
  area.top_m = max.y;
  return area;
}

inline Spot at(float x, float z, float y = 0, std::uint32_t map = 0) {
  return {Ref<Map>::at(map), {x, y, z}};
}

/// Points along a path, no more than `apart_m` apart.
inline std::vector<Vec3> along(const Path& path, float apart_m = 0.05F) {
  std::vector<Vec3> points{path[0].spot.at};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const int count = 1 + static_cast<int>(distance(path[i - 1].spot.at, path[i].spot.at) / apart_m);
    for (int k = 1; k <= count; ++k) {
      points.push_back(lerp(path[i - 1].spot.at, path[i].spot.at, static_cast<float>(k) / static_cast<float>(count)));
    }
  }
  return points;
}

/// How near a path comes to a rectangle made by `patch` or `box`.
inline float clearance_m(const Path& path, const Area& area) {
  const Vec2 min = area.outline[0];
  const Vec2 max = area.outline[2];
  float least_m = kAnyHeightM;
  for (const Vec3 point : along(path)) {
    const Vec3 nearest{std::clamp(point.x, min.x, max.x), 0, std::clamp(point.z, min.z, max.z)};
    least_m = std::min(least_m, flat_distance(point, nearest));
  }
  return least_m;
}

class Site {
 public:
  explicit Site(const Level& level, const BakeSettings& settings = {})
      : Site(std::vector{level}, std::vector<Link>{}, settings) {}
  Site(const std::vector<Level>& levels, const std::vector<Link>& links, const BakeSettings& settings = {})
      : pack(bake(levels, links, settings)), atlas(pack), navigator(atlas) {}

  /// The path between two spots; a test that expects one fails if there is none.
  Path way(Spot from, Spot to, const Traveller& traveller = {}) {
    const std::optional<Path> path = navigator.path(from, to, traveller);
    EXPECT_TRUE(path) << from.at.x << "," << from.at.z << " to " << to.at.x << "," << to.at.z;
    if (!path) return {{from}};
    EXPECT_EQ(path->front().spot, from);
    EXPECT_EQ(path->back().spot, to);
    return *path;
  }

  /// The ground near a point of the first map, likewise.
  Spot ground(Vec2 near, float within_m) { return found(navigator.ground(Ref<Map>::at(0), near, within_m)); }
  Spot ground(Spot near, float within_m) { return found(navigator.ground(near, within_m)); }

  Pack pack;
  Atlas atlas;
  Navigator navigator;

 private:
  static Spot found(const std::optional<Spot>& spot) {
    EXPECT_TRUE(spot);
    return spot.value_or(Spot{});
  }

  static Pack bake(const std::vector<Level>& levels, const std::vector<Link>& links, const BakeSettings& settings) {
    PackBuilder builder;
    Diagnostics diagnostics;
    builder.add(settings.walker);
    for (std::size_t i = 0; i < levels.size(); ++i) {
      add_map(builder, std::to_string(i), levels[i], settings, {}, diagnostics);
    }
    for (const Diagnostic& diagnostic : diagnostics.sorted()) ADD_FAILURE() << to_string(diagnostic);
    builder.add_all(links);
    return Pack::open(builder.finish()).value();
  }
};

}  // namespace burgh::testing
