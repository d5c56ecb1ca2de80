#include <future>
#include <limits>

#include "runtime/core/hash.hpp"
#include "runtime/nav/site.hpp"

namespace burgh::testing {
namespace {

constexpr Ref<Map> kMap = Ref<Map>::at(0);

Area random_patch(Random& random, Ground kind, float most_m, float cost = 1) {
  const Vec2 min{random.between(0, 36), random.between(0, 36)};
  return patch(kind, min, {min.x + random.between(0.01F, most_m), min.z + random.between(0.01F, most_m)}, cost);
}

/// A field of boxes; an odd seed adds slanted roads and bogs.
Level random_field(int seed) {
  Random random(seed, 0, "field");
  Level level = flat(40, 40);
  for (int i = 0; i < 25; ++i) level.areas.push_back(random_patch(random, Ground::kSolid, 5));
  for (int i = 0; i < seed % 2 * 6; ++i) {
    Area& area = level.areas.emplace_back(random_patch(random, Ground::kCost, 20, i % 2 == 0 ? 0.5F : 3));
    for (Vec2& corner : area.outline) corner.x += (corner.z - area.outline[1].z) * 0.3F * static_cast<float>(i - 2);
  }
  return level;
}

Spot random_spot(Site& site, Random& random) {
  return site.ground(Vec2{random.between(0, 40), random.between(0, 40)}, 20);
}

TEST(Ground, KeepsAWalkablePointAndMovesAnother) {
  Level level = flat(120, 80);
  level.areas.push_back(box({10, 0, 10}, {18, 4, 16}));
  Site site(level);
  EXPECT_EQ(site.ground(Vec2{20.123F, 12.7F}, 0), at(20.123F, 12.7F));
  EXPECT_EQ(site.ground(at(64, 32, 5), 0), at(64, 32));
  EXPECT_EQ(site.ground(Vec2{17.5F, 12}, 1), at(18.375F, 12));
  EXPECT_FALSE(site.navigator.ground(kMap, {14, 13}, 2));
  EXPECT_FALSE(site.navigator.ground(kMap, {std::numeric_limits<float>::quiet_NaN(), 1}, 2));
  EXPECT_FALSE(site.navigator.ground(at(1, 1, 0, 7), 2));
  EXPECT_EQ(site.ground(Vec2{-1e3F, 40}, std::numeric_limits<float>::infinity()), at(0.375F, 40));
}

TEST(Ground, PrefersTheMainGroundToARoofOrACellar) {
  Level level = flat(30, 30);
  add_floor(level, {5, 5}, {10, 10}, 3);
  add_floor(level, {5, 5}, {10, 10}, -3);
  Site site(level);
  EXPECT_EQ(site.ground(Vec2{7, 7}, 1), at(7, 7));
  EXPECT_EQ(site.ground(at(7, 7, 2.5F), 1), at(7, 7, 3));
  EXPECT_EQ(site.ground(at(7, 7, -2), 1), at(7, 7, -3));
  EXPECT_FALSE(site.navigator.walk(at(7, 7), at(7, 7, 3)));
}

TEST(Walk, CrossesOpenGroundInOneSegment) {
  Site site(flat(2000, 2000));
  EXPECT_EQ(site.way(at(0.5F, 1), at(1999, 1700)).size(), 2U);
  EXPECT_EQ(site.way(at(8, 8), at(800, 800)).size(), 2U);
  EXPECT_EQ(site.way(at(8, 8), at(8, 8)).size(), 1U);
}

TEST(Walk, FindsNothingBehindAWallOrOverWater) {
  for (const Area& wall : {box({10.01F, 0, 0}, {10.02F, 0.001F, 20}), patch(Ground::kWater, {10, 0}, {11, 20})}) {
    Level level = flat(20, 20);
    level.areas.push_back(wall);
    EXPECT_FALSE(Site(level).navigator.path(at(5, 5), at(15, 5)));
  }
}

TEST(Walk, PassesUnderAHighBoxAndOverABuriedOne) {
  Level level = flat(20, 20);
  level.areas = {box({9, 2, 0}, {11, 3, 20}), box({12, -1, 0}, {13, 0, 20})};
  EXPECT_EQ(Site(level).way(at(5, 5), at(15, 5)).size(), 2U);
  level.areas[0].bottom_m = 1.7F;
  EXPECT_FALSE(Site(level).navigator.path(at(5, 5), at(15, 5)));
}

TEST(Walk, GoesThroughADoorwayOneTileWide) {
  for (const float tile_m : {0.7F, 1.0F, 1.5F, 32.0F}) {
    Level level = flat(9 * tile_m, 9 * tile_m);
    level.tile_m = tile_m;
    level.areas = {patch(Ground::kSolid, {4 * tile_m, 0}, {5 * tile_m, 7 * tile_m}),
                   patch(Ground::kSolid, {4 * tile_m, 8 * tile_m}, {5 * tile_m, 9 * tile_m})};
    const Path path = Site(level).way(at(tile_m, tile_m), at(8 * tile_m, tile_m));
    for (const Area& wall : level.areas) EXPECT_GE(clearance_m(path, wall), 0.25F) << tile_m;
  }
}

TEST(Walk, KeepsAnyWalkerClearOfAWallOfTriangles) {
  Level level = flat(20, 20);
  add_quad(level, {10.12F, 0, 0}, {10.12F, 0, 10.12F}, {10.12F, 3, 10.12F}, {10.12F, 3, 0});
  for (const float radius_m : {0.15F, 0.3F, 0.5F, 1.0F}) {
    const Path path = Site(level, {.walker = {.radius_m = radius_m}}).way(at(5, 5), at(15, 5));
    EXPECT_GE(clearance_m(path, patch(Ground::kSolid, {10.12F, 0}, {10.12F, 10.12F})), radius_m - 0.05F);
  }
}

TEST(Walk, ClimbsStepsUpToItsLimit) {
  for (const float edge_m : {8.0F, 10.3F}) {
    for (const float step_m : {0.3F, 0.7F, 0.73F}) {
      Level level = flat(edge_m, 10);
      add_floor(level, {edge_m, 0}, {20, 10}, step_m);
      const std::optional<Path> path = Site(level).navigator.walk(at(2, 5), at(18, 5, step_m));
      EXPECT_EQ(path.has_value(), step_m <= 0.7F) << step_m;
      if (!path) continue;
      for (const Vec3 point : along(*path)) {
        if (std::abs(point.x - edge_m) < 0.03F) continue;
        EXPECT_NEAR(point.y, point.x < edge_m ? 0 : step_m, 0.15) << point.x;
      }
    }
  }
}

TEST(Ground, StaysAboveTheWaterOnAShore) {
  Level level;
  add_ramp(level, {0, 0}, {20, 20}, -2, 2);
  level.areas = {patch(Ground::kWater, {-1, -1}, {21, 21})};
  level.areas[0].top_m = 0.01F;
  const float height_m = Site(level).ground(Vec2{5, 10}, 10).at.y;
  EXPECT_GT(height_m, 0.01F);
  EXPECT_LT(height_m, 0.15F);
}

TEST(Walk, TakesTheRampToTheFloorAbove) {
  Level level = flat(30, 20);
  add_ramp(level, {5, 2}, {15, 5}, 0, 4);
  add_floor(level, {15, 2}, {25, 18}, 4);
  level.areas.push_back(box({15, 0, 9}, {25, 4, 10}));
  Site site(level);
  const Path path = site.way(at(20, 15), at(20, 15, 4));
  EXPECT_GT(length_m(site.pack, path), 30);
  EXPECT_NEAR(site.ground(at(10, 3, 2), 0).at.y, 2, 1e-5);
  EXPECT_EQ(site.way(at(20, 4, 4), at(20, 15, 4)).size(), 2U);
}

TEST(Walk, FollowsRollingGround) {
  const auto corner = [](int x, int z) {
    return Vec3{static_cast<float>(x), 2 * std::sin(x / 4.0F) + std::cos(z / 3.0F), static_cast<float>(z)};
  };
  Level level;
  for (int z = 0; z < 40; ++z) {
    for (int x = 0; x < 40; ++x)
      add_quad(level, corner(x, z), corner(x, z + 1), corner(x + 1, z + 1), corner(x + 1, z));
  }
  Site site(level);
  Random random(1, 0, "hills");
  for (int i = 0; i < 30; ++i) {
    const Spot from = random_spot(site, random);
    const Spot to = random_spot(site, random);
    const Path path = site.way(from, to);
    for (const Vec3 point : along(path, 0.3F)) {
      EXPECT_NEAR(point.y, 2 * std::sin(point.x / 4) + std::cos(point.z / 3), 0.15);
      EXPECT_NEAR(flat_distance(from.at, point) + flat_distance(point, to.at), flat_distance(from.at, to.at), 1e-3);
    }
  }
}

TEST(Walk, PrefersARoadToALawn) {
  Level cheap_road = flat(60, 30);
  cheap_road.areas = {patch(Ground::kCost, {0, 10}, {60, 13}, 0.5F)};
  Level dear_lawn = flat(60, 30);
  dear_lawn.areas = {patch(Ground::kCost, {0, 0}, {60, 30}, 2), patch(Ground::kCost, {0, 10}, {60, 13}, 1)};
  for (const Level& level : {cheap_road, dear_lawn}) {
    Site site(level);
    const Path path = site.way(at(5, 5), at(55, 5));
    ASSERT_EQ(path.size(), 4U);
    // The cheapest way meets ground that costs half as much at 30 degrees.
    EXPECT_NEAR(path[1].spot.at.x, 5 + 5 * 0.577, 0.3);
    EXPECT_NEAR(path[1].spot.at.z, 10, 0.01);
    EXPECT_EQ(site.way(at(5, 5), at(9, 5)).size(), 2U);
  }
}

TEST(Walk, KeepsClearAndIsAsShortAsAnyWayThroughAThirdPoint) {
  for (int seed = 0; seed < 12; ++seed) {
    const Level level = random_field(seed);
    Site site(level);
    Site unpriced(Level{level.vertices, level.triangles, {level.areas.begin(), level.areas.begin() + 25}});
    Random random(seed, 0, "ends");
    for (int i = 0; i < 15; ++i) {
      const Spot from = random_spot(site, random);
      const Spot to = random_spot(site, random);
      const std::optional<Path> path = site.navigator.walk(from, to);
      const bool joined = unpriced.navigator.walk(unpriced.ground(from, 1), unpriced.ground(to, 1)) != std::nullopt;
      ASSERT_EQ(path.has_value(), joined) << seed;
      if (!path) continue;
      for (int k = 0; k < 25; ++k) EXPECT_GE(clearance_m(*path, level.areas[k]), 0.25F) << seed;
      for (int k = 0; k < 40 && seed % 2 == 0; ++k) {
        const Spot via = random_spot(site, random);
        const std::optional<Path> first = site.navigator.walk(via, from);
        if (!first) continue;
        EXPECT_LE(length_m(site.pack, *path),
                  length_m(site.pack, *first) + length_m(site.pack, site.way(via, to)) + 1e-3);
      }
    }
  }
}

TEST(Ground, HasNoHolesWhereCostsOverlap) {
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed, 0, "slivers");
    Level level = flat(16, 16);
    const auto corner = [&] { return Vec2{random.between(0, 16), random.between(0, 16)}; };
    for (int i = 0; i < 8; ++i)
      level.areas.push_back({Ground::kCost, i % 2 == 0 ? 0.7F : 2, {corner(), corner(), corner()}});
    double twice_area = 0;
    for (const std::vector<Vec3>& polygon : Site(level).navigator.floor_polygons(kMap)) {
      for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3 next = polygon[(i + 1) % polygon.size()];
        twice_area += polygon[i].x * next.z - polygon[i].z * next.x;
      }
    }
    EXPECT_EQ(twice_area / 2, 15.25 * 15.25) << seed;
  }
}

