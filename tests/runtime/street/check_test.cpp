#include "square.hpp"

namespace burgh::testing {
namespace {

constexpr const char* kCheckedPeople = R"(
- {id: odile, place: stall}
- {id: guard, place: gate, count: 2, tags: [watch]}
- {id: pilgrim, archetype: true, tags: [pious]}
- id: tom
  place: gate
  schedule: [{at: "09:00", place: stall}, {at: "12:00", place: gate}])";

/// Each diagnostic, as "LINE code".
std::vector<std::string> street_faults(std::string talk, std::string people = kCheckedPeople,
                                       std::string_view more = "") {
  std::vector<std::string> found;
  const TownTexts files{{"npcs/people.yaml", std::move(people)}, {"talk/odile.talk", std::move(talk)}};
  for (const Diagnostic& fault : check_town(square_yaml(more), files).diagnostics) {
    found.push_back(std::to_string(fault.where.line) + " " + fault.code);
  }
  return found;
}

std::vector<std::string> playlet_faults(const std::string& keys) {
  return street_faults("== @playlet p\n" + keys + "\n- a: One.\n- b: Two.");
}

TEST(StreetCheck, FindsARoleThatNobodyCanPlay) {
  EXPECT_THAT(playlet_faults("roles: a = odile, b = tim"), ElementsAre("2 unplayable-role"));
  EXPECT_THAT(playlet_faults("roles: a = tag thief, b = odile"), ElementsAre("2 unplayable-role"));
  EXPECT_THAT(playlet_faults("roles: a = odile, b = odile"), ElementsAre("1 unplayable-role"));
  EXPECT_THAT(playlet_faults("roles: a = tag watch, b = guard, c = guard-1"), ElementsAre("1 unplayable-role"));
  EXPECT_THAT(playlet_faults("roles: a = tag watch, b = guard-1"), IsEmpty());
  EXPECT_THAT(playlet_faults("roles: a = odile, b = tag pious"), IsEmpty()) << "the game may add one";
}

TEST(StreetCheck, FindsACastThatNeverMeets) {
  EXPECT_THAT(playlet_faults("roles: a = odile, b = tom"), IsEmpty());
  EXPECT_THAT(playlet_faults("roles: a = odile, b = guard"), ElementsAre("1 cast-never-meets"));
  EXPECT_THAT(playlet_faults("roles: a = odile, b = guard\nwithin: 90 m"), IsEmpty());
  EXPECT_THAT(playlet_faults("roles: a = odile, b = tom\nif: time 14:00-18:00"), ElementsAre("1 cast-never-meets"));
  EXPECT_THAT(playlet_faults("roles: a = tom, b = odile, c = guard"), ElementsAre("1 cast-never-meets"));
}

TEST(StreetCheck, TakesAnyKindOfSpaceBetweenWords) {
  EXPECT_THAT(street_faults("== @bark b\non: enter\u3000stall\nchance: 30\u202F%\nwithin: 8\u00A0m\n- A."), IsEmpty());
  EXPECT_THAT(playlet_faults("roles: a = tom, b = tag\u00A0watch"), IsEmpty());
}

TEST(StreetCheck, PassesACastThatMeetsInItsFreeTime) {
  const std::string people =
      "[{id: a, place: gate, movement: free}, {id: b, place: gate, movement: free}, {id: odile, place: stall}]";
  EXPECT_THAT(street_faults("== @playlet p\nroles: a, b\nwithin: 20\n- a: One.\n- b: Two.", people), IsEmpty());
}

TEST(StreetCheck, FindsASceneInWhichOnlyOneRoleSpeaks) {
  EXPECT_THAT(street_faults("== @playlet p\nroles: odile, tom\n- odile: One.\n- tom:\n  do: emote nod\n- odile: Two."),
              ElementsAre("1 one-voice"));
  EXPECT_THAT(street_faults("== @chat c\n- leader: One."), ElementsAre("1 one-voice"));
}

TEST(StreetCheck, NamesTheLineOfEachFaultInATalkFile) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"== @bark b\nchance: 30\n- A.", "2 bad-value"},
      {"== @bark b\nevery: 30\n- A.", "2 bad-value"},
      {"== @bark b\nwithin: far\n- A.", "2 bad-value"},
      {"== @bark b\non: near 5\n- A.", "2 bad-value"},
      {"== @bark b\nevery: 1m\non: near\n- A.", "3 conflicting-keys"},
      {"== @bark b\non: enter stal\n- A.", "2 unknown-area"},
      {"== @bark b\ncategory: cryer\n- A.", "2 unknown-category"},
      {"== @bark b\ncooldown: 1m\n- A.", "2 misplaced-key"},
      {"== @bark b\n- A.\n  do: end", "3 bad-action"},
      {"== @bark b\n- A.\n  goto: @goodbye", "3 misplaced-key"},
      {"== @bark b\n- {arg.other}.", "2 unknown-placeholder"},
      {"== @bark two words\n- A.", "1 bad-topic"},
      {"== @barks b\n- A.", "1 bad-topic"},
      {"== @bark\nevery: 1m\n- A.", "2 misplaced-key"},
      {"== bread\n- A.\n  essential: true", "3 misplaced-key"},
      {"== @playlet p\n- odile: A.", "1 bad-role"},
      {"== @playlet p\nroles: odile, tom\n- odile: A.\n- Tim: B.", "4 bad-role"},
      {"== @playlet p\nroles: odile, tom\n- odile: A.\n- B.", "4 bad-role"},
      {"== @chat c\n- leader: A.\n- friend: {arg.other}.", "3 unknown-placeholder"}};
  for (const auto& [talk, fault] : cases) EXPECT_THAT(street_faults(talk), ElementsAre(fault)) << talk;
}

TEST(StreetCheck, NamesTheLineOfEachFaultInYaml) {
  const auto of_odile = [](const std::string& key) {
    return street_faults("",
                         "- {id: guard, place: gate, count: 2}\n- {id: shade, archetype: true}\n"
                         "- {id: odile, place: stall, " +
                             key + "}");
  };
  EXPECT_THAT(of_odile("friends: [guard-2], acquaintances: guard, gender: Female"), IsEmpty());
  EXPECT_THAT(of_odile("friends: [guard-3]"), ElementsAre("3 unknown-character"));
  EXPECT_THAT(of_odile("friends: [shade]"), ElementsAre("3 unknown-resident"));
  EXPECT_THAT(of_odile("cycle: [{neg: [tim]}]"), ElementsAre("3 unknown-character"));
  EXPECT_THAT(of_odile("category: busker"), ElementsAre("3 unknown-category"));
  EXPECT_THAT(of_odile("gender: x"), ElementsAre("3 bad-value"));
  EXPECT_THAT(street_faults("", kOdileAlone, "street: {areas: {stall: {min: [1, 1], max: [5, 5]}}}"),
              ElementsAre("10 duplicate-id"));
}

}  // namespace
}  // namespace burgh::testing
