#include <set>

#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

World square(const std::string& boxes, const std::string& yaml) {
  return World(
      make_pack("level: {size_m: [60, 60], boxes: [" + boxes + "]}", {{"npcs/a.yaml", "place: [30, 30]\n" + yaml}}));
}

constexpr const char* kWander = "movement: {kind: wander, radius_m: 14, speed_m_s: 1, pause_s: 4}";
constexpr const char* kPatrol = "movement: {kind: patrol, waypoints: [[0, 0], [12, 0], [12, 8]], pause_s: 3}";
constexpr burgh_vec3 kCentre{30, 0, 30};

TEST(Wander, SheKeepsHerSpeedHerRestsAndHerRadius) {
  World world = square("{min: [33, 0, 20], max: [36, 2, 40]}", kWander);
  const auto route = world.route(world.resident_at(0), -3'600'000, 7'200'000);
  double furthest_m = 0;
  int rests = 0;
  int true_rests = 0;
  for (std::size_t i = 2; i + 1 < route.size(); ++i) {
    const double span_s = static_cast<double>(route[i].time_ms - route[i - 1].time_ms) / 1000;
    const double step_m = metres(route[i - 1].spot.position, route[i].spot.position);
    furthest_m = std::max(furthest_m, metres(route[i].spot.position, kCentre));
    if (step_m == 0) {
      EXPECT_GE(span_s, 4);
      ++rests;
      true_rests += span_s < 4.1 ? 1 : 0;
    } else if (step_m > 0.2) {
      EXPECT_NEAR(step_m / span_s, 0.975, 0.0251);
    }
  }
  EXPECT_LE(furthest_m, 14);
  EXPECT_GT(furthest_m, 13);
  EXPECT_GT(rests, 300);
  EXPECT_GT(true_rests, rests * 8 / 10);
}

TEST(Wander, SheStillWalksInARoomFarSmallerThanHerRadius) {
  World world(make_pack("level: {size_m: [4, 4]}",
                        {{"npcs/a.yaml", "place: [2, 2]\nmovement: {kind: wander, radius_m: 60, pause_s: 2}"}}));
  const auto route = world.route(world.resident_at(0), 0, 1'800'000);
  for (std::size_t i = 1; i < route.size(); ++i) EXPECT_LT(route[i].time_ms - route[i - 1].time_ms, 10'000);
}

TEST(Wander, WithNowhereToGoSheStands) {
  World world(
      make_pack("level: {size_m: [9, 9], boxes: [{min: [1, 0, 0], max: [9, 2, 9]}, {min: [0, 0, 1], max: [1, 2, 9]}]}",
                {{"npcs/a.yaml", std::string("place: [0.5, 0.5]\n") + kWander}}));
  EXPECT_EQ(world.route(world.resident_at(0), 0, 3'600'000).size(), 2U);
}

TEST(Patrol, ItRestsAtEachWaypointInTurnAndGoesRoundWhatBlocksIt) {
  World world = square("{min: [35, 0, 28], max: [37, 2, 31]}", kPatrol);
  const auto route = world.route(world.resident_at(0), 0, 600'000);
  const std::vector<burgh_vec3> corners{kCentre, {42, 0, 30}, {42, 0, 38}};
  std::vector<std::ptrdiff_t> rests;
  for (std::size_t i = 2; i + 1 < route.size(); ++i) {
    const burgh_vec3 here = route[i].spot.position;
    if (metres(route[i - 1].spot.position, here) > 0) continue;
    EXPECT_EQ(route[i].time_ms - route[i - 1].time_ms, 3000);
    rests.push_back(std::ranges::find_if(corners, [&](auto c) { return metres(c, here) == 0; }) - corners.begin());
  }
  ASSERT_GT(rests.size(), 40U);
  for (std::size_t i = 1; i < rests.size(); ++i) EXPECT_EQ(rests[i], (rests[i - 1] + 1) % 3);
  EXPECT_GT(route.size(), 2 * rests.size() + 10);
}

TEST(Patrol, GuardsOnOneBeatAreOutOfStep) {
  World world = square("", std::string("count: 8\n") + kPatrol);
  std::set<std::int64_t> changes;
  for (std::uint32_t index = 0; index < 8; ++index) changes.insert(world.next_change(world.resident_at(index), 0));
  EXPECT_EQ(changes.size(), 8U);
}

TEST(Patrol, AWatchmanPatrolsOnlyAtNight) {
  World world = square("", std::string("schedule: [{at: 6am}, {at: 9pm, ") + kPatrol + "}]");
  EXPECT_EQ(world.route(world.resident_at(0), at(6), at(15)).size(), 2U);
  EXPECT_GT(world.route(world.resident_at(0), at(21), at(9)).size(), 60U);
}

}  // namespace
}  // namespace burgh::testing
