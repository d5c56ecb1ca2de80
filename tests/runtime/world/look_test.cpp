#include <algorithm>
#include <map>
#include <set>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"
#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

using ::testing::Contains;
using ::testing::Not;

const TownPack& looked_at_town() {
  static const TownPack pack = make_pack(R"(
maps:
  main: {size_m: [900, 60], boxes: [{min: [250, 0, 0], max: [254, 3, 40]}]}
  cellar: {size_m: [8, 6]}
links:
  hatch: {from: {map: main, at: [300, 50]}, to: {map: cellar, at: [1, 1]}, seconds: 2}
facts: {rain: 0}
places:
  mill: {at: [200, 20]}
  inn: {at: [330, 10]}
  far: {at: [560, 30]}
  vats: {map: cellar, at: [5, 4]}
)",
                                         {{"npcs/people.yaml", R"(
- {id: statue, place: [700, 30], animations: {idle: Pose}}
- {id: goose, count: 4, place: [240, 50], movement: {kind: wander, radius_m: 9, speed_m_s: 1, pause_s: 4}}
- {id: gnat, place: [600, 30], movement: {kind: wander, radius_m: 1.5, speed_m_s: 2, pause_s: 0}}
- {id: guard, place: [440, 10], movement: {kind: patrol, waypoints: [[0, 0], [30, 0], [30, 40]], pause_s: 3}}
- {id: idler, count: 3, place: inn, movement: {kind: free}}
- id: miller
  schedule:
    - {at: "06:00", place: mill, outfit: apron}
    - {at: "12:00", place: vats}
    - {at: "15:00", place: inn, outfit: coat}
    - {at: "22:00", place: mill, present: false}
- id: carter
  place: inn
  schedules:
    - {if: rain, entries: [{at: "00:00", place: far}]}
    - entries: [{at: "08:00", place: inn}, {at: "20:00", place: mill}]
)"}});
  return pack;
}

std::set<std::string> ids_near(const World& world, float x, float z, float radius_m, std::int64_t time_ms) {
  std::set<std::string> ids;
  for (const burgh_sighting& seen : world.look(on_ground(x, z), radius_m, time_ms)) {
    ids.insert(world.describe(seen.resident).id);
  }
  return ids;
}

/// All that a stamp vouches for.
std::string told_of(const World& world, const burgh_sighting& seen, std::size_t index) {
  std::ostringstream out;
  const burgh_status status = world.where(seen.resident, seen.time_ms);
  out << world.describe(seen.resident).id << seen.talking << seen.leaves << text(status.outfit) << text(status.place)
      << text(status.doing) << int{status.pose.activity} << status.pose.yaw;
  for (const burgh_waypoint& point : world.sighted_route(index)) out << " " << point.time_ms << point.spot;
  return out.str();
}

void expect_true_route(const World& world, const burgh_sighting& seen, std::size_t index, std::int64_t now_ms) {
  const std::vector<burgh_waypoint> route = world.sighted_route(index);
  ASSERT_GE(route.size(), 2);
  ASSERT_LE(route.size(), seen.talking ? 2 : 36);
  EXPECT_LE(route[0].time_ms, seen.time_ms);
  EXPECT_GT(route[1].time_ms, seen.time_ms);
  EXPECT_TRUE(route.back().time_ms >= now_ms + 90'000 || route.size() == 36 || seen.leaves || seen.talking);
  EXPECT_EQ(metres(seen.position, world.where(seen.resident, seen.time_ms).pose.spot.position), 0);
  for (std::size_t i = 1; i < route.size(); ++i) {
    const std::int64_t from_ms = route[i - 1].time_ms;
    const std::int64_t time_ms = (std::max(from_ms, seen.time_ms) + route[i].time_ms) / 2;
    const float share = static_cast<float>(time_ms - from_ms) / static_cast<float>(route[i].time_ms - from_ms);
    const burgh_vec3 a = route[i - 1].spot.position;
    const burgh_vec3 b = route[i].spot.position;
    const burgh_pose pose = world.where(seen.resident, time_ms).pose;
    EXPECT_TRUE(pose.present && pose.spot.map == route[0].spot.map);
    EXPECT_LT(metres(pose.spot.position, {a.x + (b.x - a.x) * share, a.y, a.z + (b.z - a.z) * share}), 0.01);
  }
}

/// Does something that takes someone off her plan.
void meddle(World& world, Random& random, std::int64_t now_ms) {
  const burgh_resident resident =
      world.resident_at(static_cast<std::uint32_t>(random.below(world.describe().resident_count)));
  const burgh_spot spot = on_ground(random.between(260, 890), random.between(5, 55));
  const std::int64_t from_ms = now_ms + random.below(2) * random.below(200'000);
  switch (random.below(8)) {
    case 0:
      return world.set_fact("rain", static_cast<double>(random.below(2)), now_ms, from_ms);
    case 1:
      return world.set_override(resident, {.order = BURGH_ORDER_PUT, .spot = spot}, now_ms, from_ms);
    case 2:
      return world.set_override(resident, {.order = BURGH_ORDER_SEND, .spot = spot}, now_ms, from_ms);
    case 3:
      if (world.describe().resident_count > 13) return world.remove_resident(world.resident_at(12));
      world.add_resident({.id = ("new" + std::to_string(now_ms)).c_str(), .archetype = "goose", .spot = &spot});
      return;
    case 4:
      if (resident.slot == world.find_resident("carter").slot) return;
      return world.set_override(resident, {.order = BURGH_ORDER_FOLLOW, .leader = world.find_resident("carter")},
                                now_ms);
    default:
      return world.set_override(resident, {.order = BURGH_ORDER_RELEASE}, now_ms);
  }
}

TEST(Look, AWarmWorldTellsWhatAColdOneDoesAndItIsTrue) {
  World warm(looked_at_town());
  Random random(1, 0, "look");
  std::map<std::uint64_t, std::string> by_stamp;
  std::size_t repeats = 0;
  for (std::int64_t now_ms = at(4); now_ms < at(4, 2); now_ms += random.below(9000)) {
    if (now_ms > at(4, 1) && random.below(6) == 0) meddle(warm, random, now_ms);
    const burgh_spot centre =
        random.below(8) == 0 ? on_ground(4, 4, 1) : on_ground(random.between(150, 750), random.between(0, 60));
    const float radius_m = random.between(0, 100);
    World cold(looked_at_town());
    cold.load(warm.save());
    const std::vector<burgh_sighting> seen = warm.look(centre, radius_m, now_ms);
    const std::vector<burgh_sighting> expected = cold.look(centre, radius_m, now_ms);
    ASSERT_EQ(seen.size(), expected.size()) << now_ms;
    std::map<std::uint32_t, std::int64_t> listed;
    for (std::size_t i = 0; i < seen.size(); ++i) {
      const std::string told = told_of(warm, seen[i], i);
      ASSERT_EQ(told, told_of(cold, expected[i], i)) << now_ms;
      repeats += by_stamp.count(seen[i].stamp);
      ASSERT_EQ(by_stamp.emplace(seen[i].stamp, told).first->second, told);
      expect_true_route(warm, seen[i], i, now_ms);
      listed[seen[i].resident.slot] = seen[i].time_ms;
    }
    for (const burgh_resident resident : cold.residents_near(centre, radius_m, now_ms, 90'000)) {
      if (text(cold.describe(resident).id) == "gnat") continue;  // Her route ends sooner.
      EXPECT_TRUE(listed.contains(resident.slot)) << cold.describe(resident).id << " at " << now_ms;
    }
    for (const burgh_resident resident : cold.residents_near(centre, radius_m, now_ms)) {
      EXPECT_EQ(listed[resident.slot], now_ms);
    }
  }
  EXPECT_GT(repeats, 50);
}

TEST(Look, WanderersAndPatrolsCountFromTheirPlaceByTwiceTheirRoam) {
  const World world(looked_at_town());
  for (std::int64_t now_ms = 0; now_ms < 300'000; now_ms += 7000) {
    EXPECT_THAT(ids_near(world, 240 + 27.9F, 50, 10, now_ms), Contains("goose-1"));
    EXPECT_THAT(ids_near(world, 240 + 28.1F, 50, 10, now_ms), Not(Contains("goose-1")));
    EXPECT_THAT(ids_near(world, 440 + 109.9F, 10, 10, now_ms), Contains("guard"));
    EXPECT_THAT(ids_near(world, 440 + 110.1F, 10, 10, now_ms), Not(Contains("guard")));
    EXPECT_THAT(ids_near(world, 709.9F, 30, 10, now_ms), Contains("statue"));
    EXPECT_THAT(ids_near(world, 710.1F, 30, 10, now_ms), Not(Contains("statue")));
  }
}

TEST(Look, ABusyRouteIsShortened) {
  const World world(looked_at_town());
  ASSERT_EQ(world.look(on_ground(600, 30), 1, at(9)).size(), 1);
  EXPECT_EQ(world.sighted_route(0).size(), 36);
  EXPECT_LT(world.sighted_route(0).back().time_ms, at(9) + 90'000);
  EXPECT_THROW(std::ignore = world.sighted_route(1), Exception);
}

TEST(Look, TimeMayGoBack) {
  const World world(looked_at_town());
  EXPECT_THAT(ids_near(world, 200, 20, 1, at(7)), Contains("miller"));
  EXPECT_THAT(ids_near(world, 200, 20, 1, at(1)), Not(Contains("miller")));
}

TEST(Look, AnimationsHaveDefaults) {
  const World world(looked_at_town());
  const burgh_resident_info statue = world.describe(world.find_resident("statue"));
  EXPECT_STREQ(statue.walk_animation, "Walk");
  EXPECT_STREQ(statue.idle_animation, "Pose");
}

}  // namespace
}  // namespace burgh::testing
