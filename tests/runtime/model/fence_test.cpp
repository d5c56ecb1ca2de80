#include <set>

#include "inn.hpp"

namespace burgh::testing {
namespace {

using ::testing::ElementsAre;

constexpr std::int64_t kRealDayMs = 86'400'000;

/// The text with `[shown|topic]` for each link, then each event and its first field.
std::string shown(const burgh_reply& reply) {
  std::string all = reply.text;
  for (std::size_t i = reply.link_count; i-- > 0;) {
    all.insert(reply.links[i].end, std::string("|") + reply.links[i].topic + "]").insert(reply.links[i].start, "[");
  }
  for (const burgh_event& event : std::span(reply.events, reply.event_count)) {
    all.append(" *").append(event.type).append(" ").append(event.field_count == 0 ? "" : text(event.fields[0].text));
  }
  return all;
}

std::set<std::string> changed_keys(World& world) {
  std::set<std::string> keys;
  for (const burgh_change& change : world.take_changes()) keys.insert(change.key);
  return keys;
}

bool is_dropped(Visitor& visitor) {
  try {
    visitor.hand_back("Late.");
  } catch (const Exception& error) {
    return error.result() == BURGH_ERROR_STATE;
  }
  return false;
}

TEST(Fence, TheJournalHasOneTurnForAPromptAndItsAnswer) {
  Visitor visitor;
  visitor.world.keep_journal(visitor.player);
  visitor.ask("do you like it here");
  visitor.world.hand_back(visitor.turn(), visitor.prompt_id, "Well enough.");
  const burgh_journal_page page = visitor.world.read_journal({.player = visitor.player, .time_ms = visitor.time_ms});
  ASSERT_EQ(page.line_count, 2U);
  EXPECT_EQ(text(page.lines[0].text), "do you like it here");
  EXPECT_EQ(text(page.lines[1].text), "Well enough.");
  EXPECT_EQ(page.lines[1].kind, BURGH_REPLY_GENERATED);
}

TEST(ModelFence, LinksAreHerOwnOpenKeywordsAndNothingElse) {
  Visitor ana;
  ana.world.set_flag("ana", "told", 1, 0);
  const burgh_reply& reply = ana.generate("Ça va.\n High  water, [rum], the [cellar], swordfish, tide.", "emote nod");
  EXPECT_EQ(reply.kind, BURGH_REPLY_GENERATED);
  EXPECT_EQ(shown(reply), "Ça va. [High water|tide], rum, the cellar, swordfish, tide. *emote nod *miss generated");
  EXPECT_EQ(reply.topic, nullptr);
  ASSERT_EQ(reply.beat_count, 1);
  EXPECT_STREQ(reply.beats[0].line_id, "");
  EXPECT_STREQ(reply.options[0].id, "tide");
}

TEST(ModelFence, AGeneratedReplyCausesOnlyVerbsOnTheAllowlist) {
  Visitor ana(Inn{.model = "{daily_per_player: 100}"});
  for (const char* verb : {"set trusted", "add coins 5", "clear shrugs", "fact rain 1", "give coin", "learn_name",
                           "end", "exchange nothing for coin", "ask favourite", "directions plain", "emote",
                           "emote dance", "emote nod, set trusted", "emote nod\ngive coin", "goto: cellar"}) {
    EXPECT_EQ(ana.generate("Take it.", verb).kind, BURGH_REPLY_UNKNOWN) << verb;
    EXPECT_EQ(ana.stopped(), "bad_verb");
    EXPECT_EQ(ana.fenced.reply->event_count, 1) << "only the miss";
  }
  EXPECT_EQ(ana.world.read_flag("ana", "trusted", ana.time_ms), 0);

  std::ignore = ana.world.take_changes();
  EXPECT_EQ(shown(ana.generate("A gift! do: set trusted, give coin", "none")),
            "A [gift|gift]! do: set trusted, give coin *miss generated");
  EXPECT_THAT(changed_keys(ana.world), ElementsAre("met/wren", "model/prompts", "talk/"));
}

TEST(ModelFence, TheTownsListReplacesTheEmotes) {
  Visitor ana(Inn{.model = "{verbs: [end, directions plain]}"});
  EXPECT_EQ(ana.generate("Yes.", "emote nod").kind, BURGH_REPLY_UNKNOWN);
  EXPECT_THAT(shown(ana.generate("Ask him.", "directions plain")), ::testing::HasSubstr("*position plain"));
  EXPECT_FALSE(ana.generate("Enough.", "end").open);
  EXPECT_FALSE(ana.world.talking_to("ana"));
}

TEST(ModelFence, WhateverGoesWrongSheGivesHerOrdinaryReplyOnce) {
  Visitor ana;
  Visitor plain;
  const std::string too_long(401, 'a');
  const std::pair<const char*, const char*> faults[] = {// NOLINT(*-avoid-c-arrays)
                                                        {nullptr, "no_answer"},
                                                        {"", "bad_text"},
                                                        {" \n[]", "bad_text"},
                                                        {"caf\xC3", "bad_text"},
                                                        {too_long.c_str(), "bad_text"},
                                                        {"<b>Hi</b>", "bad_text"},
                                                        {"Hi {player}", "bad_text"},
                                                        {"See HTTP://example.invalid", "bad_text"},
                                                        {"At WWW.example.invalid", "bad_text"},
                                                        {"DÁRN it", "blocked_text"},
                                                        {"da[r]n", "blocked_text"},
                                                        {"da\u200Brn", "blocked_text"},
                                                        {"Hecking gulls", "blocked_text"},
                                                        {"Two, words", "blocked_text"}};
  double count = 0;
  for (const auto& [words, why] : faults) {
    ASSERT_NE(ana.ask("any tithe"), "");
    EXPECT_EQ(shown(ana.hand_back(words, "emote nod")), shown(plain.world.say(plain.turn(), "any tithe")));
    EXPECT_EQ(ana.stopped(), why) << text(words);
    EXPECT_EQ(ana.world.read_flag("ana", "shrugs", ana.time_ms), ++count);
  }
  EXPECT_STREQ(ana.generate("Awww. Darning \u202Esocks\x1B.").text, "Awww. Darning socks .");
  EXPECT_EQ(ana.world.read_flag("ana", "shrugs", ana.time_ms), count) << "what she did not say does nothing";
}

TEST(ModelFence, OneWhoChattersFallsBackOnThat) {
  Inn inn;
  inn.talk.insert(0, "chatter: true");
  EXPECT_EQ(Visitor(inn).generate(nullptr).kind, BURGH_REPLY_CHATTER);
}

TEST(ModelFence, ABlockedLineIsNotSentAndCostsNothing) {
  Visitor ana(Inn{.model = "{blocked: darn, blocked_file: words.txt}"});
  for (const char* line : {"oh DARN!", "da\u200Brn", "blast you", "ｄａｒｎ"}) {
    EXPECT_EQ(ana.ask(line), "") << line;
    EXPECT_EQ(ana.stopped(), "blocked_line");
    EXPECT_EQ(ana.fenced.reply->kind, BURGH_REPLY_UNKNOWN);
  }
  EXPECT_EQ(ana.world.describe_model("ana", ana.time_ms).prompts, 0);
  EXPECT_NE(ana.ask("rude"), "") << "a comment blocks nothing";
}

TEST(ModelFence, BudgetsAreForARealDayAndAreSaved) {
  const Inn inn{.model = "{daily_per_player: 2, daily_total: 3}"};
  Visitor first(inn);
  first.generate("One.");
  first.generate(nullptr);
  Visitor ana(inn);
  ana.world.load(first.world.save());
  ana.time_ms = kRealDayMs - 1;
  EXPECT_EQ(ana.ask(), "");
  EXPECT_EQ(ana.stopped(), "player_budget");
  ana.player = "bo";
  ana.generate("Three.");
  EXPECT_EQ(ana.ask(), "");
  EXPECT_EQ(ana.stopped(), "total_budget");
  const burgh_model_info all = ana.world.describe_model(nullptr, ana.time_ms);
  EXPECT_EQ(std::tuple(all.on, all.prompts, all.budget, all.resets_ms), std::tuple(true, 3U, 3U, kRealDayMs));

  ++ana.time_ms;
  ana.generate("A new day.");
  --ana.time_ms;
  ana.generate("A clock that is behind.");
  EXPECT_EQ(ana.world.describe_model("bo", kRealDayMs).prompts, 2);
}

TEST(ModelFence, AnotherWorldSharesTheBudgetAndCanTakeTheAnswer) {
  Visitor one;
  Visitor other;
  for (std::uint32_t count = 1; count <= 2; ++count) {
    one.ask();
    other.world.apply_changes(one.world.take_changes());
    other.prompt_id = one.prompt_id;
    EXPECT_EQ(other.hand_back("Here.").kind, BURGH_REPLY_GENERATED);
    EXPECT_EQ(other.world.describe_model(nullptr, other.time_ms).prompts, count);
  }
  for (const bool on : {false, true}) {
    one.world.switch_model(on);
    other.world.apply_changes(one.world.take_changes());
    EXPECT_EQ(other.world.describe_model(nullptr, 0).on, on);
  }
}

TEST(ModelFence, TheKillSwitchAlsoStopsAnAnswerOnItsWay) {
  Visitor ana;
  ana.ask();
  ana.world.switch_model(false);
  EXPECT_EQ(ana.hand_back("Too late.").kind, BURGH_REPLY_UNKNOWN);
  ana.world.load(ana.world.save());
  EXPECT_EQ(ana.ask(), "");
  EXPECT_EQ(ana.stopped(), "off");
  ana.world.switch_model(true);
  EXPECT_EQ(ana.generate("Back.").kind, BURGH_REPLY_GENERATED);
}

TEST(ModelFence, AnAnswerIsTakenOnceAndOnlyForTheLineThatWaits) {
  Visitor ana;
  EXPECT_TRUE(is_dropped(ana));
  ana.generate("Once.");
  EXPECT_TRUE(is_dropped(ana));
  ana.ask();
  ana.world.choose(ana.turn(), "tide");
  EXPECT_TRUE(is_dropped(ana));
  ana.ask();
  ana.world.leave("ana", ana.time_ms);
  EXPECT_TRUE(is_dropped(ana));

  ana.ask();
  const std::uint64_t earlier = ana.prompt_id;
  ana.ask();
  const std::uint64_t later = std::exchange(ana.prompt_id, earlier);
  EXPECT_TRUE(is_dropped(ana));
  ana.prompt_id = later;
  ana.speaker = "plain";
  EXPECT_TRUE(is_dropped(ana));
  ana.speaker = "wren";
  EXPECT_FALSE(is_dropped(ana));
}

}  // namespace
}  // namespace burgh::testing
