#include <gtest/gtest.h>

#include "support/replies.hpp"
#include "support/talk_table.hpp"

namespace burgh::testing {
namespace {

constexpr const char* kOdile = R"(include: shopkeeper
stranger: love

== @hello
- Morning, {player}. The [bread] is still warm.
- You again. Still thinking about {last_topic}?
  if: met

== bread, loaf, rye flour, bak*
listed: true
test: is there any bread left
- Rye today. The [miller] has been short with his sacks.
  do: set heard_of_miller
- Nothing until the first batch, at five.
  if: time 21:00-05:00

== miller
- He counts them twice and still comes up one short.
  if: heard_of_miller
+ Not that I have said so to his face.

== recipe
- That goes with me to the grave.
  refuse: true

== buy
- Two coins. Will you take one?
  ask: loaf

== loaf? yes
- Mind, it is hot.
  do: add loaves 1 until day

== loaf? no
- Another time, then.
)";

TEST(Talk, HoldsAConversation) {
  TalkTable table(kOdile);
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(told(table.greet()), "greeting : Morning, love. The bread is still warm.");
  ASSERT_EQ(table.reply.links.size(), 1);
  EXPECT_EQ(table.reply.links[0].start, 19);
  EXPECT_EQ(table.reply.links[0].end, 24);
  EXPECT_EQ(table.reply.links[0].topic, "bread");
  EXPECT_EQ(told(table.say("miller")), "not_yet miller: I cannot speak of that just now.");
  EXPECT_EQ(told(table.say("Hi, any LOAF?")), "answer bread: Rye today. The miller has been short with his sacks.");
  EXPECT_EQ(options(table.reply), "miller,bread*,@goodbye,");
  EXPECT_EQ(table.choose("miller").text,
            "He counts them twice and still comes up one short.\nNot that I have said so to his face.");
  EXPECT_EQ(table.choose("recipe").kind, ReplyKind::kUnknown);
  EXPECT_EQ(told(table.say("recipe")), "refused recipe: That goes with me to the grave.");
  EXPECT_EQ(told(table.say("ok, bye")), "goodbye : Come again.");
  EXPECT_FALSE(table.conversation.open);
  table.time_ms = 22 * kHourMs;
  EXPECT_EQ(table.greet().text, "You again. Still thinking about recipe?");
  EXPECT_EQ(table.say("bread").text, "Nothing until the first batch, at five.");
}

TEST(Talk, AsksAndListens) {
  TalkTable table(kOdile);
  EXPECT_EQ(table.say("yes").kind, ReplyKind::kUnknown);
  EXPECT_EQ(told(table.say("buy")), "question buy: Two coins. Will you take one?");
  EXPECT_EQ(options(table.reply), "loaf? yes,loaf? no,");
  EXPECT_EQ(table.say("no idea").kind, ReplyKind::kUnknown);
  EXPECT_EQ(told(table.say("Sure, a loaf")), "answer loaf?: Mind, it is hot.");
  EXPECT_EQ(table.say("yes").kind, ReplyKind::kUnknown);
  EXPECT_EQ(table.player.flag("loaves", kDayMs - 1), 1);
  EXPECT_EQ(table.player.flag("loaves", kDayMs), 0);
  table.say("buy");
  EXPECT_EQ(table.say("of course not").text, "Another time, then.");
  table.say("buy");
  table.time_ms += kQuestionLapseMs;
  EXPECT_EQ(told(table.say("yes")), "question buy: Two coins. Will you take one?");
  table.time_ms += kQuestionLapseMs;
  EXPECT_EQ(table.say("yes").kind, ReplyKind::kUnknown);
}

TEST(Talk, MatchesWholeWordsLongestThenLeftmost) {
  TalkTable table("== test\n- T.\n== rye\n- R.\n== ale\n- A.\n== rye flour\n- F.\n== パン\n- P.\n== @gift\n- G.");
  for (const auto& [line, topic] :
       std::initializer_list<std::pair<const char*, const char*>>{{"the greatest", ""},
                                                                  {"a test of rye-flour", "rye flour"},
                                                                  {"ale or rye", "ale"},
                                                                  {"rye or ale", "rye"},
                                                                  {"パンはありますか", "パン"},
                                                                  {"@gift", ""},
                                                                  {"\xFF", ""},
                                                                  {"", ""}}) {
    EXPECT_EQ(table.say(line).topic, topic) << line;
    EXPECT_EQ(table.reply.match, *topic != 0 ? MatchKind::kExact : MatchKind::kNone) << line;
  }
  EXPECT_EQ(table.say(std::string(997, ' ') + "ale").kind, ReplyKind::kAnswer);
  EXPECT_EQ(table.say(std::string(998, ' ') + "ale").kind, ReplyKind::kRefused);
  ASSERT_TRUE(table.talk.cue(table.scene(), "gift", {}, table.reply));
  EXPECT_EQ(told(table.reply), "answer : G.");
  EXPECT_FALSE(table.talk.cue(table.scene(), "test", {}, table.reply));
}

TEST(Talk, HidesASecretUntilItOpens) {
  TalkTable table("== smugglers\nsecret: true\nlisted: true\n- Hush.\n  if: rain\n== ale\n- A.\n== @unknown\n- Eh?");
  EXPECT_EQ(told(table.say("Smugglers?")), "unknown : Eh?\nYou could ask about my job.");
  EXPECT_EQ(options(table.reply), "job,@goodbye,");
  ASSERT_EQ(table.reply.events.size(), 1);
  EXPECT_EQ(table.reply.events[0].type, "miss");
  EXPECT_EQ(std::get<std::string_view>(table.reply.fields.at(2).value), "smugglers");
  EXPECT_EQ(table.say("smugglers ale").topic, "ale");
  table.surroundings.rain = 1;
  EXPECT_EQ(table.say("smugglers ale").topic, "smugglers");
}

TEST(Talk, SelectsInPasses) {
  TalkTable table(
      "== a\n- F\n  fallback: true\n- 1\n- 2\n- O\n  once: true\n- P\n  once: true\n  priority: 1\n"
      "- G\n  if: rain\n- D\n  off_duty: true\n== b\n- F\n  fallback: true\n- O\n  once: true");
  std::string heard;
  for (const char* line : {"a", "a", "a", "a", "a", "b", "b"}) heard += table.say(line).text;
  table.surroundings.is_off_duty = true;
  heard += table.say("a").text;
  table.surroundings.rain = 1;
  EXPECT_EQ(heard + table.say("a").text, "PO121OFDG");
}

TEST(Talk, GatesReadThePlayer) {
  // The first visit is on day 0; the others are an hour apart on day 1. A week has three days.
  for (const auto& [gate, expected] :
       std::initializer_list<std::pair<std::string, const char*>>{{"met", "nyyy"},
                                                                  {"visits = 2", "nnyn"},
                                                                  {"visits today", "nnyn"},
                                                                  {"visits this week", "nyyn"},
                                                                  {"since_visit < 2m", "nnyn"},
                                                                  {"days_since_visit >= 1", "nyny"},
                                                                  {"heard Rye Flour", "nyyy"},
                                                                  {"doing work and game.gold > 11", "yyyy"},
                                                                  {"doing sleep or off_duty", "nnnn"}}) {
    TalkTable table("== Rye flour\n- n\n- y\n  if: " + gate);
    std::string heard;
    for (const TimeMs time_ms : {TimeMs{0}, kDayMs, kDayMs + kHourMs, 3 * kDayMs}) {
      table.time_ms = time_ms;
      table.greet();
      heard += table.say("rye flour").text;
    }
    EXPECT_EQ(heard, expected) << gate;
  }
}

TEST(Talk, RunsVerbsInOrder) {
  TalkTable table(
      "== a\n- {n}\n  do: set n 5; add n -0.5 for 10s\n== b\n- {n} {game.gold}\n"
      "== c\n- {n}\n  do: clear n until hour, emote shrug\n  do: end");
  EXPECT_EQ(table.say("a").text, "4.5");
  table.time_ms += 10'000;
  EXPECT_EQ(table.say("b").text, "5 12");
  EXPECT_EQ(table.say("c").text, "0");
  ASSERT_EQ(table.reply.events.size(), 2);
  EXPECT_EQ(table.reply.events[0].type, "emote");
  EXPECT_FALSE(table.conversation.open);
  table.time_ms = 10 * kHourMs;
  EXPECT_EQ(table.say("b").text, "5 12");
}

TEST(Talk, CarriesALinkToAnotherSpeaker) {
  TalkTable table("== a\n- Ask about [his sack].", {{"miller", "== Sacks, sack\n- Lies."}});
  EXPECT_EQ(table.say("a").links.at(0).topic, "Sacks");
  table.speaker = Ref<Resident>::at(1);
  EXPECT_EQ(options(table.greet()), "sacks,@goodbye,");
}

TEST(Talk, GivesStockLinesToSomeoneWithNoScript) {
  TalkTable table("");
  table.speaker = Ref<Resident>::at(1);
  EXPECT_FALSE(table.player.has_met("miller"));
  EXPECT_EQ(told(table.greet()), "greeting : Hello.");
  EXPECT_EQ(told(table.say("bread")), "unknown : I know nothing about that.\nYou could ask about my job.");
  EXPECT_EQ(told(table.choose("@goodbye")), "goodbye : Goodbye.");
  EXPECT_EQ(told(table.say("hello")), "greeting : Hello again.");
  EXPECT_TRUE(table.player.has_met("miller"));
}

TEST(Memory, KeepsTheLastFortyTopics) {
  Acquaintance acquaintance;
  for (int topic = 0; topic < 40; ++topic) acquaintance.hear(std::to_string(topic), topic);
  acquaintance.hear("0", 0);
  acquaintance.hear("40", 40);
  EXPECT_TRUE(acquaintance.heard("0"));
  EXPECT_FALSE(acquaintance.heard("1"));
  EXPECT_TRUE(acquaintance.heard("2"));
}

}  // namespace
}  // namespace burgh::testing
