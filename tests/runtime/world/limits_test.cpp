// The limits of a running town: each takes all that it promises, and refuses one more with nothing changed.

#include <functional>
#include <limits>

#include <gmock/gmock.h>

#include "market.hpp"
#include "runtime/state/deviation_rows.hpp"

namespace burgh::testing {
namespace {

class Limits : public ::testing::Test {
 protected:
  static TownPack market() {
    Market town;
    town.people += "- {id: hen, archetype: true, place: home, movement: {kind: wander}}\n";
    town.talk += "== @bark bell\non: event bell\n- Noon.\n";
    return town.pack();
  }

  void expect_refused(burgh_result result, const char* words, const std::function<void()>& call) {
    const std::vector<std::byte> before = world.save();
    EXPECT_EQ(result_of(call), result) << words;
    EXPECT_THAT(burgh_last_error(world.handle().context), ::testing::HasSubstr(words));
    EXPECT_TRUE(world.save() == before) << words;
  }

  /// Quicker than thousands of calls.
  void take_in(const Deviations& deviations) {
    Rows rows;
    write_rows(deviations, Which::kAll, rows);
    std::vector<burgh_change> changes;
    for (const Row& row : rows) {
      changes.push_back({BURGH_CHANGE_PUT, "", row.key.c_str(), row.number, row.bytes.data(), row.bytes.size()});
    }
    world.apply_changes(changes);
  }

