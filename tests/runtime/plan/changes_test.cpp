// Facts, doors, overrides and newcomers, case by case.

#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

constexpr std::string_view kChangingTown = R"(
maps:
  main: {size_m: [60, 20]}
  cellar: {size_m: [10, 6]}
links:
  hatch: {from: {at: [30, 2]}, to: {map: cellar, at: [1, 1]}, seconds: 2, open: not flood, keys: [cellarer]}
  stairs: {from: {at: [58, 18]}, to: {map: cellar, at: [9, 5]}, seconds: 2, open: unbarred}
places:
  cottage: {at: [2, 10]}
  field: {at: [44, 10]}
  inn: {at: [16, 2]}
  stall: {at: [20, 18], exists: fair}
  vats: {map: cellar, at: [5, 3]}
facts: {rain: 0, flood: 0, unbarred: 0, fair: 0, gold: 0}
)";

constexpr std::string_view kChangingPeople = R"(
- id: farmer
  home: cottage
  schedules:
  - {if: rain, entries: [{at: "08:00", place: inn, do: sit}, {at: "20:00", do: sleep}]}
  - {entries: [{at: "08:00", place: field, do: work}, {at: "20:00", do: sleep}]}
- {id: brewer, home: cottage, schedule: [{at: "08:00", place: vats, do: work}, {at: "20:00", do: sleep}]}
- {id: keyholder, like: brewer, tags: [cellarer]}
- {id: trader, home: cottage, schedule: [{at: "08:00", place: stall, do: work}, {at: "20:00", do: sleep}]}
- id: widow
  home: cottage
  schedules: [{if: not present farmer, entries: [{at: "08:00", place: inn, do: mourn}]}]
- {id: piper, place: inn, exists: fair}
- {id: dog, place: field, movement: {kind: wander, radius_m: 6}}
)";

class Changes : public ::testing::Test {
 protected:
  burgh_status where(const char* id, std::int64_t time_ms) { return world.where(world.find_resident(id), time_ms); }
  std::string_view place(const char* id, std::int64_t time_ms) { return text(where(id, time_ms).place); }
  void order(const char* id, burgh_override wanted, std::int64_t time_ms) {
    world.set_override(world.find_resident(id), wanted, time_ms);
  }

  TownPack pack = make_pack(kChangingTown, {{"npcs/all.yaml", std::string(kChangingPeople)}});
  World world{pack};
  World bare{pack};
};

TEST_F(Changes, SheSetsOffFromWhereSheWasWhenAFactChangesHerSchedule) {
  world.set_fact("rain", 1, at(0), at(12));
  EXPECT_EQ(place("farmer", at(12) - 1), "field");
  EXPECT_EQ(where("farmer", at(12)).pose.activity, BURGH_TRAVEL);
  const double walk_ms = 1000 * std::hypot(28, 8) / 1.4;
  EXPECT_EQ(place("farmer", at(12) + static_cast<std::int64_t>(walk_ms) - 5), "");
  EXPECT_EQ(place("farmer", at(12) + static_cast<std::int64_t>(walk_ms) + 5), "inn");
  EXPECT_EQ(text(where("farmer", at(13, 5000)).doing), "sit");
  EXPECT_EQ(world.read_fact("rain", at(12) - 1), 0);
  EXPECT_EQ(world.read_fact("rain", at(12)), 1);
}

