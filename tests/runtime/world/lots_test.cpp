#include <functional>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::string_view kSix = "roster: [innkeeper, herald, angler, gardener, sentry, minstrel]\n";
/// A wall crosses all of the croft's east end, and a moat cuts off its south-west corner. The hook is an L.
constexpr std::string_view kAcres = R"(
level:
  size_m: [60, 40]
  boxes:
    - {min: [8, 0, 8], max: [10, 3, 10]}
    - {min: [17, 0, 2], max: [18, 3, 20]}
  water:
    - {min: [0, 30], max: [60, 32]}
)";
constexpr std::string_view kLots = R"(
lots:
  croft: {min: [5, 5], max: [21, 15]}
  hook: {polygon: [[30, 5], [50, 5], [50, 10], [35, 10], [35, 25], [30, 25]], name: the Hook}
  banks: {min: [5, 26], max: [10, 36], cap: 6}
)";

TownPack acres(std::string_view lots = kLots, std::string_view roster = kSix, const TownTexts& files = {}) {
  return make_pack(std::string(kAcres).append(lots).append(roster), files);
}

constexpr burgh_vec3 xz(float x, float z) {
  return {x, BURGH_ON_GROUND, z};
}

burgh_placement loop(const std::vector<burgh_vec3>& points) {
  return {.position = points.front(), .route = points.data() + 1, .route_count = points.size() - 1};
}

std::pair<burgh_result, std::string> refusal_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Exception& refused) {
    return {refused.result(), refused.what()};
  }
  return {BURGH_OK, ""};
}

std::vector<std::string> people_on(const World& world, const std::string& lot) {
  const burgh_lot_info info = world.describe_lot(lot);
  std::vector<std::string> ids;
  for (const burgh_placed& placed : std::span(info.placed, info.placed_count)) {
    ids.emplace_back(world.describe(placed.resident).id);
  }
  return ids;
}

class Lots : public ::testing::Test {
 protected:
  Lots() { world.set_lot_owner("croft", "ana"); }

  burgh_resident stand(const std::string& persona, float x = 6) {
    return world.place_persona("ana", "croft", persona, {.position = xz(x, 6)});
  }
  burgh_resident patrol() {
    return world.place_persona("ana", "croft", "sentry", loop({xz(6, 9), xz(15, 9), xz(15, 14)}));
  }

  static const TownPack& pack() {
    static const TownPack kPack = acres();
    return kPack;
  }

  World world{pack()};
};

TEST_F(Lots, HaveACapFromTheirSize) {
  EXPECT_EQ(world.describe_lot("croft").cap, 3U);
  EXPECT_EQ(world.describe_lot("hook").cap, 3U);
  EXPECT_EQ(world.describe_lot("banks").cap, 6U);
  EXPECT_EQ(text(world.describe_lot("hook").name), "the Hook");
  EXPECT_EQ(world.describe_lot("hook").corner_count, 6U);

  const burgh_resident first = stand("herald");
  stand("herald");
  stand("angler");
  EXPECT_EQ(refusal_of([&] { stand("sentry"); }).first, BURGH_ERROR_STATE);
  world.remove_persona("ana", first);
  stand("herald");
  EXPECT_THAT(people_on(world, "croft"), ElementsAre("croft.herald.2", "croft.angler.1", "croft.herald.1"));
}

TEST_F(Lots, AreChangedOnlyByTheirOwnerOrTheGame) {
  const burgh_resident herald = stand("herald");
  const burgh_placement there{.position = xz(12, 12), .yaw = 1.5F};
  EXPECT_EQ(refusal_of([&] { world.place_persona("bo", "croft", "herald", there); }).first, BURGH_ERROR_NOT_OWNER);
  EXPECT_EQ(refusal_of([&] { world.place_persona("ana", "hook", "herald", there); }).first, BURGH_ERROR_NOT_OWNER);
  EXPECT_EQ(refusal_of([&] { world.move_persona("bo", herald, there); }).first, BURGH_ERROR_NOT_OWNER);
  EXPECT_EQ(refusal_of([&] { world.remove_persona("bo", herald); }).first, BURGH_ERROR_NOT_OWNER);
  EXPECT_EQ(world.where(herald, 0).pose.spot.position.x, 6);

  world.move_persona(nullptr, herald, there);
  EXPECT_EQ(world.where(herald, 0).pose.spot.position.x, 12);
  EXPECT_EQ(world.where(herald, 0).pose.yaw, 1.5F);
  EXPECT_THAT(world.list_lots("ana"), ElementsAre(::testing::StrEq("croft")));
  EXPECT_EQ(world.list_lots().size(), 3U);
}

