#include <cstring>
#include <limits>

#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

class Api : public ::testing::Test {
 protected:
  TownPack pack = make_pack(R"(
name: Tarn
maps:
  main: {size_m: [30, 20], boxes: [{min: [20, 0, 0], max: [21, 2, 20]}]}
  loft: {size_m: [6, 6]}
links: {ladder: {from: {at: [2, 2]}, to: {map: loft, at: [1, 1]}, seconds: 3}}
places: {bed: {map: loft, at: [5, 1]}}
)",
                            {{"npcs/ana.yaml", "place: bed\ntags: [tall, kind]\nzones: [attic]"}});
  World town{pack};
  burgh_world world = town.handle();
  burgh_context* context = world.context;
  burgh_resident ana = town.find_resident("ana");
};

TEST_F(Api, DescribesTheTownAndItsPeople) {
  EXPECT_STREQ(town.describe().name, "Tarn");
  const burgh_resident_info info = town.describe(ana);
  ASSERT_EQ(info.tag_count + info.zone_count, 3U);
  EXPECT_STREQ(info.tags[1], "kind");
  EXPECT_STREQ(info.zones[0], "attic");
  EXPECT_STREQ(town.map_id(info.spot.map), "loft");

  const burgh_clock clock = town.read_clock(town.find_time(-1, 22 * 3'600'000));
  EXPECT_EQ(clock.day, -1);
  EXPECT_STREQ(clock.weekday, "sunday");
  EXPECT_TRUE(clock.night);
}

TEST_F(Api, PathsGoThroughLinksOrAreNotFound) {
  const FoundPath path = town.find_path(on_ground(9, 2), town.find_place("bed"));
  ASSERT_EQ(path.points.size(), 4U);
  EXPECT_STREQ(path.points[2].link, "ladder");
  EXPECT_NEAR(path.length_m, 11, 1e-3);
  EXPECT_NEAR(path.duration_ms, 3000 + 11'000 / 1.4, 3);
  EXPECT_FALSE(town.find_path(on_ground(9, 2), on_ground(25, 2)).found);
  EXPECT_FALSE(town.find_path(on_ground(9, 2), on_ground(-5, 2)).found);
}

TEST_F(Api, NearnessStopsAtAMapsEdge) {
  EXPECT_TRUE(town.residents_near(on_ground(5, 1), 100, 0).empty());
  EXPECT_EQ(town.residents_near(on_ground(0, 0, 1), std::numeric_limits<float>::infinity(), 0).size(), 1U);
  EXPECT_TRUE(town.residents_near({{5, 9, 1}, 1}, 5, 0).empty());
}

TEST_F(Api, AStaleHandleIsAnErrorEvenWhenItsSlotIsUsedAgain) {
  burgh_world first{};
  burgh_world second{};
  burgh_town_info info{};
  ASSERT_EQ(burgh_create_world(pack.handle(), &first), BURGH_OK);
  ASSERT_EQ(burgh_destroy_world(first), BURGH_OK);
  EXPECT_EQ(burgh_destroy_world(first), BURGH_ERROR_HANDLE);
  ASSERT_EQ(burgh_create_world(pack.handle(), &second), BURGH_OK);
  EXPECT_EQ(burgh_describe_town(first, &info), BURGH_ERROR_HANDLE);
  EXPECT_EQ(burgh_describe_town({}, &info), BURGH_ERROR_HANDLE);

  ASSERT_EQ(burgh_close_pack(pack.handle()), BURGH_OK);
  EXPECT_EQ(burgh_create_world(pack.handle(), &first), BURGH_ERROR_HANDLE);
  EXPECT_EQ(burgh_describe_town(second, &info), BURGH_OK);

  burgh_status status{};
  for (const burgh_resident stale : {burgh_resident{}, {ana.slot, ana.generation + 1}, {2, ana.generation}}) {
    EXPECT_EQ(burgh_where(world, stale, 0, &status), BURGH_ERROR_HANDLE);
  }
}

TEST_F(Api, ANullPointerOrAWildValueIsAnError) {
  burgh_pack opened{};
  burgh_status status{};
  burgh_path path{};
  const burgh_waypoint* waypoints = nullptr;
  std::size_t count = 0;
  std::int64_t time_ms = 0;
  const burgh_spot spot = on_ground(1, 1);
  for (const burgh_result result : {
           burgh_open_pack(nullptr, "x", &opened),
           burgh_open_pack(context, nullptr, &opened),
           burgh_open_pack_bytes(context, nullptr, 8, &opened),
           burgh_create_world(pack.handle(), nullptr),
           burgh_describe_town(world, nullptr),
           burgh_read_clock(world, 0, nullptr),
           burgh_find_time(world, INT64_MAX, 0, &time_ms),
           burgh_find_time(world, 0, -1, &time_ms),
           burgh_find_resident(world, nullptr, &ana),
           burgh_resident_at(world, 1, &ana),
           burgh_describe_resident(world, ana, nullptr),
           burgh_where(world, ana, 0, nullptr),
           burgh_where(world, ana, INT64_MIN, &status),
           burgh_poses(world, 0, 0, 1, nullptr),
           burgh_poses(world, 0, UINT32_MAX, 2, &status.pose),
           burgh_residents_near(world, spot, 1, 0, 0, nullptr, &count),
           burgh_route(world, ana, 0, -1, &waypoints, &count),
           burgh_route(world, ana, 1, INT64_MAX, &waypoints, &count),
           burgh_next_change(world, ana, 0, nullptr),
           burgh_find_path(world, spot, on_ground(NAN, 1), &path),
           burgh_find_path(world, spot, on_ground(1, 1, 2), &path),
       }) {
    EXPECT_EQ(result, BURGH_ERROR_ARGUMENT);
  }
}

TEST_F(Api, AFailureSaysWhy) {
  EXPECT_EQ(burgh_find_resident(world, "bo", &ana), BURGH_ERROR_NOT_FOUND);
  EXPECT_STREQ(burgh_last_error(context), "the town has no resident \"bo\"");
  const TempFolder folder;
  burgh_pack opened{};
  EXPECT_EQ(burgh_open_pack(context, folder.write("a.burgh", "words").c_str(), &opened), BURGH_ERROR_DAMAGED);
  EXPECT_NE(std::strstr(burgh_last_error(context), "a.burgh: this is not a Burgh pack"), nullptr);
  EXPECT_THROW(static_cast<void>(town.find_place("moon")), Exception);
}

}  // namespace
}  // namespace burgh::testing
