#include <numbers>

#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

/// One character in a street whose places are 14 m, or ten seconds, apart.
class Ana {
 public:
  explicit Ana(const std::string& yaml, const std::string& more_town = "")
      : world(make_pack("level: {size_m: [60, 20]}\n"
                        "places: {home: {at: [5, 5]}, shop: {at: [19, 5]}, inn: {at: [33, 5], facing: north}}\n" +
                            more_town,
                        {{"npcs/ana.yaml", "place: shop\nhome: home\n" + yaml}})) {}

  burgh_status operator()(std::int64_t time_ms) const { return world.where(handle, time_ms); }
  [[nodiscard]] std::string_view place(std::int64_t time_ms) const { return text((*this)(time_ms).place); }

  World world;
  burgh_resident handle = world.find_resident("ana");
};

constexpr const char* kWorkingDay =
    "schedule: [{at: 6am, place: shop, do: work}, {at: 10pm, place: home, do: sleep}]\n";

TEST(Schedule, SheLeavesJustEarlyEnough) {
  const Ana ana(kWorkingDay);
  EXPECT_EQ(ana.place(at(6) - 10'010), "home");
  EXPECT_EQ(ana(at(6) - 5'000).pose.activity, BURGH_TRAVEL);
  EXPECT_NEAR(ana(at(6) - 5'000).pose.spot.position.x, 12, 0.01);
  EXPECT_NEAR(ana(at(6) - 5'000).pose.yaw, std::numbers::pi / 2, 1e-5);
  EXPECT_EQ(ana(at(6) - 1).place, nullptr);
  EXPECT_EQ(ana.place(at(6)), "shop");
  EXPECT_EQ(text(ana(at(6)).doing), "work");
  EXPECT_EQ(text(ana(at(1, -400)).doing), "sleep");
}

TEST(Schedule, LeaveIsWhenSheSetsOff) {
  const Ana ana("schedule: [{at: 6am, place: shop}, {leave: 6pm, place: inn}]");
  EXPECT_EQ(ana.place(at(18) - 1), "shop");
  EXPECT_EQ(ana(at(18)).pose.activity, BURGH_TRAVEL);
  EXPECT_EQ(ana.place(at(18) + 10'010), "inn");
  EXPECT_NEAR(std::abs(ana(at(19)).pose.yaw), std::numbers::pi, 1e-5);
}

TEST(Schedule, APointIsNoPlace) {
  const Ana ana("schedule: [{at: 6am, place: [40, 10]}]");
  EXPECT_EQ(ana(0).pose.activity, BURGH_IDLE);
  EXPECT_EQ(ana(0).place, nullptr);
  EXPECT_EQ(ana.world.describe(ana.handle).spot, ana.world.find_place("shop"));
  EXPECT_EQ(ana.world.next_change(ana.handle, 0), BURGH_NEVER);
}

TEST(Schedule, ACycleRepeatsWithItsDaysOffAndWeekdays) {
  const Ana ana(
      "cycle:\n- [{at: 6am, place: shop, do: work}, {at: 6pm, place: inn, days: [thursday]}]\n"
      "- [{at: 9am, place: inn}]\n- off\n");
  EXPECT_EQ(ana.place(at(20, 0)), "shop");
  EXPECT_EQ(ana.place(at(8, 1)), "shop");
  EXPECT_EQ(ana.place(at(12, 1)), "inn");
  EXPECT_EQ(ana.place(at(12, 2)), "home");
  EXPECT_TRUE(ana(at(12, 2)).off_duty);
  EXPECT_EQ(ana.place(at(20, 3)), "inn");
  EXPECT_EQ(ana.place(at(12, -1)), "home");
}

TEST(Schedule, ALateBedtimeBelongsToItsEvening) {
  const Ana ana("cycle:\n- [{at: 6am, place: shop}, {at: 1am, place: inn}]\n- [{at: 6am, place: home}]\n",
                "clock: {day_starts: 4am}");
  EXPECT_EQ(ana.place(at(2, 0)), "home");
  EXPECT_EQ(ana.place(at(0.5, 1)), "shop");
  EXPECT_EQ(ana.place(at(2, 1)), "inn");
}

TEST(Schedule, BeingAwayBeatsKeepalive) {
  const Ana ana("keepalive: true\nschedule: [{at: 6am, place: shop}, {at: 6pm, place: inn, present: false}]");
  EXPECT_TRUE(ana(at(18) - 1).pose.present && ana(at(18) - 1).keepalive);
  EXPECT_FALSE(ana(at(18)).pose.present || ana(at(18)).keepalive);
  EXPECT_TRUE(ana(at(6) - 1).pose.present);
  EXPECT_TRUE(ana.world.residents_near(on_ground(33, 5), 3, at(20)).empty());
}

TEST(Schedule, OutfitAndProfileLookBack) {
  const Ana ana(
      "outfit: own\nprofile: plain\ncycle:\n- [{at: 6am, outfit: apron}, {at: noon}]\n"
      "- {outfit: sunday, entries: [{at: 6am, profile: merry}]}\n- [{at: 6am}]\n");
  EXPECT_EQ(text(ana(at(5, 0)).outfit), "own");
  EXPECT_EQ(text(ana(at(13, 0)).outfit), "apron");
  EXPECT_EQ(text(ana(at(1, 1)).outfit), "sunday");
  EXPECT_EQ(text(ana(at(7, 1)).profile), "merry");
  EXPECT_EQ(text(ana(at(7, 2)).outfit), "sunday");
  EXPECT_EQ(text(ana(at(7, 2)).profile), "plain");
  EXPECT_EQ(text(ana(at(1, 3)).outfit), "own");
  EXPECT_EQ(ana.world.next_change(ana.handle, at(7, 0)), at(0, 1));
}

TEST(Schedule, DutyFollowsWorkOrHours) {
  const Ana worker(kWorkingDay);
  EXPECT_FALSE(worker(at(12)).off_duty);
  EXPECT_TRUE(worker(at(23)).off_duty);
  const Ana keeper("hours: 22:00-02:00\n");
  EXPECT_FALSE(keeper(at(1)).off_duty);
  EXPECT_TRUE(keeper(at(2)).off_duty);
  EXPECT_EQ(keeper.world.next_change(keeper.handle, at(3)), at(22));
  EXPECT_FALSE(Ana(std::string(kWorkingDay) + "essential: true")(at(23)).off_duty);
  EXPECT_FALSE(Ana("")(at(23)).off_duty);
}

TEST(Schedule, TwoEntriesAtOnePlaceRestartNothing) {
  const std::string wander = "movement: {kind: wander, radius_m: 4, pause_s: 1}\n";
  const Ana once(wander + "schedule: [{at: 6am}, {at: 10pm, do: sleep}]");
  const Ana twice(wander + "schedule: [{at: 6am}, {at: noon, do: sweep}, {at: 10pm, do: sleep}]");
  for (std::int64_t time_ms = at(6); time_ms < at(22); time_ms += 997) {
    ASSERT_LT(metres(once(time_ms).pose.spot.position, twice(time_ms).pose.spot.position), 1e-4) << time_ms;
  }
  EXPECT_EQ(text(twice(at(12)).doing), "sweep");
}

}  // namespace
}  // namespace burgh::testing
