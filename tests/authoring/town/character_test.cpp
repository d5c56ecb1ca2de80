#include <gtest/gtest.h>

#include "authoring/source/time_text.hpp"
#include "authoring/town/village.hpp"

namespace burgh::testing {
namespace {

/// A day as `since-its-start place doing flags; ...`.
std::string spell(const Pack& pack, const Day& day) {
  std::string text = (day.flags & Day::kOff) != 0 ? "off: " : "";
  for (const Entry& entry : pack[day.entries]) {
    text += format_time_of_day(entry.time_ms).substr(0, 5) + ' ';
    text += pack[pack[entry.place].id];
    if (!entry.doing.empty()) text.append(" ").append(pack[entry.doing]);
    if ((entry.flags & Entry::kWork) != 0) text += " duty";
    if ((entry.flags & Entry::kLeaves) != 0) text += " leaves";
    if ((entry.flags & Entry::kAway) != 0) text += " away";
    if (entry.movement) text += pack[entry.movement].kind == Movement::Kind::kWander ? " wanders" : " patrols";
    if (entry.weekdays != 0) text += " days=" + std::to_string(entry.weekdays);
    text += "; ";
  }
  return text;
}

/// All her schedules, with `if` before one that is gated and `|` after each day.
std::string days_of(const Pack& pack, std::string_view id = "ann") {
  std::string text;
  for (const Schedule& schedule : pack[named<Persona>(pack, id).schedules]) {
    if (!schedule.when.empty()) text += "if ";
    for (const Day& day : pack[schedule.days]) text += spell(pack, day) + '|';
  }
  return text;
}

const std::string kBaker = "place: bakery\nhome: cottage\n";

TEST(Character, KeepsEveryKey) {
  const Pack pack = village_with(kBaker + R"(name: No
was: anne
tags: [shop:bread, old]
job: baker
health: fine
hidden: yes
essential: true
keepalive: true
speed_m_s: 2
facing: 270
outfit: apron
profile: calm
zones: square
hours: [6:00-12:00, 10pm-2am])");
  const Persona& ann = named<Persona>(pack, "ann");
  EXPECT_EQ(pack[named<Resident>(pack, "ann").name], "No");
  EXPECT_EQ(pack.find_renamed<Resident>("anne"), pack.find<Resident>("ann"));
  EXPECT_EQ(ann.flags, Persona::kEssential | Persona::kKeepalive | Persona::kHidden);
  EXPECT_EQ(ann.home, pack.find<Place>("cottage"));
  EXPECT_EQ(ann.speed_m_s, 2);
  EXPECT_TRUE(pack.contains(ann.tags, "shop:bread") && pack.contains(ann.zones, "square"));
  EXPECT_EQ(pack[ann.job], "baker");
  EXPECT_EQ(pack[ann.health], "fine");
  EXPECT_EQ(pack[ann.outfit], "apron");
  EXPECT_EQ(pack[ann.profile], "calm");
  ASSERT_EQ(ann.hours.count, 2U);
  EXPECT_EQ(pack[ann.hours][1].hours.to_ms, 2 * kTownHourMs);
  EXPECT_EQ(pack.only<Entry>().flags, Entry::kFaces);
  EXPECT_EQ(pack.only<Entry>().yaw, -kPi / 2);
}

TEST(Character, NamesComeFromIdsAndEqualPointsAreShared) {
  const Pack pack = village_with("id: old_tom\nplace: [3, 3]\n---\nid: жанна\nplace: {map: main, at: [3, 3]}");
  EXPECT_EQ(pack[named<Resident>(pack, "old_tom").name], "Old Tom");
  EXPECT_EQ(pack[named<Resident>(pack, "жанна").name], "Жанна");
  EXPECT_EQ(named<Persona>(pack, "old_tom").place, named<Persona>(pack, "жанна").home);
}

TEST(Character, CountMakesStableIdsThatShareOnePersona) {
  const Pack pack = village_with(
      "[{id: guard, was: sentry, count: 20000, place: bakery}, {id: one, count: 1, place: bakery},"
      " {id: none, count: 0, place: bakery}, {id: guard-20001, place: bakery}]");
  EXPECT_EQ(pack.all<Resident>().size(), 20'002U);
  EXPECT_EQ(pack.all<Entry>().size(), 4U);
  EXPECT_EQ(named<Resident>(pack, "guard-20000").persona, pack.find<Persona>("guard"));
  EXPECT_EQ(pack.find_renamed<Resident>("sentry-7"), pack.find<Resident>("guard-7"));
  EXPECT_TRUE(pack.find<Resident>("one-1"));
}

TEST(Character, LikeTakesDefaultsAlongAChainAcrossFiles) {
  const Pack pack = make_town(kVillage, {{"npcs/a.yaml",
                                          "- {id: ann, like: bob, place: old_well, movement: null}\n"
                                          "- {id: cat, like: bob, cycle: [off], talk: false}"},
                                         {"npcs/bob.yaml", "like: hand\nplace: bakery\nhome: cottage"},
                                         {"npcs/hand.yaml",
                                          "archetype: true\nname: A hand\nspeed_m_s: 3\nmovement: wander\n"
                                          "schedule: [{at: 6am}, {at: 9pm, place: home, do: sit}]"},
                                         {"talk/hand.talk", "== @hello\n- Hello.\n"}});
  EXPECT_FALSE(pack.find<Resident>("hand"));
  EXPECT_EQ(days_of(pack, "bob"), "06:00 bakery wanders; 21:00 cottage sit; |");
  EXPECT_EQ(days_of(pack, "ann"), "06:00 old_well; 21:00 cottage sit; |");
  EXPECT_EQ(days_of(pack, "cat"), "off: 00:00 cottage wanders; |");
  EXPECT_EQ(pack[named<Resident>(pack, "bob").name], "A hand");
  EXPECT_EQ(pack.only<Movement>().speed_m_s, 3);
  EXPECT_TRUE(named<Persona>(pack, "ann").talk);
  EXPECT_FALSE(named<Persona>(pack, "cat").talk);
}

TEST(Character, TakesNoNameFromAResident) {
  const Pack pack = village_with("[{id: ann, name: Ann Lee, place: bakery}, {id: bob, like: ann}]");
  EXPECT_EQ(pack[named<Resident>(pack, "bob").name], "Bob");
}

TEST(Schedule, EntriesAreSortedAndTakeHerPlaceHomeAndMovement) {
  EXPECT_EQ(days_of(village_with(kBaker + R"(movement: {kind: wander, radius_m: 2}
schedule:
  - {at: 24:00, do: Sleep}
  - {at: 6:00, do: work}
  - {leave: noon, place: old_well, do: eat}
  - {at: 2pm, movement: {kind: stand}}
  - {at: 4pm, movement: {kind: patrol, waypoints: [[0, 0], [2, 0]]}}
  - {at: 6pm, present: false})")),
            "06:00 bakery work duty wanders; 12:00 old_well eat leaves; 14:00 bakery; 16:00 bakery patrols; "
            "18:00 cottage away; 24:00 cottage sleep; |");
}

TEST(Schedule, TimesCountFromTheDaysStart) {
  EXPECT_EQ(days_of(village_with(kBaker + "schedule: [{at: 1:00, do: sleep}, {at: 24:00}, {at: 4:00}]",
                                 "clock: {day_starts: 4:00}")),
            "00:00 bakery; 20:00 bakery; 21:00 cottage sleep; |");
}

TEST(Schedule, EntriesAtOneTimeMayFallOnDifferentWeekdays) {
  EXPECT_EQ(days_of(village_with(
                kBaker + "schedule: [{at: 9am, days: [Monday, tue]}, {at: 9am, weekdays: sunday, place: home}]")),
            "09:00 bakery days=3; 09:00 cottage days=64; |");
}

TEST(Schedule, ACycleTakesThreeKindsOfDayInEitherForm) {
  const std::string cycle = "cycle: [[{at: 6am, do: work}], off, {off: true, outfit: best, entries: [{at: 9am}]}, []]";
  const Pack pack = village_with(kBaker + cycle);
  EXPECT_EQ(days_of(pack), "06:00 bakery work duty; |off: 00:00 cottage; |off: 09:00 bakery; ||");
  EXPECT_EQ(pack[pack.all<Day>()[2].outfit], "best");
  EXPECT_EQ(village_with(kBaker + "schedule: {" + cycle + "}").hash(), pack.hash());
}

TEST(Schedule, TheLastHasNoGate) {
  const std::string wet = "schedules:\n- {if: rain, entries: [{at: 8am, place: cottage}]}\n";
  EXPECT_EQ(days_of(village_with(kBaker + wet, "facts: {rain: 0}")), "if 08:00 cottage; |00:00 bakery; |");
  EXPECT_EQ(days_of(village_with(kBaker + wet + "- {cycle: [off]}", "facts: {rain: 0}")),
            "if 08:00 cottage; |off: 00:00 cottage; |");
}

TEST(Schedule, GivesHerAPlaceWhenSheHasNone) {
  const Pack pack = village_with("schedule: [{at: 6am, place: old_well}, {at: 9pm, do: sleep}]");
  EXPECT_EQ(days_of(pack), "06:00 old_well; 21:00 old_well sleep; |");
}

TEST(Schedule, AShopkeeperMayStrollAfterWork) {
  EXPECT_EQ(
      days_of(village_with(
          kBaker + "tags: shop:bread\nschedule: [{at: 6am, do: work, movement: stand}, {at: 6pm, movement: wander}]")),
      "06:00 bakery work duty; 18:00 bakery wanders; |");
}

TEST(Movement, EqualOnesShareARecord) {
  const Pack pack = village_with(R"(
- {id: a, place: bakery, movement: {kind: patrol, waypoints: [[0, 0], [3, 1]], speed_m_s: 0.2, pause_s: 1.5}}
- {id: b, place: old_well, speed_m_s: 0.2, movement: {kind: patrol, waypoints: [[0, 0], [3, 1]], pause_s: 1.5}}
- {id: c, place: bakery, movement: {kind: patrol, waypoints: [[0, 0], [3, 2]], speed_m_s: 0.2, pause_s: 1.5}})");
  ASSERT_EQ(pack.all<Movement>().size(), 2U);
  EXPECT_EQ(pack.only<Movement>().pause_ms, 1'500);
  EXPECT_EQ(pack[pack.only<Movement>().waypoints][1].offset, (Vec2{3, 1}));
}

}  // namespace
}  // namespace burgh::testing
