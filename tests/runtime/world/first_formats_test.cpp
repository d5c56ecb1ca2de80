// The first version of a town's files, and of a pack, open in every later release. Never rebuild these fixtures.

#include <gtest/gtest.h>

#include "runtime/core/files.hpp"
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

// everything-1 has what Firstmere lacks: a translation, the street, a trail and a lot. Its save has their rows.
void expect_allsorts(World world) {
  const burgh_resident ezra = world.find_resident("ezra");
  const burgh_spot shop = world.find_place("shop");
  world.load(read_file(source_folder() / "tests/fixtures/everything-1.save").value());

  EXPECT_EQ(world.read_flag("ana", "owed", 10'000), 2);
  EXPECT_EQ(world.read_flag("ana", "owed", 600'000), 0);
  EXPECT_EQ(text(world.say({.player = "ana", .time_ms = 10'000}, "touw").text), "Dat had je al.");
  EXPECT_EQ(world.talking_to("ana").value_or(burgh_resident{}).slot, ezra.slot);
  EXPECT_STREQ(world.read_mutes("ana").categories[0], "crier");
  EXPECT_FALSE(world.describe_model(nullptr, 10'000).on);
  EXPECT_EQ(world.read_fact("rain", 19'999) + 2 * world.read_fact("rain", 20'000), 2);

  EXPECT_STREQ(world.describe(world.find_resident("pip")).name, "Pip");
  EXPECT_EQ(world.where(world.find_resident("hen"), 10'000).pose.activity, BURGH_FOLLOW);
  EXPECT_STREQ(world.describe_lot("croft").owner, "ana");
  EXPECT_EQ(world.describe_lot("croft").placed[0].placement->route_count, 1U);
  EXPECT_STREQ(world.list_piles(10'000).at(0).finder, "silas");
  EXPECT_STREQ(world.read_stock("ezra", 600'000).at(0).items[0].id, "lantern");

  const burgh_spot gate = world.find_place("gate");
  std::string heard;
  for (std::int64_t time_ms = 10'000; time_ms < 20'000; time_ms += 500) {
    for (const burgh_speech& speech : world.listen({.player = "bo", .time_ms = time_ms, .position = &gate})) {
      heard += speech.reply->text;
    }
  }
  EXPECT_NE(heard.find("Stop, thief!"), std::string::npos) << heard;
  EXPECT_EQ(world.where(ezra, 10'000).pose.spot, shop);
}

TEST(FirstFormats, ASaveOfEverythingOpensWithTheFilesAndWithTheirPack) {
  expect_allsorts(World(TownPack(check_folder(source_folder() / "tests/fixtures/everything-1").pack().bytes())));
  expect_allsorts(World((source_folder() / "tests/fixtures/everything-1.burgh").string()));
}

}  // namespace
}  // namespace burgh::testing
