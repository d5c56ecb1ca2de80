#include <gtest/gtest.h>

#include "authoring/town/village.hpp"

namespace burgh::testing {
namespace {

/// A text with one fault, whose place is marked by `^`.
struct Case {
  std::string text;
  std::string code;
  std::string says;
};

void expect_one_fault(const Case& fault, const std::string& file, const std::string& before) {
  std::string text = before + fault.text;
  const std::size_t mark = text.find('^');
  text.erase(mark, 1);
  const auto line = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(mark), '\n') + 1;
  const std::size_t column = mark == 0 ? 1 : mark - text.rfind('\n', mark - 1);
  const CheckedTown town = file == "town.yaml" ? check_town(text) : check_town(kVillage, {{file, text}});
  EXPECT_EQ(faults_of(town), file + ':' + std::to_string(line) + ':' + std::to_string(column) + ' ' + fault.code)
      << fault.text << '\n'
      << town.report();
  EXPECT_NE(town.report().find(fault.says), std::string::npos) << town.report();
  EXPECT_FALSE(town.bytes) << fault.text;
}

TEST(Faults, OfAWholeTown) {
  const std::vector<Case> cases{
      {"^", "missing-key", "level"},
      {"^name: Nes", "missing-key", "level"},
      {"^levle: {size_m: [4, 4]}", "unknown-key", "did you mean \"level\""},
      {"^- level", "bad-value", "a map"},
      {"format: ^2\nwhatever: 1", "newer-format", "format 2"},
      {"level: {size_m: ^[4]}\nplaces: {a: [1, 1]}", "bad-value", "two numbers"},
      {"level: ^town.glb", "bad-value", "`file`"},
      {"level: {size_m: [4, 4], paths: ^grid8}", "bad-value", "grid4"},
      {"level: {size_m: [4, 4]}\n---\n^name: Nes", "bad-yaml", "one document"},
  };
  for (const Case& fault : cases) expect_one_fault(fault, "town.yaml", "");
}

TEST(Faults, InATownsKeys) {
  const std::vector<Case> cases{
      {"  ^bakery: [3, 3]", "duplicate-key", "line 4"},
      {"  inn: ^{name: the inn}", "missing-key", "`at`"},
      {"  inn: {at: [3, 3], map: ^mian}", "unknown-map", "did you mean \"main\""},
      {"  inn: {at: [3, 3], was: ^bakery}", "duplicate-id", "still a place"},
      {"  inn: {at: [3, 3], facing: ^nroth}", "unknown-place", "did you mean \"north\""},
      {"  inn: {at: [3, 3], facing: ^inn}", "bad-value", "very spot"},
      {"  ^'': [3, 3]", "bad-id", "empty"},
      {"^maps: {cellar: {size_m: [4, 4]}}", "conflicting-keys", "not both"},
      {"clock: {day_length_s: ^0}", "out-of-range", "from 1 to"},
      {"clock: {^day_length: 60}", "unknown-key", "day_length_s"},
      {"clock: {night: ^21:00}", "bad-time", "21:00-03:00"},
      {"calendar: {weekdays: [a, ^a]}", "duplicate-id", "weekday"},
      {"calendar: {weekdays: ^[]}", "bad-value", "1 to 32"},
      {"calendar: {festivals: {fair: {season: summer, day: ^29}}}", "out-of-range", "1 to 28"},
      {"calendar: {festivals: {fair: {season: ^sumer, day: 2}}}", "unknown-season", "summer"},
      {"facts: {weather: ^wet}", "bad-value", "a number, true or false"},
      {"links: {door: {from: [2, 2], to: ^[8, 8]}}", "off-ground", "the end of \"door\""},
      {"links: {door: ^{from: [2, 2]}}", "missing-key", "`to`"},
  };
  for (const Case& fault : cases) expect_one_fault(fault, "town.yaml", kVillage);
}

TEST(Faults, InACharactersKeys) {
  const std::vector<Case> cases{
      {"home: ^cotage", "unknown-place", "did you mean \"cottage\""},
      {"home: ^[8, 8]", "off-ground", "inside a solid"},
      {"speed_m_s: ^0.19", "out-of-range", "0.2 to 8"},
      {"talk: ^nobody", "unknown-script", "nobody"},
      {"count: ^2.5", "bad-value", "whole number"},
      {"hours: ^9-5", "bad-time", "hours"},
      {"tags: [^shop: bread]", "bad-value", "text"},
      {"movement: {kind: ^fly}", "bad-value", "stand, wander, patrol, free"},
      {"movement: {kind: ^fly}", "bad-value", "stand, wander, patrol"},
      {"movement: {kind: ^travel}", "own-travel", "kind: patrol"},
      {"movement: {kind: wander, speed_m_s: ^9}", "out-of-range", "0.2 to 8"},
      {"movement: {kind: wander, ^radius: 9}", "unknown-key", "radius_m"},
      {"movement: ^patrol", "missing-key", "waypoints"},
      {"movement: {kind: patrol, waypoints: ^[1, 2]}", "bad-value", "pairs"},
      {"tags: shop:bread\n^movement: wander", "shop-moves", "shop:"},
      {"tags: shop:bread\nschedule: [{at: 6am, do: work, ^movement: wander}]", "shop-moves", "shop:"},
      {"essential: true\nschedule: [{at: 6am, present: ^false}]", "essential-away", "essential"},
  };
  for (const Case& fault : cases) expect_one_fault(fault, "npcs/ann.yaml", "place: bakery\n");
}

TEST(Faults, InSchedules) {
  const std::vector<Case> cases{
      {"schedule: [{at: ^25:00}]", "bad-time", "25:00"},
      {"schedule: [{at: ^6}]", "bad-time", "6pm"},
      {"schedule: [^{do: work}]", "missing-key", "`at` or `leave`"},
      {"schedule: [{at: 6am, ^leave: 5am}]", "conflicting-keys", "not both"},
      {"schedule: [{at: 6am}, ^{at: '06:00', days: monday}]", "same-time", "06:00"},
      {"schedule: [{at: 0:00}, ^{at: 24:00}]", "same-time", "00:00"},
      {"schedule: [{at: 0:00, days: monday}, ^{at: 24:00, days: sunday}]", "same-time", "00:00"},
      {"schedule: [{at: 6am}, {at: 6am, days: ^mondy}]", "unknown-weekday", "monday"},
      {"schedule: [{at: 6am}]\n^cycle: [off]", "conflicting-keys", "not both"},
      {"schedule: [{at: 6am}]\n^schedules: [{cycle: [off]}]", "conflicting-keys", "not both"},
      {"cycle: [^{at: 6am}]", "bad-value", "takes days"},
      {"cycle: [^rest]", "bad-value", "`off`"},
      {"schedules: [{cycle: [off]}, ^{if: sunday, cycle: [off]}]", "unused-schedule", "never kept"},
      {"schedules: [^{if: sunday}]", "missing-key", "`entries` or `cycle`"},
  };
  for (const Case& fault : cases) expect_one_fault(fault, "npcs/ann.yaml", "place: bakery\n");
}

TEST(Faults, AmongCharacters) {
  const std::vector<Case> cases{
      {"- ^{place: bakery}", "missing-key", "`id`"},
      {"- ^{id: bob}", "missing-key", "`place`"},
      {"- {id: bob, ^palce: bakery}", "unknown-key", "place"},
      {"- {id: ^ann, place: bakery}", "duplicate-id", "npcs/all.yaml:1"},
      {"- {id: ^ann-2, place: bakery}", "duplicate-id", "`count`"},
      {"- {id: bob, like: ^anne}", "unknown-character", "did you mean \"ann\""},
      {"- {id: in, like: a}\n- {id: a, like: ^b}\n- {id: b, like: a}", "like-loop", "a is like b is like a"},
      {"- {id: bob, like: ann, count: ^5000000}", "too-big", "residents"},
      {"- {id: kind, archetype: true, ^count: 2}", "conflicting-keys", "archetype"},
      {"- {id: kind, archetype: true, speed_m_s: ^9}\n- {id: bob, like: kind, place: bakery}", "out-of-range", "9"},
  };
  for (const Case& fault : cases) expect_one_fault(fault, "npcs/all.yaml", "- {id: ann, count: 3, place: bakery}\n");
}

TEST(Faults, AreAllFoundInOneRunWithoutEchoes) {
  const CheckedTown town = check_town(kVillage + "  inn: [8, 8]\nseed: x",
                                      {{"npcs/a.yaml", "place: inn\nspeed_m_s: 0"},
                                       {"npcs/b.yaml", "place: [unclosed"},
                                       {"npcs/c.yaml", "like: b\nschedule: [{at: soon, place: mill}]"}});
  EXPECT_EQ(town.codes(), (std::vector<std::string>{"out-of-range", "bad-yaml", "bad-time", "unknown-place",
                                                    "off-ground", "bad-value"}))
      << town.report();
}

TEST(Faults, CharactersAreCheckedBesideABrokenTownFile) {
  EXPECT_EQ(check_town("level: [", {{"npcs/a.yaml", "place: inn\nspeed_m_s: 0"}}).codes(),
            (std::vector<std::string>{"out-of-range", "bad-yaml"}));
}

}  // namespace
}  // namespace burgh::testing
