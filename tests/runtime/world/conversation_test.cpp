#include <array>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "market.hpp"

namespace burgh::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::int64_t kLeaseMs = 300'000;

class Conversations : public ::testing::Test {
 protected:
  [[nodiscard]] burgh_pose pose(const char* id, std::int64_t time_ms) const {
    return world.where(world.find_resident(id), time_ms).pose;
  }
  [[nodiscard]] bool walks(const char* id, std::int64_t time_ms) const {
    return pose(id, time_ms).activity == BURGH_TRAVEL;
  }
  /// Greets her from `south_m` away.
  void stop(const char* id, const char* player, std::int64_t time_ms, float south_m = 2) {
    burgh_spot spot = pose(id, time_ms).spot;
    spot.position.z += south_m;
    world.greet(from(spot, to(world, id, player, time_ms)));
  }

  static TownPack pack() {
    static const TownPack kPack = Market().pack();
    return kPack;
  }
  World world{pack()};
  World untouched{pack()};
  burgh_turn odile = to(world, "odile");
};

TEST_F(Conversations, AReplyHasBeatsLinksOptionsAndEvents) {
  EXPECT_EQ(world.greet(odile).kind, BURGH_REPLY_GREETING);
  const burgh_reply& reply = world.say({.player = "ana"}, "any bread?");
  EXPECT_STREQ(reply.text, "Rye, from the mill.\nMind the crust.");
  EXPECT_STREQ(reply.topic, "bread");
  EXPECT_EQ(reply.match, BURGH_MATCH_EXACT);
  ASSERT_EQ(reply.beat_count, 2);
  EXPECT_STREQ(reply.text + reply.beats[1].start, "Mind the crust.");
  EXPECT_STREQ(reply.beats[1].speaker, "odile");
  ASSERT_EQ(reply.beats[1].tag_count, 2);
  EXPECT_STREQ(reply.beats[1].tags[1], "warm");
  ASSERT_EQ(reply.link_count, 1);
  EXPECT_EQ(std::pair(reply.links[0].start, reply.links[0].end), std::pair(14UL, 18UL));
  EXPECT_THAT(options_of(reply), HasSubstr("bread* "));
  EXPECT_STREQ(world.choose(odile, reply.options[0].id).topic, "mill");

  const burgh_reply& miss = world.say(odile, "xyzzy");
  ASSERT_EQ(miss.event_count, 1);
  EXPECT_STREQ(miss.events[0].type, "miss");
  EXPECT_STREQ(miss.events[0].fields[0].text, "unknown");
}

TEST_F(Conversations, NeedsSomeoneToTalkTo) {
  EXPECT_EQ(result_of([&] { world.say({.player = "ana"}, "bread"); }), BURGH_ERROR_STATE);
  EXPECT_STREQ(world.say(odile, "bread").topic, "bread");
  EXPECT_EQ(world.talking_to("ana").value_or(burgh_resident{}).slot, odile.resident.slot);
  EXPECT_FALSE(world.say(odile, "bye").open);
  EXPECT_FALSE(world.talking_to("ana"));
  EXPECT_EQ(result_of([&] { world.say({.player = "ana"}, "bread"); }), BURGH_ERROR_STATE);
}

TEST_F(Conversations, RefusesBadArgumentsAndChangesNothing) {
  const burgh_reply* reply = nullptr;
  EXPECT_EQ(burgh_greet(world.handle(), &odile, &reply), BURGH_ERROR_ARGUMENT) << "its size is 0";
  EXPECT_EQ(burgh_greet(world.handle(), nullptr, &reply), BURGH_ERROR_ARGUMENT);
  for (const std::string& player : {std::string(), std::string("\xff"), std::string(256, 'a')}) {
    EXPECT_EQ(result_of([&] { world.greet(to(world, "odile", player.c_str())); }), BURGH_ERROR_ARGUMENT);
  }
  EXPECT_EQ(result_of([&] { world.greet({.player = "ana", .resident = {1, 2}}); }), BURGH_ERROR_HANDLE);
  EXPECT_EQ(result_of([&] { world.set_flag("ana", "told", NAN, 0); }), BURGH_ERROR_ARGUMENT);
  odile.name = "Ana";
  EXPECT_EQ(result_of([&] { world.cue(odile, "wedding"); }), BURGH_ERROR_NOT_FOUND);
  EXPECT_EQ(result_of([&] { world.settle(odile, true); }), BURGH_ERROR_STATE);
  EXPECT_EQ(world.save(), untouched.save());
}

