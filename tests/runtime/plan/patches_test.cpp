// Saves and running worlds when the town's files change, and when its clock does.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

struct Edition {
  std::string boxes;
  std::string inn = "inn: {at: [16, 2]}";
  std::string facts = "rain: 0";
  std::string smith = "id: smith";
  std::string others = "- {id: dog, place: forge, movement: {kind: wander, radius_m: 4}}";

  [[nodiscard]] TownPack pack() const {
    return make_pack(
        fmt::format(
            "level: {{size_m: [60, 20], boxes: [{}]}}\nplaces: {{bed: {{at: [2, 10]}}, forge: {{at: [44, 10]}}, "
            "{}}}\nfacts: {{{}}}\n",
            boxes, inn, facts),
        {{"npcs/all.yaml", fmt::format("- {{{}, talk: smith, home: bed, schedule: [{{at: '8:00', place: forge, do: "
                                       "work}}, {{at: '20:00', do: sleep}}]}}\n{}\n",
                                       smith, others)},
         {"talk/smith.talk",
          "== @hello\n- Well?\n- You again.\n  if: met\n\n== buy\n- Sure?\n  ask: nail\n\n"
          "== nail? yes\n- Here.\n  do: set served until day\n\n== nail? no\n- Fine.\n"}});
  }
};

class Patches : public ::testing::Test {
 protected:
  burgh_status where(const char* id, std::int64_t time_ms) { return world.where(world.find_resident(id), time_ms); }
  void order(const char* id, burgh_override wanted) { world.set_override(world.find_resident(id), wanted, at(9)); }
  const burgh_reply& say(std::string_view line, std::int64_t time_ms, const char* id = "smith") {
    burgh_spot beside = where(id, time_ms).pose.spot;
    beside.position.z += 1;
    return world.say({.player = "ana", .time_ms = time_ms, .resident = world.find_resident(id), .position = &beside},
                     line);
  }
  std::vector<std::string> dropped() {
    std::vector<std::string> residents;
    for (const burgh_event& event : world.take_events()) {
      EXPECT_EQ(text(event.type), "deviation_dropped");
      residents.emplace_back(event.fields[0].text);
    }
    return residents;
  }

  World world{Edition{}.pack()};
};

TEST_F(Patches, StateFollowsRenamesAndAConversationGoesOn) {
  order("smith", {.order = BURGH_ORDER_PUT, .place = "inn"});
  say("buy", at(10));
  world.replace_pack(Edition{.inn = "tavern: {at: [20, 4], was: inn}", .smith = "id: farrier, was: smith"}.pack());
  EXPECT_EQ(text(where("farrier", at(23)).place), "tavern");
  EXPECT_EQ(where("farrier", at(23)).pose.spot, world.find_place("tavern"));
  EXPECT_EQ(text(say("yes", at(10.1), "farrier").text), "Here.");
  EXPECT_TRUE(dropped().empty());
}

TEST_F(Patches, StateForAnIdThatIsGoneIsKeptUntilItReturns) {
  order("dog", {.order = BURGH_ORDER_ABSENT});
  world.add_resident({.id = "pup", .archetype = "dog"});
  world.set_fact("rain", 3, at(9));
  world.replace_pack(Edition{.facts = "snow: 0", .others = ""}.pack());
  EXPECT_EQ(dropped(), std::vector<std::string>{"pup"});
  EXPECT_EQ(world.describe().resident_count, 1U);

  const std::vector<std::byte> save = world.save();
  world = World(Edition{}.pack());
  world.load(save);
  EXPECT_FALSE(where("dog", at(12)).pose.present);
  EXPECT_TRUE(where("pup", at(12)).pose.present);
  EXPECT_EQ(world.read_fact("rain", at(12)), 3);
}

TEST_F(Patches, NobodyIsLeftInAWallAndTheDeadStayDead) {
  order("smith", {.order = BURGH_ORDER_PUT, .spot = on_ground(30, 16)});
  order("dog", {.order = BURGH_ORDER_PUT, .spot = on_ground(30, 16), .away = true});
  world.replace_pack(Edition{.boxes = "{min: [28, 0, 14], max: [32, 3, 18]}"}.pack());
  EXPECT_EQ(dropped(), std::vector<std::string>{"smith"});
  EXPECT_EQ(text(where("smith", at(9)).place), "forge");
  EXPECT_FALSE(where("dog", at(12)).pose.present);
}

TEST_F(Patches, AStalePackChangesNothing) {
  EXPECT_EQ(burgh_replace_pack(world.handle(), {}), BURGH_ERROR_HANDLE);
  EXPECT_EQ(text(where("smith", at(9)).place), "forge");
}

using Time = Patches;

TEST_F(Time, NothingRunsOutWhileTheGameIsPaused) {
  say("buy", at(19.4));
  for (int frame = 0; frame < 1000; ++frame) ASSERT_EQ(text(where("smith", at(19.4)).place), "forge");
  EXPECT_EQ(text(say("yes", at(19.4)).text), "Here.");
  EXPECT_EQ(world.read_flag("ana", "served", at(19.4)), 1);
}

TEST_F(Time, AfterAWeekAsleepSheIsAtWorkAndAllHasRunOut) {
  say("buy", at(23));
  say("yes", at(23));
  say("buy", at(23));
  world.set_fact("rain", 1, at(23), at(0, 3));
  EXPECT_EQ(text(where("smith", at(23)).doing), "sleep");
  EXPECT_EQ(text(where("smith", at(10, 7)).doing), "work");
  EXPECT_EQ(world.read_flag("ana", "served", at(10, 7)), 0);
  EXPECT_EQ(world.read_fact("rain", at(10, 7)), 1);
  EXPECT_NE(text(say("yes", at(10, 7)).text), "Here.");
}

TEST_F(Time, AnEarlierSaveBringsBackItsLeasesAndQuestionsAndNothingLater) {
  say("buy", at(19.4));
  const std::vector<std::byte> save = world.save();
  say("no", at(19.5));
  world.leave("ana", at(19.5));
  world.set_override(world.find_resident("smith"), {.order = BURGH_ORDER_ABSENT}, at(22));
  world.load(save);
  EXPECT_EQ(text(where("smith", at(21)).place), "forge");
  EXPECT_TRUE(where("smith", at(23)).pose.present);
  EXPECT_EQ(text(say("yes", at(19.5)).text), "Here.");
}

TEST_F(Time, WithTheClockSetBackChangesLieAheadAgain) {
  say("buy", at(10));
  say("yes", at(10));
  world.set_override(world.find_resident("smith"), {.order = BURGH_ORDER_ABSENT}, at(10, 2));
  EXPECT_EQ(world.read_flag("ana", "served", at(10, 2)), 0);
  EXPECT_EQ(world.read_flag("ana", "served", at(11)), 1);
  EXPECT_EQ(text(say("buy", at(19.4)).text), "Sure?");
  EXPECT_EQ(text(where("smith", at(21)).place), "forge");
  EXPECT_FALSE(where("smith", at(10, 2)).pose.present);
}

}  // namespace
}  // namespace burgh::testing
