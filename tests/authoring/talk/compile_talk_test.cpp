#include <gtest/gtest.h>

#include "support/talk_table.hpp"

namespace burgh::testing {
namespace {

TEST(TalkFile, PointsAtEachFault) {
  for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"- Hi.", "1:1 stray-line"},
           {"== a\n- A.\nmore", "3:1 stray-line"},
           {"== a\n-A.\n  if: met", "2:1 stray-line"},
           {"== a\n- A.\nif: met", "3:1 misplaced-key"},
           {"== a\n- A.\ninclude: b", "3:1 misplaced-key"},
           {"== a\n- A.\n  if: met\n  if: rain", "4:3 duplicate-key"},
           {"== a\n- A.\n  if:", "3:3 missing-value"},
           {"== a\n- A.\n  - B.", "3:3 indented-mark"},
           {"==\n- A.", "1:1 bad-topic"},
           {"== @hello, hi\n- A.", "1:4 bad-topic"},
           {"== @helo\n- A.", "1:4 doubtful-cue"},
           {"== a, ...\n- A.", "1:7 bad-keyword"},
           {"== a", "1:1 empty-topic"},
           {"== a\n-", "2:1 empty-answer"},
           {"== café\n- A.\n== CAFE\n- B.", "3:1 duplicate-topic"},
           {"== a, c\n- A.\n== b, c\n- B.", "3:7 shadowed-keyword"},
           {"== a\n- É [a and {player", "2:5 unclosed-bracket; 2:12 unclosed-bracket"},
           {"== a\n- [] [zebra] {playr}", "2:3 bad-link; 2:6 dead-link; 2:14 unknown-placeholder"},
           {"== a\n- A. {#x}\n- B. {#x}\n- {#y} C.", "3:8 duplicate-line-id; 4:3 bad-line-id"},
           {"== a\n- A.\n  do: sett x; add x 1 until noon; set rain",
            "3:7 unknown-verb; 3:29 bad-action; 3:39 name-taken"},
           {"== a\n- A.\n  once: maybe\n  priority: 1.5", "3:9 bad-value; 4:13 bad-value"},
           {"== a\n- A.\n  if: heard b and sean\n  do: set seen", "3:13 unknown-topic"},
           {"== a\n- A.\n  ask: lof\n== loaf? yes\n- B.", "3:8 unanswered-question; 4:4 unasked-question"},
           {"== a\n- A.\n  speaker: nobody", "3:12 unknown-resident"},
           {"== a\n- A.\n  goto: b", "3:9 unknown-topic"},
           {"== a\n- A.\n  declined: a", "3:13 misplaced-key"},
           {"== a\nforgive: true\n- A.", "2:10 misplaced-key"},
           {"chatter: often", "1:10 bad-value"},
           {"== a\n- {rain|one} {rain:nth} {player:ordinal}",
            "2:8 bad-placeholder; 2:14 bad-placeholder; 2:25 bad-placeholder"},
           {"== a\n- {answer.age} {topic}", "2:10 unknown-placeholder; 2:16 unknown-placeholder"},
           {"== a\n- A.\n  if: answer.age", "3:7 bad-gate"},
           {"== a\n- A.\n  do: fact rian, fact rain at dawn, fact rain in 5",
            "3:12 unknown-fact; 3:31 bad-action; 3:50 bad-action"},
           {"== a\n- A.\n  do: directions nobody", "3:18 unknown-resident"},
           {"== a\n- A.\n  do: exchange 3 eggs", "3:22 bad-action"},
           {"== a\n- A.\n  do: exchange 0 eggs for loaf", "3:16 bad-action"},
           {"== a\n- A.\n  do: exchange 3 for loaf", "3:18 bad-action"},
           {"== a\n- A.\n  do: exchange nothing for nothing", "3:35 bad-action"},
           {"== a\n- A.\n  do: exchange egg for rye loaf", "3:28 bad-action"},
           {"== a\n- A.\n  ask: q\n  do: ask q\n== q? yes\n- B.", "4:11 bad-action"},
           {"include: cat", ""},
           {"include: dog", ""},
           {"include: shopkeper", "1:10 unknown-script"},
           {"include: odile", "1:10 include-loop"}}) {
    EXPECT_EQ(brief(TalkTable(text).diagnostics), expected) << text;
  }
}

