#include <set>

#include <gtest/gtest.h>

#include "runtime/talk/stock_lines.hpp"
#include "support/replies.hpp"
#include "support/talk_table.hpp"

namespace burgh::testing {
namespace {

TEST(Text, CountsWithPluralsAndOrdinals) {
  TalkTable table(
      "== a\n- {n|# loaf|# loaves}, {n:ordinal}, {n| No. \\## | \\| }\n== b\n- {this_visit:ordinal} {rain} {speaker}\n "
      " do: set n");
  EXPECT_EQ(brief(table.diagnostics), "");
  for (const auto& [count, text] :
       std::initializer_list<std::pair<double, const char*>>{{0, "0 loaves, 0th, |"},
                                                             {1, "1 loaf, 1st, No. #1"},
                                                             {1.5, "1.5 loaves, 1.5, |"},
                                                             {12, "12 loaves, 12th, |"},
                                                             {22, "22 loaves, 22nd, |"},
                                                             {103, "103 loaves, 103rd, |"},
                                                             {111, "111 loaves, 111th, |"}}) {
    table.player.set_flag("n", count);
    EXPECT_EQ(table.say("a").text, text);
  }
  table.greet();
  table.surroundings.rain = 3;
  EXPECT_EQ(table.say("b").text, "2nd 3 odile");
}

TEST(Text, FollowsTheLanguagesPluralRule) {
  for (const auto& [language, expected] :
       std::initializer_list<std::pair<const char*, const char*>>{{"de", "1011111"},
                                                                  {"FR-ca", "0011111"},
                                                                  {"ru", "2012201"},
                                                                  {"pl", "2012221"},
                                                                  {"cs", "2012222"},
                                                                  {"ja", "0000000"}}) {
    std::string forms;
    for (const double count : {0, 1, 2, 5, 12, 21, 22}) forms += std::to_string(plural_form(count, language));
    EXPECT_EQ(forms, expected) << language;
  }
  std::string ordinals;
  for (const char* language : {"de", "fr", "ja", "ru"}) append_ordinal(ordinals, 1, language);
  EXPECT_EQ(ordinals, "1.1er1番目1-й");
}

constexpr const char* kNames = R"(auto_links: true
stranger: love
== @hello
- Hello, {player}.
== meet
- And you are?
  ask: who
== who? *
- {player}, is it? Have some bread.
  do: learn_name
== bread
- Rye or white, {answer.who}?
  ask: kind
== kind? Rye
- {answer.kind} it is.
)";

TEST(Text, UsesANameOnceSheHasLearnedIt) {
  TalkTable table(kNames, {{"miller", "== a\n- Hello, {player}.\n== b\n- So you are {player}.\n  do: learn_name"}});
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(table.greet().text, "Hello, love.");
  EXPECT_EQ(options(table.say("meet")), "@goodbye,");
  table.say("I'm Ana");
  EXPECT_EQ(table.say("bread").text, "Rye or white, Ana?");
  EXPECT_EQ(table.say("rye, please").text, "Rye it is.");
  EXPECT_EQ(table.greet().text, "Hello, Ana.");
  table.speaker = Ref<Resident>::at(1);
  EXPECT_EQ(table.say("a").text, "Hello, stranger.");
  EXPECT_EQ(table.say("b").text, "So you are Ana.");
}

TEST(Text, NeverExpandsOrLinksThePlayersWords) {
  TalkTable table(kNames);
  table.say("meet");
  EXPECT_EQ(linked(table.say("Al {player} [bread] bread")),
            "Al {player} [bread] bread, is it? Have some [bread|bread].");
  EXPECT_EQ(table.reply.links.size(), 1);
}

TEST(Links, FallOnWholeWords) {
  TalkTable table(
      "== a\n- É [sack]s, re[baking], [sacks], [job]; 美味しい[パン]です\n== sack\n- S.\n== bak*\n- B.\n== パン\n- P.");
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(linked(table.say("a")),
            "É [sacks|sack], [rebaking|bak*], [sacks|sack], [job|job]; 美味しい[パン|パン]です");
  EXPECT_EQ(options(table.reply), "sack,bak*,パ ン,job,@goodbye,");
  EXPECT_EQ(table.reply.options[1].label, "bak");
  EXPECT_EQ(table.choose("bak*").text, "B.");
  EXPECT_EQ(table.choose("job").topic, "job");
}

TEST(Links, AreMadeForWhatMayBeAsked) {
  const std::string topics =
      "== news\n- News: pale ALE, [rye], ale, rye, alewives, storm, plot.\n== ale\n- A.\n== rye\n- R.\n"
      "== storm\n- S.\n  if: rain\n== plot\nsecret: true\nif: flood\n- P.";
  TalkTable table(topics, {}, {.auto_links = true});
  EXPECT_EQ(linked(table.say("news")), "News: pale [ALE|ale], [rye|rye], ale, rye, alewives, storm, plot.");
  EXPECT_EQ(options(table.reply), "ale,rye,@goodbye,");
  table.surroundings.rain = 1;
  EXPECT_EQ(table.say("news").links.back().topic, "storm");
  EXPECT_EQ(TalkTable(topics).say("news").links.size(), 1);
  EXPECT_EQ(TalkTable("auto_links: no\n" + topics, {}, {.auto_links = true}).say("news").links.size(), 1);
}

TEST(Options, AreTheSameHoweverManyWordsThePlayerKnows) {
  TalkTable table("== a\nlisted: rain\nlabel: About A?\n- [c] [d] [b]\n== b\n- B.\n== c, d\n- C.\n== e\n- E.");
  table.surroundings.rain = 1;
  EXPECT_EQ(options(table.say("a")), "b,c,a*,@goodbye,");
  EXPECT_EQ(table.reply.options[2].label, "About A?");
  for (int word = 0; word < 50; ++word) table.player.learn("w" + std::to_string(word));
  EXPECT_EQ(options(table.say("a")), "b,c,a*,@goodbye,");
}

TEST(Options, CountWhatIsOpenAndUnheardWithoutAVisit) {
  TalkTable table("== a\nlisted: true\n- [b]\n== b\n- B.\n== c\nlisted: true\n- C.\n  if: met\n== d\n- D.");
  const auto count = [&] {
    return table.talk.count_unheard(table.time_ms, table.scene().speaker, table.surroundings, table.player);
  };
  EXPECT_EQ(count(), 1);
  EXPECT_FALSE(table.player.has_met("odile"));
  table.say("a");
  EXPECT_EQ(count(), 2);
  table.say("b");
  EXPECT_EQ(count(), 1);
}

TEST(Miss, HintsAtTheNearestOpenTopicOrABasic) {
  const std::string topics =
      "== harbour\nlisted: true\n- H.\n== harvest\nlisted: true\nif: rain\n- V.\n== job\nif: rain\n- J.\n";
  TalkTable table(topics);
  EXPECT_EQ(linked(table.say("harbext")), "I know nothing about that.\nYou could ask me about [harbour|harbour].");
  EXPECT_EQ(events(table.reply), "miss kind='unknown' speaker='odile' words='harbext';");
  EXPECT_EQ(linked(table.say("zzz")), "I know nothing about that.\nYou could ask about my [name|name].");
  EXPECT_EQ(told(table.choose("name")), "answer name: I am odile.");
  EXPECT_EQ(table.say("zzz").links.at(0).topic, "health");
  EXPECT_EQ(events(table.say("harvest")), "miss kind='not_yet' speaker='odile' words='harvest';");
  EXPECT_EQ(events(table.say("harbuor")), "fuzzy speaker='odile' typed='harbuor' keyword='harbour';");

  TalkTable own("include: base\n" + topics, {{"base", "== @unknown\n- Eh?\n== @hint\n- Try {topic}, dear."}});
  EXPECT_EQ(linked(own.say("harbext")), "Eh?\nTry [harbour|harbour], dear.");
}

TEST(Miss, ChattersOnlyForThoseWhoOptIn) {
  TalkTable table("include: miller\nchatter: true", {{"miller", "== @chatter\n- Fine day.\n- Mild, too."}});
  EXPECT_EQ(told(table.say("zzz")), "chatter : Fine day.");
  EXPECT_EQ(events(table.reply), "miss kind='chatter' speaker='odile' words='zzz';");
  EXPECT_EQ(table.say("zzz").text, "Mild, too.");
  table.speaker = Ref<Resident>::at(1);
  EXPECT_EQ(table.say("zzz").kind, ReplyKind::kUnknown);
}

TEST(Miss, PushesNoTopicOutOfMemory) {
  std::string text = "== @hello\n- H.\n== @unknown\n- U.\n== @goodbye\n- G.\n";
  for (int at = 0; at < 40; ++at) text += "== t" + std::to_string(at) + "\n- T.\n";
  TalkTable table(text);
  for (int at = 0; at < 40; ++at) table.say("t" + std::to_string(at));
  for (const char* line : {"zzz", "bye", "hello"}) table.say(line);
  EXPECT_TRUE(table.player.recall("odile").heard("t0"));
}

TEST(Archetypes, AnimalsSpeakWithEmotes) {
  for (const std::string animal : {"cat", "dog"}) {
    TalkTable table("include: " + animal);
    EXPECT_EQ(table.greet().text.find("stranger"), std::string::npos);
    for (const char* word : {"pet", "food", "meow", "woof", "pspsps"}) {
      EXPECT_EQ(table.say(word).topic, word);
      EXPECT_TRUE(events(table.reply).starts_with("emote ")) << word;
    }
    EXPECT_EQ(table.say("pspspspsps").topic, "pspsps");
    EXPECT_EQ(table.say("miller").kind, ReplyKind::kUnknown);
  }
}

TEST(StockLines, HaveIdsOfTheirOwn) {
  std::set<std::string_view> ids;
  for (const PhraseText& phrase : phrases()) EXPECT_TRUE(ids.insert(phrase.id).second) << phrase.id;
  EXPECT_EQ(TalkTable("").greet().beats.at(0).line_id, "burgh.hello");
}

}  // namespace
}  // namespace burgh::testing
