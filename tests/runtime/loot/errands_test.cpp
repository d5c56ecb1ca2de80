#include <gmock/gmock.h>

#include "runtime/core/files.hpp"
#include "vale.hpp"

namespace burgh::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Errand : public ::testing::Test {
 protected:
  Fate drop_at(float x, float z, std::int64_t now_ms = 0) {
    pile = drop(world, x, z, now_ms);
    return fate(now_ms);
  }
  [[nodiscard]] Fate fate(std::int64_t time_ms) const { return fates(world, time_ms).at(pile); }
  void order(const std::string& id, std::uint8_t what, std::int64_t now_ms, std::optional<std::int64_t> from_ms = {}) {
    world.set_override(world.find_resident(id), {.order = what}, now_ms, from_ms);
  }

  World world{usual_vale()};
  std::uint64_t pile = 0;
};

TEST_F(Errand, SheFetchesAPileAndTheClosestShopOffersItForDouble) {
  const std::array<burgh_item, 3> items{{{"sword", 30, 1}, {"rope", 2, 3}, {"sword", 30, 1}}};
  pile = world.drop_pile(on_ground(170, 37), items, 0);
  const Fate it = fate(0);
  ASSERT_EQ(it.shop, "alda");
  EXPECT_EQ(spot_of(world, it.finder, it.picked_ms), (burgh_spot{{170, 0, 37}}));
  EXPECT_EQ(text(world.where(world.find_resident(it.finder), it.picked_ms + 1).doing), "pick_up");
  EXPECT_EQ(world.piles_near(on_ground(170, 40), 3, it.picked_ms - 1).size(), 1U);
  EXPECT_THAT(world.piles_near(on_ground(170, 40), 2.9F, it.picked_ms - 1), IsEmpty());
  EXPECT_THAT(world.piles_near(on_ground(170, 40), 3, it.picked_ms), IsEmpty());
  EXPECT_TRUE(world.list_piles(it.picked_ms).at(0).carried);
  EXPECT_NEAR(metres(spot_of(world, it.finder, it.delivered_ms).position, {20, 0, 80}), 1.2, 0.01);
  EXPECT_THAT(shelves(world, it.delivered_ms - 1), IsEmpty());
  EXPECT_THAT(shelves(world, it.delivered_ms), ElementsAre("alda: 3 rope at 4", "alda: 2 sword at 60"));
  EXPECT_THAT(world.list_piles(it.delivered_ms), IsEmpty());
  EXPECT_THAT(shelves(world, it.delivered_ms, "bram"), IsEmpty());
}

