// The first version of a town's files, and of a pack, open in every later release. Never rebuild these fixtures.

#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

void expect_firstmere(World world) {
  ASSERT_EQ(world.describe().resident_count, 5U);
  const burgh_resident odile = world.find_resident("odile");
  EXPECT_EQ(text(world.where(odile, at(12)).place), "bakery");
  EXPECT_EQ(text(world.where(odile, at(12)).outfit), "apron");
  EXPECT_EQ(world.where(odile, at(5.9)).pose.activity, BURGH_TRAVEL);
  EXPECT_GT(world.find_path(world.find_place("cottage"), world.find_place("bakery")).length_m, 25);
  for (const char* mover : {"hen-2", "watch", "idler"}) {
    EXPECT_GT(world.route(world.find_resident(mover), at(9), at(8)).size(), 6U) << mover;
  }

  const burgh_turn turn{.player = "ana", .time_ms = at(12), .resident = odile};
  EXPECT_EQ(world.greet(turn).link_count, 1U);
  EXPECT_EQ(world.say(turn, "any braed?").match, BURGH_MATCH_FUZZY);
  EXPECT_EQ(text(world.say(turn, "yeah").text), "Mind, it is hot.");
  EXPECT_EQ(world.read_flag("ana", "loaves", at(12)), 1);
  EXPECT_EQ(text(world.say(turn, "where is Tobias").events[0].type), "position");

  world.set_fact("rain", 1, at(13));
  EXPECT_EQ(text(world.where(odile, at(14)).place), "vats");
}

TEST(FirstFormats, TheTownFilesStillCompile) {
  expect_firstmere(World(TownPack(check_folder(source_folder() / "tests/fixtures/town-1").pack().bytes())));
}

TEST(FirstFormats, ThePackStillOpens) {
  expect_firstmere(World((source_folder() / "tests/fixtures/town-1.burgh").string()));
}

}  // namespace
}  // namespace burgh::testing