TEST(Walk, RunsAlongCornersInARowEitherWay) {
  Random random(5, 0, "rows");
  Level level = flat(40, 40);
  level.tile_m = 1;
  for (int i = 0; i < 300; ++i) {
    const Vec2 min{static_cast<float>(random.below(40)), static_cast<float>(random.below(40))};
    level.areas.push_back(patch(Ground::kSolid, {min.x + 0.375F, min.z + 0.375F}, {min.x + 0.625F, min.z + 0.625F}));
  }
  Site site(level);
  for (int i = 0; i < 2000; ++i) {
    const Spot one = random_spot(site, random);
    const Spot other = random_spot(site, random);
    EXPECT_NEAR(length_m(site.pack, site.way(one, other)), length_m(site.pack, site.way(other, one)), 1e-3) << i;
  }
}

TEST(Walk, GivesTheSameAnswersInAnyOrderOnAnyThread) {
  for (const int seed : {2, 3}) {
    Site site(random_field(seed));
    Random random(seed, 0, "order");
    std::vector<Spot> spots(40);
    for (Spot& spot : spots) spot = random_spot(site, random);
    const Atlas cold(site.pack);
    const auto answers = [&](bool backwards) {
      Navigator navigator(cold);
      std::vector<std::vector<Spot>> all(spots.size());
      for (std::size_t k = 0; k < spots.size(); ++k) {
        const std::size_t i = backwards ? spots.size() - 1 - k : k;
        for (const PathPoint& point : navigator.path(spots[0], spots[i]).value_or(Path{})) all[i].push_back(point.spot);
      }
      return all;
    };
    auto other = std::async(std::launch::async, answers, true);
    const auto own = answers(false);
    EXPECT_EQ(own, other.get());
  }
}

