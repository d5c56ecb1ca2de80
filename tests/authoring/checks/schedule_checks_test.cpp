#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/towns.hpp"

namespace burgh {
namespace {

using Codes = std::vector<std::string>;

testing::CheckedTown check_character(const std::string& yaml) {
  return testing::check_town(R"(
level:
  size_m: [200, 20]
  boxes: [{min: [190, 0, 0], max: [191, 2, 20]}, {min: [20, 0, 12], max: [30, 2, 20]}]
places:
  shop: {at: [5, 5]}
  far: {at: [145, 5]}
  bed: {at: [195, 5]}
)",
                             {{"npcs/ana.yaml", yaml}});
}

TEST(ScheduleChecks, FindsABedBehindAWall) {
  const auto town = check_character("place: shop\nschedule:\n- {at: 6am, place: shop}\n- {at: 10pm, place: bed}\n");
  EXPECT_EQ(town.codes(), (Codes{"unreachable-stop", "unreachable-stop"}));
  EXPECT_NE(town.report().find("npcs/ana.yaml:4:3: error: ana cannot reach \"bed\" from \"shop\""), std::string::npos)
      << town.report();
}

TEST(ScheduleChecks, AStopIsLateOnlyWhenTheWalkDoesNotFit) {
  // 140 m take 100 s, which is an hour and forty minutes of the town's time.
  const auto at = [](const std::string& time) {
    return check_character("place: shop\nschedule:\n- {at: 6am, place: shop}\n- {at: " + time + ", place: far}\n");
  };
  EXPECT_EQ(at("7:41").codes(), Codes{});
  EXPECT_EQ(at("7:39").codes(), Codes{"late-stop"});
  EXPECT_EQ(at("7:39").diagnostics.at(0).where.line, 4);
}

TEST(ScheduleChecks, LooksAcrossMidnightWeekdaysAndLeaving) {
  EXPECT_EQ(check_character("place: shop\nschedule: [{at: '23:30', place: far}, {at: '0:30', place: shop}]").codes(),
            Codes{"late-stop"});
  EXPECT_EQ(check_character("place: shop\nschedule: [{at: 6am}, {at: 7am, place: far, days: sunday}]").codes(),
            Codes{"late-stop"});
  EXPECT_EQ(check_character("place: shop\nschedule: [{at: 6am}, {leave: 7am, place: far}]").codes(), Codes{});
  EXPECT_EQ(check_character("place: shop\nschedule: [{leave: 8am}, {leave: 7am, place: far}]").codes(),
            Codes{"late-stop"});
}

TEST(ScheduleChecks, ReportsItsFaultsBesideThoseOfTheFiles) {
  const auto town = check_character(
      "- {id: a, place: shpo}\n"
      "- {id: b, place: shop, schedule: [{at: 6am}, {at: 7am, place: far}]}\n");
  EXPECT_EQ(town.codes(), (Codes{"unknown-place", "late-stop"}));
}

TEST(ScheduleChecks, AnEssentialCharacterStaysWithinReach) {
  EXPECT_EQ(check_character("place: shop\nessential: true\nschedule: [{at: 6am, place: bed}]").codes(),
            Codes{"essential-out-of-reach"});
}

TEST(ScheduleChecks, WarnsOfAWaypointInAWall) {
  const auto town = check_character("place: shop\nmovement: {kind: patrol, waypoints: [[0, 0], [20, 10], [187, 0]]}");
  EXPECT_EQ(town.codes(), (Codes{"waypoint-off-ground", "waypoint-off-ground"}));
  EXPECT_TRUE(town.bytes);
}

}  // namespace
}  // namespace burgh
