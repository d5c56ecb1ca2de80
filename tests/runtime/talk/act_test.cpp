#include "runtime/talk/act.hpp"

#include <gtest/gtest.h>

#include "authoring/source/source_text.hpp"
#include "runtime/talk/respond.hpp"
#include "support/replies.hpp"
#include "support/talk_table.hpp"

namespace burgh::testing {
namespace {

using Type = VerbParameter::Type;

const TalkRules kRules{
    .verbs = {{"give", {{"item", Type::kText}, {"count", Type::kNumber, true}}}, {"note", {{"what"}}}, {"shut", {}}}};

TEST(Verbs, ReachTheGameInOrderWithTheirArguments) {
  TalkTable table(
      "== a\n- A.\n  do: give \"salt, fine\" 2, emote nod, shut\n  do: add n 4, give 7 {n}, note 1.50, note “a b”, "
      "give x",
      {}, kRules);
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(events(table.say("a")),
            "give item='salt, fine' count=2;emote name='nod' speaker='odile';shut;give item='7' count=4;"
            "note what=1.5;note what='a b';give item='x';");
}

TEST(Verbs, AreCheckedAgainstTheirDeclaration) {
  const TalkTable table("== a\n- A.\n  do: give\n  do: give x y\n  do: shut 1\n  do: giv x\n  do: give x {player}", {},
                        kRules);
  EXPECT_EQ(brief(table.diagnostics),
            "3:11 bad-action; 4:14 bad-action; 5:12 bad-action; 6:7 unknown-verb; 7:14 bad-action");
  EXPECT_EQ(table.diagnostics.sorted().at(1).message, "expected \"give ITEM [COUNT]\"; \"count\" is a number");
}

TEST(Verbs, OneFromALaterReleaseIsSkipped) {
  TalkTable table("== a\n- A {n}.\n  do: emote nod, set n");
  // The pack's bytes are the table's own.
  const_cast<Action&>(table.pack.all<Action>()[0]).verb = static_cast<Action::Verb>(999);
  EXPECT_EQ(table.say("a").text, "A 1.");
  EXPECT_EQ(events(table.reply), "skipped verb='emote';");
}

TEST(Verbs, AreAllInTheManual) {
  Diagnostics diagnostics;
  const std::string page = read_source(source_folder() / "docs/verbs.md", {}, diagnostics).value_or("");
  for (const Verb& verb : verbs())
    EXPECT_NE(page.find("| `" + std::string(verb.usage) + "` |"), page.npos) << verb.name;
  for (const std::string_view type : own_event_types())
    EXPECT_NE(page.find("| `" + std::string(type) + "` |"), page.npos) << type;
}

TEST(Verbs, SetAFactNowOrAhead) {
  for (const auto& [when, from_ms] :
       std::initializer_list<std::pair<std::string, TimeMs>>{{"", 9 * kHourMs},
                                                             {"in 90s", 9 * kHourMs + 90'000},
                                                             {"next hour", 10 * kHourMs},
                                                             {"next day", kDayMs},
                                                             {"next week", 3 * kDayMs},
                                                             {"at 6 am", 30 * kHourMs}}) {
    TalkTable table("== a\n- A.\n  do: fact rain 2 " + when);
    EXPECT_EQ(events(table.say("a")), "fact name='rain' value=2 from_ms=" + std::to_string(from_ms) + ";");
    EXPECT_EQ(table.surroundings.rain, 2);
    EXPECT_EQ(table.surroundings.rain_from_ms, from_ms);
  }
}

constexpr const char* kEggs = R"(== eggs
- Three eggs for a loaf.
  daily: true
  do: emote nod, add trades, exchange 3 egg for "rye loaf", shut
  goto: @thanks
  declined: @pity
- Tomorrow.
== @thanks
- That makes {trades}.
== @pity
- Pity.
== tip
- For me?
  once: true
  do: exchange coin for nothing, set tipped, end
)";

TEST(Exchange, ChangesNothingUntilTheGameConfirms) {
  TalkTable table(kEggs, {}, kRules);
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(events(table.say("eggs")),
            "emote name='nod' speaker='odile';exchange take_count=3 take='egg' give_count=1 give='rye loaf';");
  EXPECT_EQ(table.reply.text, "Three eggs for a loaf.");
  EXPECT_EQ(told(table.settle(false)), "answer eggs: Pity.");
  EXPECT_EQ(events(table.reply), "");
  EXPECT_FALSE(table.talk.settle(table.scene(), true, table.reply));

  table.say("eggs");
  table.say("hello");
  EXPECT_FALSE(table.talk.settle(table.scene(), true, table.reply));
  EXPECT_EQ(table.player.flag("trades", table.time_ms), 0);

  table.say("eggs");
  EXPECT_EQ(told(table.settle(true)), "answer eggs: That makes 1.");
  EXPECT_EQ(events(table.reply), "shut;");
  EXPECT_FALSE(table.talk.settle(table.scene(), true, table.reply));
}

TEST(Exchange, ADailyRequestIsMetOncePerCharacterAndDay) {
  TalkTable table(kEggs, {{"miller", "include: odile"}}, kRules);
  table.say("eggs");
  table.settle(true);
  table.time_ms = kDayMs - 1;
  EXPECT_EQ(table.say("eggs").text, "Tomorrow.");
  table.speaker = Ref<Resident>::at(1);
  EXPECT_EQ(table.say("eggs").text, "Three eggs for a loaf.");
  table.speaker = Ref<Resident>::at(0);
  table.time_ms = kDayMs;
  EXPECT_EQ(table.say("eggs").text, "Three eggs for a loaf.");
}

TEST(Exchange, SpendsAOnceAnswerOnlyWhenConfirmed) {
  TalkTable table(kEggs, {}, kRules);
  EXPECT_EQ(events(table.say("tip")), "exchange take_count=1 take='coin';");
  EXPECT_EQ(table.settle(false).text, "Another time, then.");
  EXPECT_TRUE(table.conversation.open);
  table.say("tip");
  EXPECT_EQ(table.settle(true).text, "That is settled, then.");
  EXPECT_FALSE(table.conversation.open);
  EXPECT_EQ(table.say("tip").kind, ReplyKind::kNotYet);
}

TEST(Goto, CarriesOnAndStopsAtALoopOrALock) {
  TalkTable table(
      "== a\n- A.\n  goto: b\n== b\n- B.\n  goto: a\n  ask: q\n== q? yes\n- Yes.\n  goto: @goodbye\n"
      "== c\n-\n  goto: wet\n== d\n- D.\n  goto: wet\n== wet\n- Wet.\n  if: rain");
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(told(table.say("a")), "question a: A.\nB.");
  EXPECT_EQ(told(table.say("yes")), "goodbye q?: Yes.\nGoodbye.");
  EXPECT_FALSE(table.conversation.open);
  EXPECT_EQ(told(table.say("d")), "answer d: D.");
  EXPECT_EQ(table.say("c").kind, ReplyKind::kNotYet);
  table.surroundings.rain = 1;
  EXPECT_EQ(told(table.say("c")), "answer c: Wet.");
}

TEST(Goto, IsBoundedHoweverLongTheChain) {
  std::string text;
  for (int at = 0; at < 40; ++at)
    text += "== t" + std::to_string(at) + "\n- T.\n  goto: t" + std::to_string((at + 1) % 40) + "\n";
  EXPECT_EQ(TalkTable(text).say("t0").beats.size(), kMostAnswersInReply);
}

TEST(Cue, ReadsItsArgumentsUntilItsQuestionIsAnswered) {
  TalkTable table(R"(== @Gift
- {arg.count|An egg|# eggs}! For me?
  if: arg.item = egg and arg.count > 0
  ask: sure
- I have no use for {arg.item}.
  if: arg.item and arg.item != "egg"
- Nothing?
== sure? yes
- Thanks.
  do: exchange {arg.count} {arg.item} for nothing
== a
- <{arg.item}>
)");
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(table.cue("Gift").text, "Nothing?");
  EXPECT_EQ(linked(table.cue("gift", {{"item", "[a] {player}"}})), "I have no use for [a] {player}.");
  EXPECT_EQ(table.say("a").text, "<>");
  EXPECT_EQ(told(table.cue("@gift", {{"item", "egg"}, {"count", "3"}})), "question : 3 eggs! For me?");
  EXPECT_EQ(events(table.say("yes")), "exchange take_count=3 take='egg';");
  EXPECT_EQ(table.say("a").text, "<>");
}

TEST(Question, IsAskedAgainOnceWithoutItsVerbs) {
  TalkTable table("== buy\n- Offer {n}?\n  do: add n\n  ask: q\n== q? yes\n- Sold.\n== q? no\n- No.\n== ale\n- A.");
  table.say("buy");
  table.time_ms += kQuestionLapseMs - 1;
  EXPECT_EQ(table.say("yes").text, "Sold.");
  table.say("buy");
  table.time_ms += kQuestionLapseMs;
  EXPECT_EQ(table.say("zzz").kind, ReplyKind::kUnknown);
  EXPECT_EQ(told(table.say("nope")), "question buy: Offer 2?");
  EXPECT_EQ(events(table.reply), "asked_again speaker='odile' question='q';");
  EXPECT_EQ(table.say("yes").text, "Sold.");

  table.say("buy");
  table.time_ms += kQuestionLapseMs;
  EXPECT_EQ(told(table.choose("q? yes")), "question buy: Offer 3?");

  table.say("buy");
  table.time_ms += kQuestionLapseMs;
  table.say("ale");
  EXPECT_EQ(table.say("yes").kind, ReplyKind::kUnknown);
}

}  // namespace
}  // namespace burgh::testing