TEST_F(Errand, SheGoesByRoadAndThenWalksHerTrailAgain) {
  const std::vector<burgh_waypoint> trail = world.route(world.find_resident("tam"), 0, 1'000'000);
  // Alda is 189 m from here and Bram 197 m, though the road to her is the longer and has three bends.
  const Fate it = drop_at(200, 136);
  ASSERT_EQ(it.shop, "alda");
  const burgh_resident her = world.find_resident(it.finder);
  for (std::int64_t time_ms = it.picked_ms; time_ms < it.delivered_ms + 2'000'000; time_ms += 1000) {
    const burgh_vec3 at = world.where(her, time_ms).pose.spot.position;
    const bool is_in_ashby = at.x < 25 && time_ms < it.delivered_ms + 40'000;
    ASSERT_TRUE(is_in_ashby || metres_off(trail, at) < 0.01) << time_ms;
  }
  EXPECT_LT(metres_off(world.route(her, it.delivered_ms, 600'000), {380, 0, 140}), 0.01);
  EXPECT_LT(worst_jump_m(world, it.finder, -1000, 3'000'000), 0.01);
}

TEST_F(Errand, PeopleWithFreeTimeHideNoWayfarer) {
  std::string people = kValeKeepers;
  for (char id = 'a'; id < 'm'; ++id) people += std::string("- {id: ") + id + ", place: ashby, movement: free}\n";
  world = World(vale(people));
  EXPECT_EQ(drop_at(250, 101).finder, "vic");
  EXPECT_EQ(drop_at(170, 37).shop, "alda");
}

TEST_F(Errand, ATieGoesToTheFirstId) {
  for (const char* trails : {"[{id: zed, like: pedlar}, {id: abe, like: pedlar}]", "[{id: abe}, {id: zed}]"}) {
    // Both are always in sight of the middle of so short a trail.
    world = World(
        vale(kValeKeepers, "trails: {step: {stops: [[200, 20], [204, 20]], wayfarers: " + std::string(trails) + "}}"));
    EXPECT_EQ(drop_at(202, 21, 777).finder, "abe");
  }
}

TEST_F(Errand, APileStaysWithNoWayfarerOrNoShopInReach) {
  EXPECT_EQ(drop_at(170, 34.9F).finder, "");
  EXPECT_EQ(drop_at(60, 103).finder, "") << "it is behind a wall";
  world = World(vale(kValeKeepers, kValeTrails, "shop_within_m: 100"));
  EXPECT_EQ(drop_at(100, 80).shop, "alda");
  EXPECT_EQ(drop_at(200, 100), (Fate{"", "", BURGH_NEVER, BURGH_NEVER}));
  EXPECT_EQ(world.piles_near(on_ground(200, 100), 1, kWeekMs).size(), 1U);
  EXPECT_EQ(spot_of(world, "vic", kWeekMs), spot_of(World(usual_vale()), "vic", kWeekMs));
  world = World(make_pack("level: {size_m: [9, 9]}"));
  EXPECT_EQ(drop_at(1, 1).finder, "");
  EXPECT_EQ(world.take_pile(pile, kWeekMs).size(), 1U);
}

TEST_F(Errand, AShopNeedsItsKeeper) {
  ASSERT_EQ(drop_at(100, 70).shop, "alda");
  order("alda", BURGH_ORDER_ABSENT, 1);
  EXPECT_EQ(fate(1).shop, "bram");
  order("bram", BURGH_ORDER_ABSENT, 2);
  EXPECT_EQ(fate(2).finder, "");
  order("alda", BURGH_ORDER_RELEASE, 3, kWeekMs);
  EXPECT_GT(fate(3).picked_ms, kWeekMs);
  EXPECT_THAT(shelves(world, 2 * kWeekMs), ElementsAre("alda: 1 sword at 60"));

  world = World(vale("{id: cat, place: {map: cellar, at: [6, 6]}, exists: fair, tags: [\"shop:general\"]}"));
  EXPECT_EQ(drop_at(100, 70).finder, "");
  world.set_fact("fair", 1, 5000);
  const Fate it = fate(5000);
  EXPECT_EQ(spot_of(world, it.finder, it.delivered_ms).map, 1U);
  EXPECT_EQ(spot_of(world, it.finder, it.delivered_ms + 20'000).map, 0U);
  EXPECT_LT(worst_jump_m(world, it.finder, 0, it.delivered_ms + 1'000'000), 0.01);
}

TEST_F(Errand, AShopThatTheGameAddsCountsFromTheNextChange) {
  const burgh_spot stall = on_ground(110, 30);
  ASSERT_EQ(drop_at(100, 50).shop, "alda");
  world.add_resident({.id = "hob", .archetype = "huckster", .spot = &stall});
  world.set_fact("fair", 1, 1);
  EXPECT_EQ(fate(1).shop, "hob");
}

TEST_F(Errand, APlayerMayTakeAPileUntilSheHasIt) {
  const Fate it = drop_at(170, 36);
  World late(usual_vale());
  late.load(world.save());
  EXPECT_EQ(result_of([&] { late.take_pile(pile, it.picked_ms); }), BURGH_ERROR_STATE);
  EXPECT_EQ(result_of([&] { late.take_pile(pile, it.delivered_ms); }), BURGH_ERROR_NOT_FOUND);
  EXPECT_EQ(late.save(), world.save());

  const burgh_spot almost = spot_of(world, it.finder, it.picked_ms - 1);
  const burgh_item taken = world.take_pile(pile, it.picked_ms - 1).at(0);
  EXPECT_EQ(std::tuple(text(taken.id), taken.price, taken.count), std::tuple("sword", 30, 1U));
  EXPECT_EQ(result_of([&] { world.take_pile(pile, it.picked_ms - 1); }), BURGH_ERROR_NOT_FOUND);
  EXPECT_EQ(spot_of(world, it.finder, it.picked_ms - 1), almost);
  EXPECT_EQ(spot_of(world, it.finder, it.picked_ms + 5000).position.z, 40);
  EXPECT_THAT(shelves(world, kWeekMs), IsEmpty());
}

TEST_F(Errand, APileTakenLongBeforeLeavesHerRouteAsItWas) {
  const Fate it = drop_at(170, 36);
  world.take_pile(pile, 1);
  EXPECT_EQ(spot_of(world, it.finder, kWeekMs), spot_of(World(usual_vale()), it.finder, kWeekMs));
}

TEST_F(Errand, AConversationDelaysHerByItsLength) {
  const Fate it = drop_at(170, 36);
  const std::int64_t met_ms = it.picked_ms + 10'000;
  const burgh_spot there = spot_of(world, it.finder, met_ms);
  stop_to_talk(world, it.finder, met_ms);
  world.leave("ana", met_ms + 30'000);
  EXPECT_EQ(spot_of(world, it.finder, met_ms + 29'999), there);
  EXPECT_NEAR(fate(met_ms).delivered_ms, it.delivered_ms + 30'000, 3);
}

TEST_F(Errand, TheGamesOrdersComeFirst) {
  const Fate first = drop_at(170, 36);
  order(first.finder, BURGH_ORDER_RELEASE, first.picked_ms - 2);
  EXPECT_EQ(fate(0), first) << "she was under no order";
  order(first.finder, BURGH_ORDER_HOLD, first.picked_ms - 1);
  const Fate second = fate(0);
  EXPECT_EQ(second.finder, first.finder == "tam" ? "una" : "tam");
  order(second.finder, BURGH_ORDER_ABSENT, second.picked_ms + 9000);
  EXPECT_TRUE(world.list_piles(kWeekMs).at(0).carried);
  order(second.finder, BURGH_ORDER_RELEASE, kWeekMs);
  EXPECT_NEAR(fate(0).delivered_ms - kWeekMs, second.delivered_ms - second.picked_ms - 9000, 3);
}

TEST_F(Errand, SheWaitsAtAShutDoor) {
  world.set_fact("bolted", 1, 0);
  const Fate it = drop_at(350, 141);
  EXPECT_EQ(it.delivered_ms, BURGH_NEVER);
  EXPECT_NEAR(spot_of(world, it.finder, 2'000'000).position.z, 160, 1);
  world.set_fact("bolted", 0, kWeekMs);
  EXPECT_NEAR(fate(0).delivered_ms, kWeekMs + 11'000, 1500);
  EXPECT_LT(worst_jump_m(world, it.finder, kWeekMs - 1000, 100'000), 0.01);
}

TEST_F(Errand, StockIsTakenWholeOrNotAtAll) {
  drop(world, 100, 70, 0, "rope", 5, 3);
  drop(world, 100, 72, 0, "rope", 2, 1);
  const auto take = [&](const char* shop, double price, std::uint64_t count, std::int64_t now_ms = kWeekMs) {
    return result_of([&] { world.take_stock(shop, {"rope", price, count}, now_ms); });
  };
  EXPECT_EQ(take("alda", BURGH_ANY_PRICE, 1, 1), BURGH_ERROR_STATE);
  EXPECT_EQ(take("alda", BURGH_ANY_PRICE, 4), BURGH_ERROR_STATE);
  EXPECT_EQ(take("alda", 5, 1), BURGH_ERROR_STATE);
  EXPECT_EQ(take("bram", 10, 1), BURGH_ERROR_STATE);
  EXPECT_EQ(take("nobody", 10, 1), BURGH_ERROR_NOT_FOUND);
  EXPECT_EQ(take("alda", 10, 0), BURGH_ERROR_ARGUMENT);
  EXPECT_EQ(world.take_stock("alda", {"rope", BURGH_ANY_PRICE, 2}, kWeekMs), 10);
  EXPECT_THAT(shelves(world, kWeekMs), ElementsAre("alda: 1 rope at 4", "alda: 1 rope at 10"));
  EXPECT_EQ(world.take_stock("alda", {"rope", BURGH_ANY_PRICE, 1}, kWeekMs), 4);
  EXPECT_EQ(take("alda", 10, 1), BURGH_OK);
  EXPECT_THAT(shelves(world, kWeekMs), IsEmpty());
}

TEST_F(Errand, ABadPileIsRefusedAndChangesNothing) {
  const std::vector<std::byte> before = world.save();
  for (const burgh_item& item : {burgh_item{nullptr, 1, 1},
                                 {"", 1, 1},
                                 {"\xff", 1, 1},
                                 {"a", -1, 1},
                                 {"a", NAN, 1},
                                 {"a", 2e15, 1},
                                 {"a", 1, 0},
                                 {"a", 1, 1'000'000'001}}) {
    EXPECT_EQ(result_of([&] { world.drop_pile(on_ground(100, 70), {&item, 1}, 0); }), BURGH_ERROR_ARGUMENT);
  }
  for (const std::size_t count : {0, 101}) {
    const std::vector<burgh_item> items(count, {"a", 1, 1});
    EXPECT_EQ(result_of([&] { world.drop_pile(on_ground(100, 70), items, 0); }), BURGH_ERROR_ARGUMENT);
  }
  EXPECT_EQ(result_of([&] { drop(world, 145, 70, 0); }), BURGH_ERROR_ARGUMENT);
  EXPECT_EQ(world.save(), before);

  drop_at(100, 70);
  std::vector<burgh_change> rows = world.take_changes();
  std::ranges::find(rows, std::string_view("pile/1"), &burgh_change::key)->key = "pile/01";
  EXPECT_EQ(result_of([&] { World(usual_vale()).apply_changes(rows); }), BURGH_ERROR_DAMAGED);
}

TEST_F(Errand, ItemsOutliveAPatch) {
  drop(world, 100, 70, 0, "rope", 2);
  const Fate it = drop_at(100, 50, kWeekMs);
  const std::int64_t now_ms = it.picked_ms + 1000;
  world.replace_pack(vale("{id: edda, was: alda, place: [20, 70], tags: [\"shop:general\"]}",
                          "trails: {new: {stops: [[98, 20], [98, 90]], wayfarers: [{id: wyn, like: pedlar}]}}"));
  EXPECT_THAT(shelves(world, now_ms, "alda"), ElementsAre("edda: 1 rope at 4"));
  world.set_fact("fair", 1, now_ms);
  EXPECT_EQ(fate(now_ms).finder, "wyn");
  world.take_stock("edda", {"rope", 4, 1}, 2 * kWeekMs);
  world.replace_pack(vale("[]"));
  EXPECT_THAT(shelves(world, 2 * kWeekMs, "edda"), ElementsAre("edda: 1 sword at 60"));
  EXPECT_EQ(world.take_stock("edda", {"sword", 60, 1}, 2 * kWeekMs), 60);
}

TEST_F(Errand, TheFirstReleasesSaveOpens) {
  // A rope has been delivered and folded, and a sword was dropped at [170, 36] a week later.
  world.load(read_file(source_folder() / "tests/fixtures/loot-1.save").value());
  EXPECT_THAT(shelves(world, kWeekMs), ElementsAre("alda: 3 rope at 4"));
  pile = 2;
  EXPECT_EQ(spot_of(world, fate(kWeekMs).finder, fate(kWeekMs).picked_ms), (burgh_spot{{170, 0, 36}}));
  EXPECT_EQ(drop(world, 1, 1, 2 * kWeekMs), 3U);
  EXPECT_THAT(shelves(world, 2 * kWeekMs), ElementsAre("alda: 3 rope at 4", "alda: 1 sword at 60"));
}

}  // namespace
}  // namespace burgh::testing