TEST(Grid4, KeepsToTheAxesWithFewTurns) {
  Level level = flat(20, 20);
  level.tile_m = 1;
  level.areas = {patch(Ground::kSolid, {10, 0}, {11, 15})};
  Site site(level, {.grid4 = true});
  EXPECT_EQ(site.way(at(1.5F, 1.5F), at(8.5F, 12.5F)).size(), 3U);
  const Path round = site.way(at(5.5F, 5.5F), at(15.5F, 5.5F));
  EXPECT_EQ(round.size(), 4U);
  EXPECT_NEAR(length_m(site.pack, round), 30, 1e-3);
  Random random(1, 0, "grid");
  for (int i = 0; i < 200; ++i) {
    const Path path = site.way(site.ground(Vec2{random.between(0, 20), random.between(0, 20)}, 2),
                               site.ground(Vec2{random.between(0, 20), random.between(0, 20)}, 2));
    EXPECT_GE(clearance_m(path, level.areas[0]), 0.25F);
    for (std::size_t k = 1; k < path.size(); ++k) {
      const Vec3 step = path[k].spot.at - path[k - 1].spot.at;
      EXPECT_TRUE((step.x == 0) != (step.z == 0)) << i << ": " << step.x << "," << step.z;
    }
  }
}

TEST(Grid4, TakesTheRoad) {
  Level level = flat(30, 10);
  level.tile_m = 1;
  level.areas = {patch(Ground::kCost, {0, 5}, {30, 6}, 0.5F)};
  const Path path = Site(level, {.grid4 = true}).way(at(1.5F, 2.5F), at(28.5F, 2.5F));
  ASSERT_EQ(path.size(), 4U);
  EXPECT_EQ(path[1].spot, at(1.5F, 5.5F));
}

}  // namespace
}  // namespace burgh::testing
