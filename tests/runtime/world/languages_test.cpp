#include <gmock/gmock.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

World bilingual_world() {
  return World(make_pack("level: {size_m: [20, 20]}\nlanguage: en_gb\nverbs: {note: [who]}\n",
                         {{"npcs/all.yaml", "[{id: tom, place: [5, 5]}, {id: guard, name: Guard, archetype: true}]"},
                          {"talk/tom.talk", "== @hello\n- Hi, {player}. {#hi}\n  do: note {player}\n"},
                          {"lang/pt-br.po", ""},
                          {"lang/de.po",
                           "msgid \"Hi, {player}.\"\nmsgstr \"Tag, {player}.\"\n"
                           "msgid \"Guard\"\nmsgstr \"Wache\"\n"}}));
}

TEST(PlayersLanguages, ThePackListsItsOwnAndThenItsFiles) {
  const World world = bilingual_world();
  const std::span tags(world.describe().languages, world.describe().language_count);
  EXPECT_THAT(std::vector<std::string>(tags.begin(), tags.end()), ::testing::ElementsAre("en-GB", "de", "pt-BR"));
}

TEST(PlayersLanguages, TextChangesButWhatTheGameIsToldDoesNot) {
  World world = bilingual_world();
  world.set_language("ana", "DE_ch");
  EXPECT_EQ(burgh_set_language(world.handle(), "ana", "German"), BURGH_ERROR_ARGUMENT);
  const burgh_turn turn{.player = "ana", .resident = world.find_resident("tom")};
  const burgh_reply& reply = world.greet(turn);
  EXPECT_EQ(text(reply.text), "Tag, Fremder.");
  EXPECT_EQ(text(reply.beats[0].language), "de");
  ASSERT_EQ(reply.event_count, 1U);
  EXPECT_EQ(text(reply.events[0].fields[0].text), "stranger");

  std::ignore = world.take_changes();
  world.set_language("ana", "de-CH");
  EXPECT_TRUE(world.take_changes().empty());
  ASSERT_EQ(burgh_set_language(world.handle(), "ana", nullptr), BURGH_OK);
  EXPECT_EQ(text(world.greet(turn).text), "Hi, stranger.");
}

TEST(PlayersLanguages, ANameThatTheGameGaveIsNotTranslated) {
  World world = bilingual_world();
  world.set_language("ana", "de");
  const burgh_spot gate = on_ground(9, 9);
  const burgh_resident plain = world.add_resident({.id = "a", .archetype = "guard", .spot = &gate});
  const burgh_resident named = world.add_resident({.id = "b", .name = "Bo", .archetype = "guard", .spot = &gate});
  EXPECT_EQ(text(world.name_for("ana", plain)), "Wache");
  EXPECT_EQ(text(world.name_for("ben", plain)), "Guard");
  EXPECT_EQ(text(world.name_for("ana", named)), "Bo");
}

}  // namespace
}  // namespace burgh::testing