TEST(TalkFile, SuggestsTheKeyThatWasMeant) {
  const TalkTable table("== a\n- A.\n  refuze: true");
  EXPECT_EQ(table.diagnostics.sorted().at(0).message, "unknown key \"refuze\"; did you mean \"refuse\"?");
}

TEST(TalkFile, NamesTheFilesOfALoop) {
  const TalkTable table("include: a", {{"a", "include: b"}, {"b", "include: odile"}});
  EXPECT_EQ(table.diagnostics.sorted().at(0).message, "these files include each other: a -> b -> odile -> a");
}

TEST(TalkFile, KeepsProseAsItIs) {
  TalkTable table(R"(== a
- Lot #4: "rye" // 50% \[sic] \{x} C:\bin
  12:30, at
  https://example.org
  # a comment
  Note\: see [the
  door|a]. {#k3f9x2}
+ Quite.
  speaker: miller
  tags: grim, portrait=2
)");
  const Reply& reply = table.say("a");
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(reply.text,
            "Lot #4: \"rye\" // 50% [sic] {x} C:\\bin 12:30, at https://example.org Note: see the door.\nQuite.");
  ASSERT_EQ(reply.beats.size(), 2);
  EXPECT_EQ(reply.beats[0].line_id, "k3f9x2");
  EXPECT_EQ(reply.beats[0].speaker, "odile");
  EXPECT_EQ(reply.text_of(reply.beats[1]), "Quite.");
  EXPECT_EQ(reply.beats[1].speaker, "miller");
  ASSERT_EQ(reply.beats[1].tags.size(), 2);
  EXPECT_EQ(table.pack[reply.beats[1].tags[1].text], "portrait=2");
}

TEST(TalkFile, GivesTheSamePackHoweverItIsSaved) {
  const std::uint64_t expected = TalkTable("== a, b\n- One two.\n  if: met\n").pack.hash();
  for (const char* text : {"\xEF\xBB\xBF== a, b\r\n- One two.\r\n  if: met", "==a,b, ==\n-\tOne two.  \n\n\tIf:met\n\n",
                           "  == a\uFF0Cb\n  -\u00A0One\n    two.\n\u00A0\u00A0\u00A0if : \"met\""}) {
    EXPECT_EQ(TalkTable(text).pack.hash(), expected) << text;
  }
}

TEST(TalkFile, ReadsAccentsTheSameComposedOrNot) {
  TalkTable table("include: caf\u00E9", {{"cafe\u0301", "== a\n- Ole\u0301 {\u00E9}\n  do: set e\u0301 2"}});
  EXPECT_EQ(brief(table.diagnostics), "");
  EXPECT_EQ(table.say("a").text, "Ol\u00E9 2");
}

TEST(TalkFile, DerivesLineIdsThatOutliveOtherEdits) {
  TalkTable before("== a\n- Same.\n- Same.");
  TalkTable after("== b\n- Same.\n== a, c\n- New.\n  if: rain\n- Same.");
  const std::string_view id = before.say("a").beats.at(0).line_id;
  EXPECT_NE(before.say("a").beats.at(0).line_id, id);
  EXPECT_EQ(after.say("a").beats.at(0).line_id, id);
  EXPECT_NE(after.say("b").beats.at(0).line_id, id);
}

TEST(TalkFile, SharesIncludedTopicsAndLetsTheNearestWin) {
  TalkTable table("include: left, right\n== bread\n- Mine.",
                  {{"left", "include: base"},
                   {"right", "include: base\nstranger: dear\n== ale\n- Right, {player}."},
                   {"base", "stranger: you\n== bread, loaf\n- Base.\n== ale\n- Base.\n== salt\n- Base."}});
  EXPECT_EQ(table.pack.all<Topic>().size(), 5);
  EXPECT_EQ(table.say("loaf").text, "Mine.");
  EXPECT_EQ(table.say("ale").text, "Right, dear.");
  EXPECT_EQ(table.say("salt").text, "Base.");
}

TEST(TalkFile, PrefersTheTownsOwnArchetype) {
  EXPECT_EQ(TalkTable("include: shopkeeper").say("haggle").kind, ReplyKind::kRefused);
  EXPECT_EQ(TalkTable("include: shopkeeper", {{"shopkeeper", ""}}).say("haggle").kind, ReplyKind::kUnknown);
}

}  // namespace
}  // namespace burgh::testing