TEST_F(Lots, LoseTheirPeopleWithTheirOwner) {
  stand("herald");
  world.set_lot_owner("croft", "ana");
  EXPECT_EQ(world.describe().resident_count, 1U);
  world.set_lot_owner("croft", "bo");
  EXPECT_EQ(world.describe().resident_count, 0U);

  world.place_persona("bo", "croft", "herald", {.position = xz(6, 6)});
  world.forget_player("bo", 0);
  EXPECT_EQ(world.describe_lot("croft").owner, nullptr);
  EXPECT_EQ(world.save(), World(pack()).save());
}

TEST_F(Lots, RefuseWhatIsOffTheLotOrTheGround) {
  const auto fault = [&](const std::string& lot, const std::vector<burgh_vec3>& points) {
    const auto [result, message] = refusal_of([&] { world.place_persona(nullptr, lot, "sentry", loop(points)); });
    return result == BURGH_ERROR_ARGUMENT ? message : "";
  };
  EXPECT_EQ(fault("croft", {xz(4, 6)}), "her place is outside the lot");
  EXPECT_EQ(fault("croft", {xz(9, 9)}), "her place is not on the walkable ground");
  EXPECT_EQ(fault("croft", {xz(6, 6), xz(7, 6), xz(7, 16)}), "waypoint 2 is outside the lot");
  EXPECT_EQ(fault("croft", {xz(6, 6), xz(20, 6)}), "the walk from her place to waypoint 1 leaves the lot");
  EXPECT_EQ(fault("hook", {xz(32, 24), xz(32, 7), xz(49, 7)}), "the walk from waypoint 2 to her place leaves the lot");
  EXPECT_EQ(fault("banks", {xz(6, 27), xz(6, 35)}), "there is no way to walk from her place to waypoint 1");
  EXPECT_EQ(fault("croft", std::vector(18, xz(6, 6))), "a route has at most 16 waypoints");
  EXPECT_THAT(fault("croft", {xz(NAN, 6)}), HasSubstr("not a number"));
  EXPECT_EQ(world.describe().resident_count, 0U);

  // Along the very edge, and past the inner corner.
  EXPECT_EQ(fault("hook", {xz(35, 25), xz(35, 10), xz(50, 10), xz(35, 10)}), "");
  const burgh_resident sentry = world.find_resident("hook.sentry.1");
  const std::vector<std::byte> before = world.save();
  EXPECT_EQ(refusal_of([&] { world.move_persona(nullptr, sentry, {.position = xz(6, 6)}); }).first,
            BURGH_ERROR_ARGUMENT);
  EXPECT_EQ(world.save(), before);
}