TEST_F(Changes, AFactCanBeSetForAllTime) {
  world.set_fact("rain", 1, 0, BURGH_ALWAYS);
  EXPECT_EQ(place("farmer", at(12, -90'000)), "inn");
}

TEST_F(Changes, TenThousandChangesOfAFactLeaveOthersAndTheSaveAlone) {
  for (int change = 0; change < 10'000; ++change) world.set_fact("rain", change % 2, change * 500LL);
  EXPECT_LT(world.save().size(), 10'000U);
  EXPECT_EQ(place("farmer", at(12, 9)), "inn");
  EXPECT_EQ(where("dog", 4'999'999).pose, bare.where(bare.find_resident("dog"), 4'999'999).pose);
}

TEST_F(Changes, SheWaitsOutsideAShutDoorUnlessSheHasAKey) {
  world.set_fact("flood", 1, at(1));
  for (const std::int64_t day : {0, 1, 900}) {
    const burgh_pose pose = where("brewer", at(12, day)).pose;
    EXPECT_EQ(pose.spot, (burgh_spot{{30, 0, 2}, 0}));
    EXPECT_EQ(pose.activity, BURGH_IDLE);
    EXPECT_EQ(place("keyholder", at(12, day)), "vats");
    EXPECT_EQ(place("brewer", at(23, day)), "cottage");
  }
  world.set_fact("flood", 0, at(12, 900));
  EXPECT_EQ(place("brewer", at(12.2, 900)), "vats");
}

TEST_F(Changes, HavingLeftSheStaysShutOutOfAStopThatLastsForDays) {
  World town(make_pack(kChangingTown, {{"npcs/hermit.yaml", R"(
home: vats
cycle: [[{at: "08:00", place: field}, {at: "20:00"}], off, off, off, off, off]
)"}}));
  town.set_fact("flood", 1, at(12, 2));
  const burgh_resident hermit = town.resident_at(0);
  EXPECT_EQ(text(town.where(hermit, at(12, 5)).place), "vats");
  for (const std::int64_t day : {7, 9, 11, 605}) {
    EXPECT_EQ(town.where(hermit, at(12, day)).pose.spot, (burgh_spot{{58, 0, 18}, 0})) << day;
  }
}

TEST_F(Changes, SheGoesRoundAShutDoor) {
  world.set_fact("flood", 1, at(1));
  world.set_fact("unbarred", 1, at(1));
  EXPECT_EQ(where("brewer", at(8)).pose.activity, BURGH_TRAVEL);
  EXPECT_EQ(place("brewer", at(9)), "vats");
}

TEST_F(Changes, TheWayBackStaysOpen) {
  world.set_fact("flood", 1, at(12));
  EXPECT_FALSE(world.link_is_open("hatch", at(13)));
  EXPECT_EQ(place("brewer", at(13)), "vats");
  EXPECT_EQ(place("brewer", at(20)), "cottage");
}

TEST_F(Changes, GatesDecideWhoAndWhatExists) {
  world.set_fact("fair", 1, at(0), at(12));
  EXPECT_FALSE(world.place_exists("stall", at(10)));
  EXPECT_FALSE(where("piper", at(10)).pose.present);
  EXPECT_EQ(place("trader", at(10)), "cottage");
  EXPECT_EQ(world.next_change(world.find_resident("piper"), at(10)), at(12));
  EXPECT_TRUE(where("piper", at(12)).pose.present);
  EXPECT_EQ(place("trader", at(13)), "stall");
}

TEST_F(Changes, GatesKnowWhoIsAbsent) {
  EXPECT_EQ(place("widow", at(13)), "cottage");
  order("farmer", {.order = BURGH_ORDER_ABSENT}, at(12));
  EXPECT_FALSE(where("farmer", at(12, 4000)).pose.present);
  EXPECT_EQ(world.next_change(world.find_resident("farmer"), at(12, 4000)), BURGH_NEVER);
  EXPECT_EQ(text(where("widow", at(13)).doing), "mourn");
  EXPECT_EQ(text(where("widow", at(13, 4000)).doing), "mourn");
}

TEST_F(Changes, SheIsPutSentAndHeldUntilReleased) {
  const float yaw = 1;
  order("farmer", {.order = BURGH_ORDER_PUT, .place = "inn", .yaw = &yaw, .doing = "sing"}, at(9));
  EXPECT_EQ(place("farmer", at(9)), "inn");
  EXPECT_EQ(text(where("farmer", at(23)).doing), "sing");
  EXPECT_EQ(where("farmer", at(23)).pose.yaw, yaw);

  order("farmer", {.order = BURGH_ORDER_SEND, .place = "vats"}, at(10, 1));
  EXPECT_EQ(where("farmer", at(10.1, 1)).pose.activity, BURGH_TRAVEL);
  EXPECT_EQ(place("farmer", at(3, 700)), "vats");

  order("farmer", {.order = BURGH_ORDER_RELEASE}, at(12, 700));
  const burgh_spot on_the_way = where("farmer", at(12.15, 700)).pose.spot;
  order("farmer", {.order = BURGH_ORDER_HOLD}, at(12.15, 700));
  EXPECT_EQ(where("farmer", at(18, 700)).pose.spot, on_the_way);
  order("farmer", {.order = BURGH_ORDER_RELEASE}, at(18, 700));
  EXPECT_EQ(place("farmer", at(19, 700)), "field");
}

TEST_F(Changes, ACompanionWalksBackFromWhereverSheWasLeft) {
  burgh_spot spot{};
  for (int frame = 0; frame <= 600; ++frame) {
    spot = {{static_cast<float>(frame) * -0.01F, 1, 10}, 0};
    order("farmer", {.order = BURGH_ORDER_TAKE, .spot = spot}, at(9) + frame * 16LL);
  }
  EXPECT_LT(world.save().size(), 600U);
  order("farmer", {.order = BURGH_ORDER_RELEASE}, at(10));
  EXPECT_EQ(where("farmer", at(10)).pose.spot, spot);
  EXPECT_NEAR(metres(where("farmer", at(10) + 1000).pose.spot.position, spot.position), 1.4, 0.01);
  EXPECT_EQ(place("farmer", at(11)), "field");
}

TEST_F(Changes, AnOverrideCanBeInOnePlayersViewAlone) {
  order("farmer", {.order = BURGH_ORDER_ABSENT, .player = "ana"}, at(9));
  for (const char* viewer : {"ana", "bo", "ana", static_cast<const char*>(nullptr)}) {
    world.view_as(viewer);
    EXPECT_EQ(where("farmer", at(12)).pose.present, text(viewer) != "ana");
    EXPECT_EQ(place("widow", at(12)), text(viewer) == "ana" ? "inn" : "cottage");
  }
  order("farmer", {.order = BURGH_ORDER_SEND, .place = "inn"}, at(13));
  order("farmer", {.order = BURGH_ORDER_RELEASE, .player = "ana"}, at(14));
  world.view_as("ana");
  EXPECT_EQ(place("farmer", at(14) - 1), "");
  EXPECT_EQ(where("farmer", at(14)).pose.spot, world.find_place("field"));
  EXPECT_EQ(place("farmer", at(15)), "inn");
}

TEST_F(Changes, TheGameAddsAndRemovesResidents) {
  const std::uint32_t natives = world.describe().resident_count;
  const burgh_spot kennel = on_ground(8, 8);
  const burgh_resident hand = world.add_resident({.id = "hand", .name = "Hob", .archetype = "farmer"});
  const burgh_resident pup = world.add_resident({.id = "pup", .archetype = "dog", .spot = &kennel});
  EXPECT_EQ(text(world.where(hand, at(12)).place), "field");
  EXPECT_EQ(text(world.describe(hand).name), "Hob");
  EXPECT_EQ(world.residents_near(kennel, 6, at(12)).back().slot, pup.slot);
  EXPECT_THROW(world.add_resident({.id = "pup", .archetype = "dog"}), Exception);
  EXPECT_THROW(world.add_resident({.id = "x", .archetype = "farmer", .spot = &kennel}), Exception);
  EXPECT_THROW(world.remove_resident(world.find_resident("dog")), Exception);

  const burgh_pose pose = world.where(pup, at(12)).pose;
  world.remove_resident(hand);
  EXPECT_THROW(std::ignore = world.where(hand, 0), Exception);
  EXPECT_EQ(world.where(pup, at(12)).pose, pose);
  bare.load(world.save());
  EXPECT_EQ(bare.describe().resident_count, natives + 1);
  EXPECT_EQ(bare.where(bare.find_resident("pup"), at(12)).pose, pose);
}

TEST_F(Changes, BadArgumentsChangeNothing) {
  const std::vector<std::byte> before = world.save();
  EXPECT_THROW(world.set_fact("snow", 1, 0), Exception);
  EXPECT_THROW(world.set_fact("rain", NAN, 0), Exception);
  EXPECT_THROW(order("farmer", {.order = BURGH_ORDER_PUT, .spot = on_ground(-9, 0)}, 0), Exception);
  EXPECT_THROW(order("farmer", {.order = BURGH_ORDER_SEND, .place = "moon"}, 0), Exception);
  EXPECT_THROW(order("farmer", {.order = static_cast<std::uint8_t>(7)}, 0), Exception);
  EXPECT_EQ(burgh_set_override(world.handle(), world.resident_at(0), nullptr, 0, 0), BURGH_ERROR_ARGUMENT);
  EXPECT_EQ(world.save(), before);
}

}  // namespace
}  // namespace burgh::testing