TEST_F(Conversations, RefusesALineOfOverAThousandCharacters) {
  std::string line = "bread ";
  for (int i = 0; i < 994; ++i) line += "é";
  EXPECT_EQ(world.say(odile, line).kind, BURGH_REPLY_ANSWER);
  EXPECT_EQ(world.say(odile, line + "é").kind, BURGH_REPLY_REFUSED);
  EXPECT_EQ(world.say(odile, line + std::string(1'000'000, ' ')).kind, BURGH_REPLY_REFUSED);
}

TEST_F(Conversations, TakesTheGamesValuesNameAndCues) {
  odile.user = &world;
  odile.game_value = [](void* user, const char* player, const char* name) {
    EXPECT_EQ(result_of([&] { static_cast<World*>(user)->forget_player(player, 0); }), BURGH_ERROR_STATE);
    EXPECT_EQ(result_of([&] { static_cast<World*>(user)->drop_caches(); }), BURGH_ERROR_STATE);
    return text(player) == "ana" && text(name) == "gold" ? 12.0 : 0.0;
  };
  odile.name = "Ana";
  EXPECT_STREQ(world.greet(odile).text, "Morning, stranger.");
  EXPECT_STREQ(world.say(odile, "purse").text, "You have 12.");
  EXPECT_STREQ(world.say(odile, "ana").text, "Well met, Ana.");
  const std::array<burgh_field, 2> gift{{{"item", "roses"}, {"count", nullptr, 3}}};
  EXPECT_STREQ(world.cue(from(on_ground(90, 50), odile), "present", gift).text, "3 roses, for me?");
}

TEST_F(Conversations, AnExchangeActsOnlyWhenConfirmedAndOnce) {
  EXPECT_STREQ(world.say(odile, "eggs").events[0].type, "exchange");
  world.settle(odile, false);
  EXPECT_EQ(world.read_flag("ana", "traded", 0), 0);
  world.say(odile, "eggs");
  world.settle({.player = "ana"}, true);
  EXPECT_EQ(result_of([&] { world.settle(odile, true); }), BURGH_ERROR_STATE);
  EXPECT_EQ(world.read_flag("ana", "traded", 0), 1);
}

TEST_F(Conversations, ReachIsSixMetresToBeginAndTwentyFiveToGoOn) {
  const auto greet = [&](burgh_spot spot) { return result_of([&] { world.greet(from(spot, odile)); }); };
  const auto say = [&](burgh_spot spot) { return result_of([&] { world.say(from(spot, odile), "bread"); }); };
  EXPECT_EQ(greet(on_ground(16.1F, 10)), BURGH_ERROR_OUT_OF_REACH);
  EXPECT_EQ(say(on_ground(16.1F, 10)), BURGH_ERROR_OUT_OF_REACH);
  EXPECT_EQ(greet(on_ground(10, 10, 1)), BURGH_ERROR_OUT_OF_REACH);
  EXPECT_EQ(greet({{10, 7, 10}, 0}), BURGH_ERROR_OUT_OF_REACH);
  EXPECT_FALSE(has_met(world, "odile"));
  EXPECT_EQ(greet(on_ground(16, 10)), BURGH_OK);
  EXPECT_EQ(say(on_ground(35.1F, 10)), BURGH_ERROR_OUT_OF_REACH);
  EXPECT_EQ(say(on_ground(35, 10)), BURGH_OK);
}

TEST_F(Conversations, ReachIsToWhereSheIsNow) {
  const auto greet = [&](burgh_turn turn) { return result_of([&] { world.greet(turn); }); };
  EXPECT_EQ(greet(from(on_ground(10, 10), to(world, "miller", "ana", at(13)))), BURGH_ERROR_OUT_OF_REACH);
  EXPECT_EQ(greet(from(on_ground(90, 10), to(world, "miller", "ana", at(13)))), BURGH_OK);
  world.leave("ana", at(13));
  EXPECT_EQ(greet(from(on_ground(90, 10), to(world, "miller", "ana", at(22)))), BURGH_ERROR_OUT_OF_REACH);
  EXPECT_EQ(greet(to(world, "miller", "ana", at(22))), BURGH_OK);
}

TEST_F(Conversations, AWalkerStopsTurnsAndGoesOnFromThatSpot) {
  std::int64_t now_ms = 10'000;
  std::int64_t lag_ms = 0;
  for (const std::string ending : {"bye", "shoo", "leave", "another", "forget"}) {
    SCOPED_TRACE(ending);
    ASSERT_TRUE(walks("guard", now_ms));
    const burgh_spot spot = pose("guard", now_ms).spot;
    stop("guard", "ana", now_ms);
    now_ms += 20'000;
    lag_ms += 20'000;
    EXPECT_LT(metres(pose("guard", now_ms).spot.position, spot.position), 0.001);
    EXPECT_NEAR(pose("guard", now_ms).yaw, 0, 0.01);
    if (ending == "leave") {
      world.leave("ana", now_ms);
    } else if (ending == "forget") {
      world.forget_player("ana", now_ms);
    } else {
      world.say(to(world, ending == "another" ? "odile" : "guard", "ana", now_ms), ending);
    }
    now_ms += 1'000;
    const burgh_pose behind = untouched.where(world.find_resident("guard"), now_ms - lag_ms).pose;
    EXPECT_LT(metres(pose("guard", now_ms).spot.position, behind.spot.position), 0.001);
  }
}

