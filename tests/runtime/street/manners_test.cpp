#include "square.hpp"

namespace burgh::testing {
namespace {

constexpr const char* kCalls =
    "== @hello\n- Good day to you.\n== @goodbye\n- Farewell.\n== @bark rye\nevery: 2s\nrest: 0s\n- Rye!";
constexpr const char* kTwoCriers = "[{id: odile, place: stall}, {id: tom, talk: odile, place: [20, 24]}]";

std::vector<Heard> said_by(const Ear& ear, std::string_view speaker) {
  std::vector<Heard> hers = ear.heard;
  std::erase_if(hers, [&](const Heard& heard) { return heard.speaker != speaker; });
  return hers;
}

TEST(Manners, OneVoiceAtATimeForAsLongAsItTakesToRead) {
  Square square("{id: odile, place: stall, count: 30, movement: {kind: wander, radius_m: 8}}",
                "== @bark rye\nevery: 20s\n- Rye!\n- Ten letter\n+ and a box.\n== @hail hi\n- Hello.");
  square.pass(3 * kMinute);
  const std::vector<Heard>& heard = square.ana.heard;
  ASSERT_GT(heard.size(), 40);
  for (std::size_t at = 1; at < heard.size(); ++at) EXPECT_GE(heard[at].start_ms, heard[at - 1].end_ms);
  std::map<std::string, std::int64_t> lengths;
  for (const Heard& one : heard) lengths[one.text] = one.end_ms - one.start_ms;
  EXPECT_EQ(lengths, (decltype(lengths){{"Rye!", 1'240}, {"Hello.", 1'360}, {"Ten letter\nand a box.", 3'200}}));
}

TEST(Manners, ConversationComesBeforeChatter) {
  Square square(kTwoCriers, kCalls);
  Ear bo{"bo", on_ground(24, 24)};
  square.pass(10 * kSecond, {&bo});
  square.ana.take();
  bo.take();
  const std::int64_t greeted_ms = square.now_ms;
  square.greet(square.ana, "odile");
  square.pass(2 * kMinute, {&bo});
  EXPECT_THAT(square.ana.heard, IsEmpty());
  ASSERT_THAT(bo.heard, Each(::testing::Field(&Heard::speaker, "tom")));
  EXPECT_GE(bo.heard.at(0).start_ms, greeted_ms + 1'000 + 16 * 60);
}

TEST(Manners, SheIsQuietForAMinuteAfterAConversation) {
  for (const bool has_position : {true, false}) {
    Square square(kTwoCriers, kCalls);
    square.pass(250);
    burgh_turn turn = square.ana.turn(square.now_ms, square.world.find_resident("odile"));
    if (!has_position) turn.position = nullptr;
    square.world.greet(turn);
    square.ana.take();
    square.pass(90 * kSecond);
    square.world.leave("ana", square.now_ms);
    const std::int64_t left_ms = square.now_ms;
    square.pass(70 * kSecond);
    EXPECT_LT(said_by(square.ana, "tom").at(0).start_ms, left_ms + 3 * kSecond);
    EXPECT_THAT(said_by(square.ana, "odile").at(0).start_ms - left_ms,
                ::testing::AllOf(::testing::Ge(kMinute), ::testing::Lt(64 * kSecond)));
  }
}

TEST(Manners, AReplicaKnowsThatSheHasBeenTalking) {
  Square square(kOdileAlone, kCalls);
  World other(square.pack);
  const Ear bo{"bo", on_ground(20, 22)};
  other.greet(bo.turn(square.now_ms - 20 * kSecond, other.find_resident("odile")));
  other.leave("bo", square.now_ms);
  square.world.apply_changes(other.take_changes());
  square.pass(kMinute);
  EXPECT_THAT(square.ana.take(), IsEmpty());
  square.pass(3 * kSecond);
  EXPECT_FALSE(square.ana.take().empty());
}

TEST(Manners, HerEmotesPlayOneAfterAnother) {
  Square square(kOdileAlone,
                "== @hello\n- Hello.\n  do: emote nod, emote wave\n== @reaction low\n-\n  do: emote bow, emote rise",
                "street: {emotes: {bow: 3}}");
  EXPECT_EQ(emotes_of(World(square.pack).greet(square.ana.turn(0, square.world.find_resident("odile")))),
            "nod wave+2000");
  square.pass(kSecond);
  EXPECT_THAT(square.ana.take(), ElementsAre("odile: bow rise+3000"));
  EXPECT_EQ(emotes_of(square.greet(square.ana, "odile")), "nod+4000 wave+6000");
}

TEST(Manners, SheSaysGoodbyeAsThePlayerLeavesHerReach) {
  Square square(kOdileAlone, kCalls);
  square.world.mute_resident("ana", square.world.find_resident("odile"));
  square.greet(square.ana, "odile");
  square.ana.spot = on_ground(44.9F, 20);
  square.pass(kSecond);
  EXPECT_THAT(square.ana.heard, IsEmpty());
  square.ana.spot = on_ground(45.1F, 20);
  square.pass(kSecond);
  EXPECT_EQ(square.ana.heard.at(0).kind, BURGH_SPEECH_GOODBYE);
  EXPECT_EQ(square.ana.heard.at(0).start_ms, square.now_ms - kSecond);
  EXPECT_THAT(square.ana.take(), ElementsAre("odile: Farewell."));
  EXPECT_FALSE(square.world.talking_to("ana"));

  // A letter has no reach to leave.
  square.world.greet({.player = "ana", .time_ms = square.now_ms, .resident = square.world.find_resident("odile")});
  square.pass(kSecond);
  EXPECT_TRUE(square.world.talking_to("ana"));
}

TEST(Manners, AMuteSilencesOnlyThatPlayersChatter) {
  Square square(
      "[{id: odile, place: stall, tags: ['shop:bread']}, {id: tom, talk: odile, place: [20, 24], category: busker}]",
      "== @hello\n- Yes?\n== @bark rye\nevery: 9s\n- Rye!\n- Stop, thief!\n  essential: true\n"
      "== @bark news\nevery: 9s\ncategory: crier\n- Oyez!",
      "street: {categories: [busker]}");
  Ear bo{"bo", square.ana.spot};
  Ear cy{"cy", square.ana.spot};
  square.world.mute_resident("ana", square.world.find_resident("tom"));
  square.world.mute_category("bo", "vendor");
  square.world.mute_category("bo", "crier");
  square.world.mute_category("cy", "busker");
  square.world.mute_category("cy", "busker", false);
  square.pass(kMinute, {&bo, &cy});
  EXPECT_THAT(square.ana.take(),
              UnorderedElementsAre("odile: Rye!", "odile: Stop, thief!", "odile: Oyez!", "tom: Stop, thief!"));
  EXPECT_THAT(bo.take(), UnorderedElementsAre("odile: Stop, thief!", "tom: Rye!", "tom: Stop, thief!"));
  EXPECT_THAT(cy.take(), SizeIs(6));
  EXPECT_EQ(text(square.greet(square.ana, "tom").text), "Yes?");
  EXPECT_EQ(burgh_mute_category(square.world.handle(), "ana", "jester", true), BURGH_ERROR_NOT_FOUND);
}

TEST(Manners, AMuteIsSavedAndFollowsARename) {
  Square square(kOdileAlone, kCalls);
  square.world.mute_resident("ana", square.world.find_resident("odile"));
  square.world.mute_category("ana", "guard");
  Square renamed("{id: odette, was: odile, talk: odile, place: stall}", kCalls);
  renamed.world.load(square.world.save("ana"));
  const burgh_mutes mutes = renamed.world.read_mutes("ana");
  ASSERT_EQ(std::pair(mutes.resident_count, mutes.category_count), std::pair(1UL, 1UL));
  EXPECT_EQ(text(renamed.world.describe(mutes.residents[0]).id), "odette");
  EXPECT_EQ(text(mutes.categories[0]), "guard");
  renamed.pass(10 * kSecond);
  EXPECT_THAT(renamed.ana.take(), IsEmpty());
  renamed.world.mute_resident("ana", renamed.world.find_resident("odette"), false);
  renamed.pass(10 * kSecond);
  EXPECT_THAT(renamed.ana.take(), SizeIs(5));
}

TEST(Manners, ListeningStoresNothingByItself) {
  Square square(kTwoCriers, kCalls);
  square.pass(kMinute);
  EXPECT_FALSE(square.ana.heard.empty());
  EXPECT_THAT(square.world.take_changes(), IsEmpty());
  EXPECT_NO_THROW(square.world.unload_player("ana"));
  EXPECT_THROW(std::ignore = square.world.listen({.player = "ana"}), Exception);
}

}  // namespace
}  // namespace burgh::testing
