#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/towns.hpp"

namespace burgh {
namespace {

using Lines = std::vector<std::string>;

/// A wall with a door between the street and the shop, and a back door 40 m along it.
testing::CheckedTown town_with(const std::string& door, const std::string& ana,
                               const std::string& back = "open: false") {
  return testing::check_town(R"(
maps:
  main:
    size_m: [20, 50]
    boxes: [{min: [10, 0], max: [10.2, 4]}, {min: [10, 5], max: [10.2, 44]}, {min: [10, 45], max: [10.2, 50]}]
  island: {size_m: [4, 4]}
facts: {flood: 0, rain: 0, water: 0}
places:
  street: [5, 4.5]
  green: [2, 2]
  shop: [15, 4.5]
  tent: {at: [5, 9], exists: not flood}
  hut: {map: island, at: [2, 2]}
doorways:
  back: {at: [10.1, 44.5], in: east, guards_back: true, )" +
                                 back + "}\n  door: {at: [10.1, 4.5], in: east, " + door + "}",
                             {{"npcs/ana.yaml", "tags: staff\nplace: street\n" + ana},
                              {"npcs/bo.yaml", "{place: green, schedule: [{at: 10am}, {at: 4pm, present: false}]}"}});
}

Lines found(const std::string& door, const std::string& ana, const std::string& back = "open: false") {
  Lines lines;
  for (const Diagnostic& each : town_with(door, ana, back).diagnostics) {
    const bool always = each.message.find("always locked") != std::string::npos;
    lines.push_back((each.severity == Severity::kError ? "error " : always ? "always " : "") + each.code);
  }
  return lines;
}

std::string visit(const std::string& from, const std::string& until) {
  return "[{at: " + from + ", place: shop}, {at: " + until + ", place: street}]";
}

const std::string kNineToFive = "schedule: " + visit("9am", "5pm");

std::string variant(const std::string& gate) {
  return "schedules: [{if: " + gate + ", entries: " + visit("9am", "5pm") + "}]";
}

TEST(DoorChecks, TheClockIsReadAtTheMomentOfCrossing) {
  EXPECT_EQ(found("open: time 9am-5pm", kNineToFive), Lines{});
  EXPECT_EQ(found("open: time 8:55-8:57", kNineToFive), Lines{});
  EXPECT_EQ(found("open: time 8:00-8:55", kNineToFive), Lines{"always locked-out"});
  EXPECT_EQ(found("open: time 10am-5pm", kNineToFive), Lines{"late-at-door"});
  EXPECT_EQ(found("open: time 8:55-12:00, guards_back: true", kNineToFive), Lines{"always locked-in"});
}

TEST(DoorChecks, ALockoutOnSomeDaysIsAWarningThatNamesOne) {
  for (const auto& [gate, day] : {std::pair("not sunday", "day 6 (sunday)"), std::pair("not winter", "day 84"),
                                  std::pair("day < 5000", "day 5000")}) {
    const testing::CheckedTown town = town_with(std::string("open: ") + gate, kNineToFive);
    EXPECT_EQ(town.codes(), Lines{"locked-out"});
    EXPECT_TRUE(town.bytes);
    EXPECT_NE(town.report().find(std::string("\"door\" is shut when she reaches it at 08:56 on ") + day),
              std::string::npos)
        << town.report();
  }
  EXPECT_EQ(found("open: not sunday", "schedule: " + visit("9am, days: monday", "5pm")), Lines{});
  EXPECT_EQ(found("open: not winter", "exists: summer\n" + kNineToFive), Lines{});
}

TEST(DoorChecks, KeysAndWaysRoundCount) {
  EXPECT_EQ(found("open: false, keys: staff", kNineToFive), Lines{});
  EXPECT_EQ(found("open: false, keys: ana", kNineToFive), Lines{});
  EXPECT_EQ(found("open: false, keys: ana-1", "count: 2\n" + kNineToFive), Lines{"always locked-out"});
  EXPECT_EQ(found("open: false", kNineToFive, "open: true"), Lines{"late-at-door"});
  EXPECT_EQ(found("open: false", "speed_m_s: 8\n" + kNineToFive, "open: true"), Lines{});
  EXPECT_EQ(found("open: false", "schedule: [{leave: 9am, place: shop}, {at: 5pm}]", "open: true"), Lines{});
}

TEST(DoorChecks, ReasonsAboutTheFactsThatChooseASchedule) {
  EXPECT_EQ(found("open: not flood", kNineToFive), Lines{});
  EXPECT_EQ(found("open: flood", kNineToFive), Lines{"always locked-out"});
  EXPECT_EQ(found("open: not flood", variant("flood")), Lines{"locked-out"});
  EXPECT_EQ(found("open: not flood", variant("rain or flood")), Lines{"locked-out"});
  EXPECT_EQ(found("open: not flood", variant("rain")), Lines{});
  EXPECT_EQ(found("open: flood", variant("flood")), Lines{});
  EXPECT_EQ(found("open: water < 5", variant("water > 2 and water < 5")), Lines{});
  EXPECT_NE(town_with("open: water < 5", variant("water > 2")).report().find("with water = 5"), std::string::npos);
}

TEST(DoorChecks, FollowsHerFromOneScheduleToAnother) {
  EXPECT_EQ(found("open: not flood", "schedules: [{if: flood, entries: [{at: 9am, place: shop}]}]"),
            Lines{"locked-out"});
  EXPECT_EQ(found("open: not night", "schedules: [{if: night, entries: [{at: 9am, place: shop}]}]"),
            Lines{"always locked-out"});
  EXPECT_EQ(found("open: night", "schedules: [{if: night, entries: [{at: 9am, place: shop}]}]"), Lines{});
  EXPECT_EQ(found("open: not flood, guards_back: true",
                  "schedules: [{if: flood, entries: [{at: 9am}]}, {entries: [{at: 9am, place: shop}]}]"),
            Lines{"locked-in"});
}

TEST(DoorChecks, SaysItOnceForAllWhoShareTheEntry) {
  const testing::CheckedTown town =
      town_with("open: not sunday", "id: ana\n" + kNineToFive + "\n---\n[{id: cy, like: ana}, {id: di, like: ana}]");
  EXPECT_EQ(town.codes(), Lines{"locked-out"});
  EXPECT_NE(town.report().find("So too for 2 more"), std::string::npos) << town.report();
}

TEST(DoorChecks, KnowsWhoIsPresent) {
  EXPECT_EQ(found("open: present bo", "schedule: " + visit("11am", "1pm")), Lines{});
  EXPECT_EQ(found("open: present bo", "schedule: " + visit("6pm", "8pm")), Lines{"always locked-out"});
}

TEST(VariantChecks, SheCanGetFromEachScheduleToEveryOtherAndHome) {
  EXPECT_EQ(found("open: true", "schedules: [{if: rain, entries: [{at: 9am, place: hut}]}]"),
            (Lines{"unreachable-variant"}));
  EXPECT_EQ(found("open: true", "schedules: [{if: rain, entries: [{at: 9am, place: shop}, {at: '9:01'}]}]"),
            Lines{"error late-stop"});
  EXPECT_EQ(found("open: true", "home: hut\nschedule: [{at: 9am, place: tent}]"), Lines{"unreachable-home"});
  EXPECT_EQ(found("open: not flood", "home: shop\nschedule: [{at: 9am, place: tent}]"), Lines{"locked-out"});
  EXPECT_EQ(found("open: true", "home: tent\nschedule: [{at: 9am}, {at: 9pm, do: sleep}]"), Lines{"home-gone"});
  EXPECT_EQ(found("open: true", "exists: not flood\nhome: tent\nschedule: [{at: 9am}, {at: 9pm, do: sleep}]"), Lines{});
  EXPECT_EQ(found("open: morning, keys: ana", "essential: true\nhome: shop\nschedule: [{at: 9am, place: tent}]"),
            Lines{"error essential-out-of-reach"});
}

}  // namespace
}  // namespace burgh