TEST_F(Lots, PeopleWalkTheirRouteAndStopToTalk) {
  const burgh_resident sentry = patrol();
  std::set<std::pair<float, float>> corners;
  for (const burgh_waypoint& point : world.route(sentry, at(0, 400), 120'000)) {
    const auto [x, y, z] = point.spot.position;
    EXPECT_TRUE(x >= 5 && x <= 21 && z >= 5 && z <= 15) << point.spot;
    corners.emplace(x, z);
  }
  EXPECT_THAT(corners, ::testing::IsSupersetOf({std::pair(6.F, 9.F), std::pair(15.F, 9.F), std::pair(15.F, 14.F)}));
  EXPECT_EQ(world.residents_near(on_ground(12, 10), 10, 0).size(), 1U);

  const burgh_spot met = world.where(sentry, 0).pose.spot;
  const burgh_spot would_be = world.where(sentry, 7'000).pose.spot;
  EXPECT_THAT(world.greet({.player = "bo", .resident = sentry, .position = &met}).text, HasSubstr("Friend or foe?"));
  EXPECT_EQ(world.where(sentry, 19'000).pose.spot, met);
  world.leave("bo", 20'000);
  EXPECT_LT(metres(world.where(sentry, 27'000).pose.spot.position, would_be.position), 0.01);

  world.move_persona("ana", sentry, {.position = xz(20, 6)});
  EXPECT_EQ(world.where(sentry, 27'000).pose.spot.position.x, 20);
}

TEST_F(Lots, TheGamesOrdersOutrankAnOwner) {
  const burgh_resident herald = stand("herald");
  world.set_override(herald, {.order = BURGH_ORDER_ABSENT}, 0);
  world.move_persona("ana", herald, {.position = xz(12, 12)});
  EXPECT_FALSE(world.where(herald, 1000).pose.present);
}

TEST_F(Lots, AreSavedAndSharedAsRows) {
  const burgh_pose pose = world.where(patrol(), 12'345).pose;
  World loaded(pack());
  loaded.load(world.save());
  World replica(pack());
  replica.apply_changes(world.take_changes());
  for (World* other : {&loaded, &replica}) {
    EXPECT_EQ(text(other->describe_lot("croft").owner), "ana");
    EXPECT_EQ(other->where(other->find_resident("croft.sentry.1"), 12'345).pose, pose);
  }
  world.move_persona("ana", world.find_resident("croft.sentry.1"), {.position = xz(20, 6)});
  replica.apply_changes(world.take_changes());
  EXPECT_EQ(replica.where(replica.find_resident("croft.sentry.1"), 12'345).pose.spot.position.x, 20);
  world.set_lot_owner("croft", nullptr);
  replica.apply_changes(world.take_changes());
  EXPECT_EQ(replica.describe_lot("croft").owner, nullptr);
  EXPECT_THAT(people_on(replica, "croft"), IsEmpty());
}

TEST_F(Lots, OpenFromTheFirstReleasesSave) {
  World loaded(pack());
  loaded.load(read_file(source_folder() / "tests/fixtures/lots-1.save").value());
  const burgh_pose pose = world.where(patrol(), 12'345).pose;
  EXPECT_EQ(text(loaded.describe_lot("croft").owner), "ana");
  EXPECT_EQ(loaded.where(loaded.find_resident("croft.sentry.1"), 12'345).pose, pose);
}

TEST_F(Lots, FollowARename) {
  patrol();
  world.replace_pack(acres("lots: {farm: {min: [5, 5], max: [21, 15], was: croft}}\n", "roster: guard\n",
                           {{"npcs/guard.yaml", "{archetype: true, was: sentry, name: Hal}"}}));
  EXPECT_EQ(text(world.describe(world.find_resident("croft.sentry.1")).name), "Hal");
  world.place_persona("ana", "farm", "guard", {.position = xz(6, 6)});
  EXPECT_THAT(people_on(world, "farm"), ElementsAre("croft.sentry.1", "farm.guard.1"));
  world.set_lot_owner("farm", nullptr);
  EXPECT_EQ(world.save(), World(pack()).save());
}

TEST_F(Lots, KeepThoseWhomAPatchLeavesOut) {
  patrol();
  stand("herald");
  stand("angler");
  const TownPack narrow = acres("lots: {croft: {min: [5, 5], max: [12, 15]}}\n");
  world.replace_pack(narrow);
  EXPECT_THAT(people_on(world, "croft"), ElementsAre("croft.herald.1"));
  EXPECT_EQ(world.take_events().size(), 2U);
  world.replace_pack(acres(kLots, "roster: [sentry, angler]\n"));
  EXPECT_THAT(people_on(world, "croft"), ElementsAre("croft.sentry.1", "croft.angler.1"));
  world.replace_pack(pack());
  EXPECT_EQ(people_on(world, "croft").size(), 3U);

  world.replace_pack(acres(kLots, "roster: [sentry, angler]\n"));
  stand("angler", 7);
  world.replace_pack(pack());
  EXPECT_THAT(people_on(world, "croft"), ElementsAre("croft.sentry.1", "croft.angler.1", "croft.angler.2"));
}

TEST_F(Lots, RoomThatAnOwnerFreesIsFreeInEveryWorld) {
  stand("herald");
  stand("angler");
  const TownPack small = acres("lots: {croft: {min: [5, 5], max: [21, 15], cap: 1}}\n");
  world.replace_pack(small);
  world.remove_persona("ana", world.find_resident("croft.herald.1"));
  World loaded(small);
  loaded.load(world.save());
  EXPECT_THAT(people_on(world, "croft"), IsEmpty());
  EXPECT_THAT(people_on(loaded, "croft"), IsEmpty());
}

TEST_F(Lots, EachShippedPersonaHasAVoiceAndASecret) {
  const std::map<std::string, std::string> secrets{{"innkeeper", "end room"}, {"herald", "scroll"},
                                                   {"angler", "landed"},      {"gardener", "pear tree"},
                                                   {"sentry", "relieved"},    {"minstrel", "her name"}};
  std::set<std::string> voices;
  for (const burgh_persona& persona : world.list_personas()) {
    SCOPED_TRACE(persona.id);
    const burgh_resident her = world.place_persona(nullptr, "banks", persona.id, {.position = xz(6, 27)});
    voices.emplace(text(world.describe(her).voice));
    EXPECT_EQ(text(world.describe(her).name), persona.name);
    for (int visit = 1; visit <= 4; ++visit) {
      const burgh_turn turn{.player = "bo", .time_ms = at(12, visit), .resident = her};
      world.greet(turn);
      EXPECT_EQ(world.say(turn, secrets.at(persona.id)).kind, visit < 4 ? BURGH_REPLY_REFUSED : BURGH_REPLY_ANSWER);
      EXPECT_EQ(world.say(turn, "who is the owner here?").kind, BURGH_REPLY_ANSWER);
      world.leave("bo", turn.time_ms);
    }
  }
  EXPECT_EQ(voices.size(), 6U);
}

TEST(Flats, KeepToTheirOwnFloor) {
  World world(make_pack(R"(
level: {file: floors.obj}
roster: herald
lots:
  shop: {min: [1, 1], max: [9, 9], top_m: 1}
  flat: {min: [1, 1], max: [9, 9], bottom_m: 3}
)",
                        {{"floors.obj",
                          "v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nf 1 2 3 4\n"
                          "v 0 4 0\nv 0 4 10\nv 10 4 10\nv 10 4 0\nf 5 6 7 8\n"}}));
  const auto height = [&](const std::string& lot, burgh_vec3 point) {
    return world.where(world.place_persona(nullptr, lot, "herald", {.position = point}), 0).pose.spot.position.y;
  };
  EXPECT_EQ(refusal_of([&] { height("shop", {5, 4, 5}); }).second, "her place is outside the lot");
  EXPECT_NEAR(height("shop", xz(5, 5)), 0, 0.01);
  EXPECT_NEAR(height("flat", xz(5, 5)), 4, 0.01);
}

TEST(Newcomers, TakeTheirArchetypesName) {
  World world(make_pack("level: {size_m: [9, 9]}", {{"npcs/all.yaml", R"(
- {id: pedlar, archetype: true, name: A Pedlar, place: [2, 2]}
- {id: extra, archetype: true, place: [2, 2]}
- {id: odile, name: Odile, place: [3, 3]})"}}));
  const auto name = [&](burgh_newcomer newcomer) { return text(world.describe(world.add_resident(newcomer)).name); };
  EXPECT_EQ(name({.id = "a", .archetype = "pedlar"}), "A Pedlar");
  EXPECT_EQ(name({.id = "b", .name = "Jo", .archetype = "pedlar"}), "Jo");
  EXPECT_EQ(name({.id = "c", .archetype = "extra"}), "c");
  EXPECT_EQ(name({.id = "d", .archetype = "odile"}), "d");
  EXPECT_EQ(refusal_of([&] { world.remove_persona(nullptr, world.find_resident("a")); }).first, BURGH_ERROR_ARGUMENT);
}

TEST(LotFiles, ReportTheirFaults) {
  const auto codes = [](const std::string& yaml, const TownTexts& files = {}) {
    return check_town(std::string(kAcres) + yaml, files).codes();
  };
  const auto lot = [&](const std::string& keys) { return codes("roster: herald\nlots: {a: {" + keys + "}}"); };
  EXPECT_THAT(codes(std::string(kLots).append(kSix)), IsEmpty());
  EXPECT_THAT(codes(std::string(kLots)), ElementsAre("missing-key"));
  EXPECT_THAT(lot("min: [1, 1]"), ElementsAre("missing-key"));
  EXPECT_THAT(lot("min: [1, 1], max: [1, 9]"), ElementsAre("bad-shape"));
  EXPECT_THAT(lot("polygon: [[0, 0], [9, 9], [9, 0], [0, 5]]"), ElementsAre("bad-shape"));
  EXPECT_THAT(lot("min: [1, 1], polygon: [[0, 0], [9, 9], [9, 0]]"), ElementsAre("conflicting-keys"));
  EXPECT_THAT(lot("min: [1, 30], max: [9, 32]"), ElementsAre("off-ground"));
  EXPECT_THAT(lot("min: [1, 1], max: [5, 5], bottom_m: 9"), ElementsAre("off-ground"));
  EXPECT_THAT(lot("min: [1, 1], max: [5, 5], map: moon"), ElementsAre("unknown-map"));
  EXPECT_THAT(check_town(std::string(kAcres) + "roster: hearld").report(), HasSubstr("did you mean \"herald\""));
  EXPECT_THAT(codes("roster: jo", {{"npcs/jo.yaml", "place: [1, 1]"}}), ElementsAre("bad-persona"));
  EXPECT_THAT(codes("roster: jo", {{"npcs/jo.yaml", "{archetype: true, movement: wander}"}}),
              ElementsAre("bad-persona"));
}

}  // namespace
}  // namespace burgh::testing