  World world{market()};
  burgh_resident guard = world.find_resident("guard");
  burgh_spot stall = world.find_place("stall");
  burgh_item coin{"coin", 1, 1};
};

TEST_F(Limits, EveryCallTakesTheEndsOfTimeAndNothingBeyond) {
  world.keep_journal("ana");
  const auto turn = [&](std::int64_t t) { return to(world, "guard", "ana", t); };
  const std::vector<std::function<void(std::int64_t)>> calls{
      [&](std::int64_t t) { std::ignore = world.read_clock(t); },
      [&](std::int64_t t) { world.set_fact("rain", 1, t, 0); },
      [&](std::int64_t t) { world.set_fact("rain", 2, 0, t == BURGH_ALWAYS ? t + 1 : t); },
      [&](std::int64_t t) { std::ignore = world.read_fact("rain", t); },
      [&](std::int64_t t) { std::ignore = world.place_exists("stall", t); },
      [&](std::int64_t t) { std::ignore = world.where(guard, t); },
      [&](std::int64_t t) { world.poses(t, {}); },
      [&](std::int64_t t) { std::ignore = world.residents_near(stall, 50, t); },
      [&](std::int64_t t) { std::ignore = world.route(guard, t, 0); },
      [&](std::int64_t t) { std::ignore = world.next_change(guard, t); },
      [&](std::int64_t t) { std::ignore = world.look(stall, 50, t); },
      [&](std::int64_t t) { std::ignore = world.why(guard, t); },
      [&](std::int64_t t) { world.set_override(guard, {.order = BURGH_ORDER_SEND, .place = "home"}, t, 0); },
      [&](std::int64_t t) { world.set_override(guard, {.order = BURGH_ORDER_RELEASE}, 0, t); },
      [&](std::int64_t t) {
        world.take_pile(world.drop_pile(stall, {&coin, 1}, t), t);
      },
      [&](std::int64_t t) { std::ignore = world.piles_near(stall, 5, t); },
      [&](std::int64_t t) { std::ignore = world.list_piles(t); },
      [&](std::int64_t t) { std::ignore = world.read_stock(nullptr, t); },
      [&](std::int64_t t) { world.step(t); },
      [&](std::int64_t t) { world.greet(from(stall, to(world, "odile", "ana", t))); },
      [&](std::int64_t t) { world.say(turn(t), "buy"); },
      [&](std::int64_t t) { world.say(turn(t), "yes"); },
      [&](std::int64_t t) {
        std::ignore = world.count_unheard(turn(t), {&guard, 1});
      },
      [&](std::int64_t t) { world.announce({.event = "bell", .time_ms = t}); },
      [&](std::int64_t t) { std::ignore = world.listen(from(stall, turn(t))); },
      [&](std::int64_t t) { std::ignore = world.describe_model("ana", t); },
      [&](std::int64_t t) { std::ignore = world.read_ties(guard, t); },
      [&](std::int64_t t) { world.set_flag("ana", "a", 1, t); },
      [&](std::int64_t t) { world.add_to_flag("ana", "a", 1, 0, t == BURGH_NEVER ? t - 1 : t); },
      [&](std::int64_t t) { std::ignore = world.read_flag("ana", "a", t); },
      [&](std::int64_t t) { std::ignore = world.read_journal({.player = "ana", .time_ms = t}); },
      [&](std::int64_t t) { world.keep_journal("bo", {.offset_ms = t}); },
      [&](std::int64_t t) { world.leave("bo", t); },
      [&](std::int64_t t) { world.forget_player("bo", t); }};
  world.add_observer({.spot = stall});
  for (const std::int64_t time_ms : {-BURGH_TIME_LIMIT_MS, BURGH_TIME_LIMIT_MS}) {
    for (const auto& call : calls) EXPECT_EQ(result_of([&] { call(time_ms); }), BURGH_OK) << &call - calls.data();
    EXPECT_EQ(result_of([&] { world.load(world.save()); }), BURGH_OK);
    EXPECT_EQ(result_of([&] { world.load_journal("ana", world.save_journal("ana")); }), BURGH_OK);
  }
  for (const std::int64_t time_ms : {INT64_MIN, -BURGH_TIME_LIMIT_MS - 1, BURGH_TIME_LIMIT_MS + 1, INT64_MAX}) {
    for (const auto& call : calls) expect_refused(BURGH_ERROR_ARGUMENT, "10,000 years", [&] { call(time_ms); });
  }
  expect_refused(BURGH_ERROR_ARGUMENT, "10,000 years",
                 [&] { std::ignore = world.route(guard, BURGH_TIME_LIMIT_MS, 1); });
  expect_refused(BURGH_ERROR_ARGUMENT, "span_ms", [&] { std::ignore = world.route(guard, 0, INT64_MAX); });
  expect_refused(BURGH_ERROR_ARGUMENT, "soon_ms", [&] { std::ignore = world.residents_near(stall, 1, 0, 86'400'001); });
}

TEST_F(Limits, EveryCallRefusesAPointThatIsNoNumber) {
  const burgh_observer observer = world.add_observer({.spot = stall});
  const burgh_solid cart = world.add_solid({.base = stall, .size_m = {1, 1, 1}});
  const std::vector<std::function<void(burgh_spot)>> calls{
      [&](burgh_spot at) { std::ignore = world.find_path(stall, at); },
      [&](burgh_spot at) { std::ignore = world.residents_near(at, 5, 0); },
      [&](burgh_spot at) { std::ignore = world.look(at, 5, 0); },
      [&](burgh_spot at) { std::ignore = world.piles_near(at, 5, 0); },
      [&](burgh_spot at) { world.set_override(guard, {.order = BURGH_ORDER_TAKE, .spot = at}, 0); },
      [&](burgh_spot at) { world.add_resident({.id = "new", .archetype = "hen", .spot = &at}); },
      [&](burgh_spot at) {
        world.drop_pile(at, {&coin, 1}, 0);
      },
      [&](burgh_spot at) { world.add_observer({.spot = at}); },
      [&](burgh_spot at) { world.move_observer(observer, at); },
      [&](burgh_spot at) { world.add_solid({.base = at}); },
      [&](burgh_spot at) { world.move_solid(cart, at, 0); },
      [&](burgh_spot at) { world.add_attraction({.spot = at, .appeal = 1, .slots = 1}); },
      [&](burgh_spot at) { world.report_body(guard, at); },
      [&](burgh_spot at) { world.greet(from(at, to(world, "odile"))); },
      [&](burgh_spot at) { std::ignore = world.listen(from(at, to(world, "odile"))); },
      [&](burgh_spot at) { world.announce({.event = "bell", .spot = &at}); }};
  for (const float wild : {NAN, INFINITY, -INFINITY, std::numeric_limits<float>::max()}) {
    for (const burgh_vec3 at : {burgh_vec3{wild, 0, 5}, {5, wild, 5}, {5, BURGH_ON_GROUND, wild}}) {
      for (const auto& call : calls) expect_refused(BURGH_ERROR_ARGUMENT, "not a number", [&] { call({at}); });
    }
  }
  // The furthest point that is a number may be off the ground or out of reach, but harms nothing.
  for (const auto& call : calls) EXPECT_NE(result_of([&] { call({{-5e8F, 5e8F, 5e8F}}); }), BURGH_ERROR_INTERNAL);
  world.step(0);
  EXPECT_EQ(world.look(stall, 5, 0).size(), 1U);
  EXPECT_EQ(result_of([&] { world.load(world.save()); }), BURGH_OK);
}

TEST_F(Limits, OfText) {
  const std::string name(255, 'n');
  const std::string huge(100'000, 'n');
  world.set_flag(name, name, 1, 0);
  expect_refused(BURGH_ERROR_ARGUMENT, "255 bytes", [&] { world.set_flag("ana", name + "n", 1, 0); });
  expect_refused(BURGH_ERROR_NOT_FOUND, "nnn...\"", [&] { std::ignore = world.find_resident(huge); });
  EXPECT_EQ(world.choose(to(world, "odile"), huge).kind, BURGH_REPLY_UNKNOWN);

  const std::string longest(1024, 'x');
  std::vector<burgh_field> arguments(16, {"item", longest.c_str()});
  const auto cue = [&] { world.cue(to(world, "odile"), "present", arguments); };
  cue();
  arguments.back().text = huge.c_str();
  expect_refused(BURGH_ERROR_ARGUMENT, "1,024 bytes", cue);
  arguments.assign(17, {"item"});
  expect_refused(BURGH_ERROR_ARGUMENT, "16 arguments", cue);

  world.keep_journal("ana");
  expect_refused(BURGH_ERROR_ARGUMENT, "4,000 bytes",
                 [&] { std::ignore = world.read_journal({.player = "ana", .words = huge.c_str()}); });
  const burgh_change row{BURGH_CHANGE_PUT, "ana", huge.c_str()};
  expect_refused(BURGH_ERROR_ARGUMENT, "4,096 bytes", [&] { world.apply_changes({&row, 1}); });
  EXPECT_EQ(burgh_load(world.handle(), "", 2'000'000'001), BURGH_ERROR_ARGUMENT);
}

TEST_F(Limits, OfFlagsCountsOnlyThoseThatHold) {
  world.set_flag("ana", "today", 1, 0, 100);
  for (int i = 1; i < 10'000; ++i) world.set_flag("ana", std::to_string(i), 1, 0);
  expect_refused(BURGH_ERROR_STATE, "10000 flags", [&] { world.add_to_flag("ana", "more", 1, 99); });
  world.add_to_flag("ana", "1", 1, 99);
  world.set_flag("bo", "more", 1, 99);
  world.set_flag("ana", "more", 1, 100);
  expect_refused(BURGH_ERROR_STATE, "10000 flags", [&] { world.set_flag("ana", "most", 1, 100); });
  world.set_flag("ana", "2", 0, 100);
  world.set_flag("ana", "most", 1, 100);
  world.say(to(world, "odile"), "bread");
  EXPECT_EQ(world.read_flag("ana", "loaves", 0), 1);
}

TEST_F(Limits, OfChangesThatLieAhead) {
  Deviations ahead;
  for (TimeMs from_ms = 1; from_ms < 100'000; ++from_ms) ahead.facts["rain"].changes.push_back({from_ms, 1});
  take_in(ahead);
  world.set_fact("rain", 2, 0, 100'000);
  expect_refused(BURGH_ERROR_STATE, "100000 changes", [&] { world.set_fact("rain", 3, 0, 100'001); });
  world.set_fact("rain", 3, 0, 100'000);
  world.set_fact("rain", 4, 1, 100'001);

  const auto hold = [&](std::int64_t now_ms, std::int64_t from_ms) {
    world.set_override(guard, {.order = BURGH_ORDER_HOLD}, now_ms, from_ms);
  };
  for (int from_ms = 1; from_ms <= 1000; ++from_ms) hold(0, from_ms);
  expect_refused(BURGH_ERROR_STATE, "1000 overrides", [&] { hold(0, 1001); });
  hold(1, 1001);
}

TEST_F(Limits, OfNewcomers) {
  Deviations crowd;
  for (int i = 1; i < 20'000; ++i) crowd.newcomers.push_back({.id = std::to_string(i), .archetype = "hen"});
  take_in(crowd);
  const burgh_resident last = world.add_resident({.id = "last", .archetype = "hen"});
  expect_refused(BURGH_ERROR_STATE, "20000 newcomers", [&] { world.add_resident({.id = "more", .archetype = "hen"}); });
  world.remove_resident(last);
  world.add_resident({.id = "more", .archetype = "hen"});
}

TEST_F(Limits, OfPilesAndStock) {
  Deviations loot;
  for (int i = 1; i < 20'000; ++i) loot.piles[i] = {{"main", {5, 0, 5}}, 0, {{"coin", 1, 1}}};
  take_in(loot);
  const auto drop = [&] { return world.drop_pile(stall, {&coin, 1}, 0); };
  const std::uint64_t last = drop();
  EXPECT_EQ(result_of(drop), BURGH_ERROR_STATE);
  world.take_pile(last, 0);

  loot = {};
  for (int price = 0; price < 100'000; ++price) loot.stock["odile"].push_back({"coin", 1.0 * price, 1});
  take_in(loot);
  EXPECT_EQ(result_of(drop), BURGH_ERROR_STATE);
  world.take_stock("odile", coin, 0);
  EXPECT_EQ(drop(), last + 1);
}

TEST_F(Limits, OfWhatIsPutAmongTheBodies) {
  burgh_solid last{};
  for (int i = 0; i < 20'000; ++i) {
    world.add_observer({.spot = stall});
    last = world.add_solid({.base = {{50, 0, 20}}, .size_m = {1, 1, 1}});
  }
  expect_refused(BURGH_ERROR_STATE, "20000 observers", [&] { world.add_observer({.spot = stall}); });
  expect_refused(BURGH_ERROR_STATE, "20000 solids", [&] { world.add_solid({.base = stall}); });
  world.remove_solid(last);
  world.add_solid({.base = {{60, 0, 20}}});
  world.step(0);
  EXPECT_EQ(world.bodies().size(), 2U);
}

TEST_F(Limits, AWorldThatNeverHadAStoreStopsKeepingChangesAndSaysSo) {
  World stored(market());
  stored.apply_changes({});
  for (int i = 0; i <= 1000; ++i) {
    for (World* each : {&world, &stored}) each->forget_player(std::to_string(i), 0);
  }
  EXPECT_EQ(stored.take_changes().size(), 1001U);
  expect_refused(BURGH_ERROR_STATE, "stopped keeping its changes", [&] { std::ignore = world.take_changes(); });
  world.load(world.save());
  EXPECT_EQ(world.take_changes().at(0).kind, BURGH_CHANGE_ERASE_ALL);
}

TEST_F(Limits, NobodyFollowsAPlayerWhoIsForgotten) {
  world.set_override(guard, {.order = BURGH_ORDER_FOLLOW, .leader_player = "ana"}, 0);
  world.set_override(guard, {.order = BURGH_ORDER_FOLLOW, .leader_player = "ana"}, 0, 5000);
  world.forget_player("ana", 1000);
  EXPECT_EQ(world.where(guard, 999).pose.activity, BURGH_FOLLOW);
  EXPECT_EQ(world.where(guard, 2000).pose.activity, BURGH_TRAVEL);
  EXPECT_EQ(world.where(guard, 6000).pose.activity, BURGH_TRAVEL);
}

}  // namespace
}  // namespace burgh::testing
