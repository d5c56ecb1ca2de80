#include <gtest/gtest.h>

#include "authoring/town/village.hpp"
#include "runtime/nav/navigator.hpp"

namespace burgh::testing {
namespace {

using Codes = std::vector<std::string>;

/// A wall along x = 10, with a door from z = 4 to 5 and a gate from z = 10 to 18.
const std::string kWalled = R"(level:
  size_m: [20, 20]
  boxes: [{min: [10, 0], max: [10.2, 4]}, {min: [10, 5], max: [10.2, 10]}, {min: [10, 18], max: [10.2, 20]}]
places: {street: [2, 4.5], shop: [15, 4.5], lane: [2, 11], yard: [18, 11]}
doorways:
)";
const std::string kGate = "  gate: {line: [[10.1, 10], [10.1, 18]]}\n";

std::string with_door(const std::string& keys) {
  return kWalled + "  door: {" + keys + "}\n";
}

struct Walled {
  explicit Walled(Pack town) : pack(std::move(town)) {}

  [[nodiscard]] Spot spot(std::string_view id) const { return named<Place>(pack, id).spot; }
  Path path(std::string_view from, std::string_view to) { return navigator.path(spot(from), spot(to)).value(); }

  Pack pack;
  Atlas atlas{pack};
  Navigator navigator{atlas};
};

TEST(Doorways, EveryWayOfMarkingOneCutsTheOpeningAndLeadsIn) {
  for (const std::string door :
       {"at: [10.1, 4.5], in: east", "at: [9.6, 4.3], in: shop", "at: [10.1, 0, 4.9], in: [12, 2]",
        "line: [[10.1, 4], [10.1, 5]], in: North-East", "line: [[10, 6], [10, 3]], in: yard"}) {
    SCOPED_TRACE(door);
    Walled town(make_town(with_door("open: morning, " + door).append(kGate)));
    const Link& link = named<Link>(town.pack, "door");
    EXPECT_LT(link.from.at.x, 9.9F);
    EXPECT_GT(link.to.at.x, 10.3F);
    EXPECT_NEAR(link.width_m, 1, 0.25);
    EXPECT_FALSE(town.navigator.walk(town.spot("street"), town.spot("shop")));
    EXPECT_NEAR(length_m(town.pack, town.path("street", "shop")), 13, 0.01);
  }
  const Pack turned = make_town(kWalled + kGate + "  door: {at: [10.1, 4.5], in: street, one_way: true}");
  EXPECT_GT(named<Link>(turned, "door").from.at.x, 10.2F);
}

TEST(Doorways, NobodyGoesFarOutOfHerWayToCrossAWideOne) {
  Walled town(make_town(kWalled + kGate));
  EXPECT_NEAR(length_m(town.pack, town.path("lane", "yard")), 16, 0.05);
  EXPECT_EQ(town.pack.all<Link>().size(), 5U);
}

TEST(Doorways, KeepToTheGridAndComeFromATiledObject) {
  Walled town(make_town(R"(level: {file: a.tmx, paths: grid4}
places: {street: [0.5, 0.5], shop: [4.5, 4.5]}
doorways: {door: {object: Door, in: shop, open: morning}})",
                        {{"a.tmx", R"(<map width="5" height="5" tilewidth="16" tileheight="16">
<layer name="Collision" width="5" height="5"><data encoding="csv">0,0,0,0,0, 0,0,0,0,0, 1,1,0,1,1, 0,0,0,0,0, 0,0,0,0,0</data></layer>
<objectgroup><object name="Door" x="32" y="32" width="16" height="16"/></objectgroup></map>)"}}));
  EXPECT_EQ(named<Link>(town.pack, "door").from.at, (Vec3{2.5F, 0, 1.5F}));
  EXPECT_EQ(named<Link>(town.pack, "door").to.at, (Vec3{2.5F, 0, 3.5F}));
  EXPECT_FALSE(town.navigator.walk(town.spot("street"), town.spot("shop")));
  EXPECT_NEAR(length_m(town.pack, town.path("street", "shop")), 8, 1e-4);
}

TEST(Doorways, CutASlantedWallOnSlopingGround) {
  Walled town(make_town(R"(level:
  heights: {rows: [[0, 2], [1, 3]], cell_m: 20}
  boxes: [{polygon: [[0, 0], [0, 0.4], [9, 9.4], [9.2, 9.2]]}, {polygon: [[10.2, 10.2], [10, 10.4], [19.6, 20], [20, 20]]}]
places: {street: [13, 6.4], shop: [6.4, 13]}
doorways: {door: {at: [9.6, 9.8], in: shop, open: morning}})"));
  EXPECT_FALSE(town.navigator.walk(town.spot("street"), town.spot("shop")));
  EXPECT_NEAR(length_m(town.pack, town.path("street", "shop")), 9.35, 0.1);
}

TEST(Doorways, CutOnlyTheirOwnFloor) {
  const std::string decks =
      "v 0 0 0\nv 0 0 2\nv 20 0 2\nv 20 0 0\nf 1 2 3 4\nv 0 3 0\nv 0 3 2\nv 20 3 2\nv 20 3 0\nf 5 6 7 8\n";
  Walled town(make_town(R"(level: {file: a.obj}
places: {a: [1, 0, 1], b: [19, 0, 1], c: [1, 3, 1], d: [19, 3, 1]}
doorways: {door: {at: [10, 3, 1]}})",
                        {{"a.obj", decks}}));
  EXPECT_TRUE(town.navigator.walk(town.spot("a"), town.spot("b")));
  EXPECT_FALSE(town.navigator.walk(town.spot("c"), town.spot("d")));
  EXPECT_NEAR(length_m(town.pack, town.path("c", "d")), 18, 0.01);
}

TEST(Doorways, EachFaultIsNamedOnce) {
  const std::vector<std::array<std::string, 3>> faults{
      {"at: [4, 10]", "bad-doorway", "cuts nothing"},
      {"at: [40, 10]", "bad-doorway", "not on ground"},
      {"line: [[10.1, 10], [10.1, 15]]", "bad-doorway", "step round its end at [10.1, 15]"},
      {"line: [[10.1, 6], [10.1, 9]]", "bad-doorway", "crosses no walkable ground"},
      {"line: [[0, 0.45], [10, 0.45]]", "bad-doorway", "no room to stand"},
      {"line: [[3, 3], [3, 3]]", "bad-doorway", "two different points"},
      {"at: [10.1, 4.5], in: north", "bad-doorway", "runs along it"},
      {"at: [10.1, 4.5], in: eest", "unknown-place", "did you mean \"east\""},
      {"at: [10.1, 4.5], open: morning", "missing-key", "`in`"},
      {"at: [10.1, 4.5], map: man", "unknown-map", "did you mean \"main\""},
      {"at: [10.1, 4.5], line: [[10.1, 4], [10.1, 5]]", "conflicting-keys", "line"},
      {"line: [10, 4]", "bad-value", "two points"},
      {"object: Door", "unknown-object", "Door"},
      {"in: east", "missing-key", "`at`, `line` or `object`"},
      {"at: [10.1, 4.5], in: east, open: has_key", "player-in-plan", "same for every player"}};
  for (const auto& [door, code, words] : faults) {
    const CheckedTown town = check_town(with_door(door));
    EXPECT_EQ(town.codes(), Codes{code}) << door;
    EXPECT_NE(town.report().find(words), std::string::npos) << town.report();
  }
}

TEST(Doorways, KeysNameAnIdOrATag) {
  const CheckedTown town = check_town(
      kWalled + "  door: {at: [10.1, 4.5], in: east, open: morning, keys: [guard, guard-2, watch, wacth, guard-3]}",
      {{"npcs/guard.yaml", "{place: shop, count: 2, tags: watch}"}});
  EXPECT_EQ(town.codes(), (Codes{"unknown-key-holder", "unknown-key-holder"}));
  EXPECT_NE(town.report().find("\"wacth\"; did you mean \"watch\"?"), std::string::npos) << town.report();
}

}  // namespace
}  // namespace burgh::testing
