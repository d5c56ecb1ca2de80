#include <set>

#include <gtest/gtest.h>

#include "authoring/source/source_text.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/yaml/value.hpp"
#include "support/folders.hpp"

namespace burgh::testing {
namespace {

using Words = std::set<std::string>;
/// The keys of each definition of a schema; those of its root are under "".
using Definitions = std::map<std::string, Words>;

Words set_of(yaml::Keys keys) {
  return {keys.begin(), keys.end()};
}

const Definitions kOfTown{{"", set_of(keys::kTown)},
                          {"clock", set_of(keys::kClock)},
                          {"calendar", set_of(keys::kCalendar)},
                          {"festival", set_of(keys::kFestival)},
                          {"walker", set_of(keys::kWalker)},
                          {"talk", set_of(keys::kTalk)},
                          {"model", set_of(keys::kModel)},
                          {"street", set_of(keys::kStreet)},
                          {"area", set_of(keys::kArea)},
                          {"level", set_of(keys::kLevel)},
                          {"shape", set_of(keys::kShape)},
                          {"heights", set_of(keys::kHeights)},
                          {"spot", set_of(keys::kSpot)},
                          {"link", set_of(keys::kLink)},
                          {"doorway", set_of(keys::kDoorway)},
                          {"fact", set_of(keys::kFact)},
                          {"lot", set_of(keys::kLot)},
                          {"freeTime", set_of(keys::kFreeTime)},
                          {"appeal", set_of(keys::kAppeal)},
                          {"place", set_of(keys::kPlace)}};

const Definitions kOfCharacters{{"character", set_of(keys::kCharacter)},
                                {"animations", set_of(keys::kAnimations)},
                                {"model", set_of(keys::kCompanion)},
                                {"schedule", set_of(keys::kSchedule)},
                                {"gatedSchedule", set_of(keys::kGatedSchedule)},
                                {"day", set_of(keys::kDay)},
                                {"entry", set_of(keys::kEntry)},
                                {"stand", set_of(keys::kStand)},
                                {"wander", set_of(keys::kWander)},
                                {"patrol", set_of(keys::kPatrol)},
                                {"free", set_of(keys::kFree)},
                                {"traits", set_of(keys::kTraits)},
                                {"spot", set_of(keys::kSpot)}};

Definitions definitions_in(const std::string& name) {
  Diagnostics diagnostics;
  const auto file = yaml::load(source_folder() / "schemas" / name, diagnostics);
  if (!file) throw std::runtime_error(to_string(diagnostics.sorted().at(0)));
  const yaml::Value root(*file->documents.at(0), "", diagnostics);
  std::vector<yaml::Value> objects = root["definitions"].members();
  objects.push_back(root);
  Definitions definitions;
  for (const yaml::Value& object : objects) {
    for (const yaml::Value& property : object["properties"].members()) {
      EXPECT_TRUE(property["description"]) << property.label();
      definitions[std::string(object.label())].emplace(property.label());
    }
  }
  return definitions;
}

TEST(Schemas, HoldExactlyTheReadersKeys) {
  EXPECT_EQ(definitions_in("town.schema.json"), kOfTown);
  EXPECT_EQ(definitions_in("npc.schema.json"), kOfCharacters);
}

TEST(Schemas, HoldTheKeysOfTheRoads) {
  EXPECT_EQ(definitions_in("trails.schema.json"),
            (Definitions{{"", set_of(keys::kTrails)}, {"trail", set_of(keys::kTrail)}}));
  EXPECT_EQ(
      definitions_in("wayfarers.schema.json"),
      (Definitions{{"", set_of(keys::kWayfarers)}, {"wayfarer", {"movement"}}, {"travel", set_of(keys::kTravel)}}));
}

TEST(Schemas, TheReferenceNamesEveryKey) {
  Diagnostics diagnostics;
  const std::string page = read_source(source_folder() / "docs/town-files.md", {}, diagnostics).value_or("");
  for (const Definitions& definitions : {kOfTown, kOfCharacters}) {
    for (const auto& definition : definitions) {
      for (const std::string& key : definition.second) EXPECT_NE(page.find('`' + key + '`'), std::string::npos) << key;
    }
  }
}

}  // namespace
}  // namespace burgh::testing