TEST_F(Conversations, EachLineRenewsTheLease) {
  stop("guard", "ana", 10'000);
  EXPECT_FALSE(walks("guard", 10'000 + kLeaseMs - 1));
  EXPECT_TRUE(walks("guard", 10'000 + kLeaseMs));
  world.say(to(world, "guard", "ana", 100'000), "bread");
  EXPECT_FALSE(walks("guard", 100'000 + kLeaseMs - 1));
  EXPECT_TRUE(walks("guard", 100'000 + kLeaseMs));

  const std::int64_t late_ms = 110'000 + kLeaseMs;
  world.say(from(pose("guard", 10'000).spot, to(world, "guard", "ana", late_ms)), "bread");
  EXPECT_FALSE(walks("guard", late_ms + 1));
}

TEST_F(Conversations, WithNoPositionOrFromAfarSheWalksOn) {
  world.greet(to(world, "guard", "ana", 10'000));
  world.cue(from(on_ground(90, 5), to(world, "guard", "bo", 10'000)), "present");
  EXPECT_EQ(pose("guard", 20'000), untouched.where(world.find_resident("guard"), 20'000).pose);
}

TEST_F(Conversations, SheWaitsForTheLastOfTwoPlayers) {
  stop("guard", "ana", 10'000);
  world.say(to(world, "guard", "ana", 10'000), "buy");
  stop("guard", "bo", 20'000, -2);
  EXPECT_NEAR(std::abs(pose("guard", 25'000).yaw), std::numbers::pi, 0.01);
  EXPECT_EQ(world.say(to(world, "guard", "bo", 30'000), "yes").kind, BURGH_REPLY_UNKNOWN);
  world.leave("bo", 40'000);
  EXPECT_NEAR(pose("guard", 45'000).yaw, 0, 0.01);
  EXPECT_FALSE(walks("guard", 10'000 + kLeaseMs - 1));
  EXPECT_TRUE(walks("guard", 10'000 + kLeaseMs));
  EXPECT_STREQ(world.say(to(world, "guard", "ana", 50'000), "yes").text, "Here.");
  world.leave("ana", 60'000);
  EXPECT_TRUE(walks("guard", 60'000));
}

TEST_F(Conversations, SomeoneWhoWasStandingTurnsBack) {
  const burgh_pose before = pose("odile", 0);
  world.greet(from(on_ground(8, 10), odile));
  EXPECT_NEAR(pose("odile", 1'000).yaw, -std::numbers::pi / 2, 0.01);
  world.leave("ana", 2'000);
  EXPECT_EQ(pose("odile", 3'000), before);
}

TEST_F(Conversations, NameplatesKnowWhoIsMetAndWhatIsUnheard) {
  const std::array street{world.find_resident("odile"), world.find_resident("guard")};
  const std::uint32_t all = world.count_unheard(odile, street)[0];
  EXPECT_THAT(world.have_met("ana", street), ElementsAre(false, false));
  EXPECT_TRUE(world.take_changes().empty());
  world.say(odile, "bread");
  EXPECT_THAT(world.have_met("ana", street), ElementsAre(true, false));
  EXPECT_THAT(world.have_met("bo", street), ElementsAre(false, false));
  EXPECT_THAT(world.count_unheard(odile, street), ElementsAre(all, all + 1)) << "the mill has been learned";
  world.say(odile, "mill");
  EXPECT_THAT(world.count_unheard(odile, street), ElementsAre(all - 1, all + 1));
}

TEST_F(Conversations, APassingValueGivesWayToTheLastingOne) {
  world.set_flag("ana", "gold", 5, 0);
  world.add_to_flag("ana", "gold", 2, 0, 100);
  world.add_to_flag("ana", "gold", 1, 0);
  EXPECT_EQ(world.read_flag("ana", "gold", 99), 8);
  EXPECT_EQ(world.read_flag("ana", "gold", 100), 6);
  EXPECT_EQ(world.read_flag("bo", "gold", 0), 0);
}

}  // namespace
}  // namespace burgh::testing
