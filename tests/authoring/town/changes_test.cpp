// What a town's files say so that the game can change it, and so that it can be patched.

#include <gtest/gtest.h>

#include "authoring/town/village.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh::testing {
namespace {

using Codes = std::vector<std::string>;

Codes codes_of(const std::string& characters, const std::string& more_town = "") {
  return check_town(kVillage + more_town, {{"npcs/ann.yaml", characters}}).codes();
}

std::span<const Entry> entries_of(const Pack& pack, std::string_view id) {
  return pack[pack[pack[named<Persona>(pack, id).schedules.ref(0)].days.ref(0)].entries];
}

TEST(Exists, GatesPeopleAndPlaces) {
  const Pack pack = village_with("{place: bakery, exists: summer}", "  tent: {at: [3, 3], exists: not winter}");
  EXPECT_FALSE(named<Persona>(pack, "ann").exists.empty());
  EXPECT_FALSE(named<Place>(pack, "tent").exists.empty());
  EXPECT_TRUE(named<Place>(pack, "bakery").exists.empty());
  EXPECT_EQ(codes_of("{place: bakery, exists: summer, essential: true}"), Codes{"essential-away"});
  EXPECT_EQ(codes_of("{place: bakery, exists: rescued}"), Codes{"player-in-plan"});
  EXPECT_EQ(codes_of("place: bakery", "  tent: {at: [3, 3], exists: met}"), Codes{"player-in-plan"});
}

TEST(Was, RenamesFactsAndMaps) {
  const Pack pack = make_town("maps: {quay: {size_m: [9, 9], was: main}}\nfacts: {rain: {start: 2, was: [wet, damp]}}");
  EXPECT_EQ(pack.find_renamed<Map>("main"), pack.find<Map>("quay"));
  EXPECT_EQ(pack[pack.find_renamed<Fact>("damp")].start, 2);
  EXPECT_EQ(check_town("maps: {a: {size_m: [9, 9], was: b}, b: {size_m: [9, 9]}}\nfacts: {c: {was: d}, d: 0}").codes(),
            (Codes{"duplicate-id", "duplicate-id"}));
}

TEST(Archetypes, AreKeptWithTheirSchedulesWhereTheyHavePlaces) {
  const Pack pack = village_with(R"(
- {id: baker, archetype: true, place: bakery, home: cottage, schedule: [{at: 6am}, {at: 9pm, do: sleep}]}
- {id: pilgrim, count: 0, schedule: [{at: 6am, place: old_well}, {at: 9pm, place: cottage}]}
- {id: hand, archetype: true, movement: wander, facing: bakery, schedule: [{at: 6am, place: bakery}, {at: 9pm, do: sleep}]}
)");
  EXPECT_TRUE(pack.all<Resident>().empty());
  for (const Persona& persona : pack.all<Persona>()) EXPECT_NE(persona.flags & Persona::kArchetype, 0U);
  EXPECT_EQ(entries_of(pack, "baker").size(), 2U);
  EXPECT_EQ(named<Persona>(pack, "pilgrim").place, pack.find<Place>("old_well"));
  ASSERT_EQ(entries_of(pack, "hand").size(), 1U);
  EXPECT_FALSE(pack[entries_of(pack, "hand")[0].place].spot.map);
  EXPECT_EQ(pack[entries_of(pack, "hand")[0].movement].kind, Movement::Kind::kWander);
  EXPECT_EQ(codes_of("{archetype: true, place: bakery, schedule: [{at: 6am}, {at: '6:01', place: cottage}]}"),
            Codes{"late-stop"});
}

TEST(WaterLevel, WetsOnlyTheGroundBelowIt) {
  // Two ponds, with a ridge too steep to walk between them.
  const std::string level =
      "level: {heights: {rows: [[-2, 2, 20, 2, -2], [-2, 2, 20, 2, -2]], cell_m: 8}, water_level_m: 0}\n";
  const Pack pack = make_town(level);
  for (const Corner& corner : pack[pack.only<Shape>().outline]) EXPECT_GE(std::abs(corner.at.x - 16), 12);
  EXPECT_NE(check_town(level + "places: {a: [1, 4]}").report().find("in water"), std::string::npos);
  EXPECT_NE(check_town(level + "places: {a: [12, 4]}").report().find("not on ground"), std::string::npos);
}

}  // namespace
}  // namespace burgh::testing
