#include <span>
#include <string>

#include <gtest/gtest.h>

#include "runtime/core/files.hpp"
#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

constexpr std::int64_t kRealDayMs = 86'400'000;

TownPack journal_town(const std::string& baker = "id: odile") {
  return make_pack("level: {size_m: [20, 20]}\nplaces: {stall: [5, 5]}\n",
                   {{"npcs/people.yaml", "- {" + baker + ", name: Odile, place: stall, talk: all}\n" +
                                             "- {id: tom, name: Tom, place: stall, talk: all}\n"},
                    {"talk/all.talk", R"(
== @hello
- Morning.
== @goodbye
- Go well.
== bread
listed: true
label: Your bread
- Crème buns and [rye flour], from [that man|miller].
+ She overcharges.
  speaker: tom
== rye flour
- ライ麦パンはおいしい。
== miller
- Upriver.
)"}});
}

class PlayersJournal : public ::testing::Test {
 protected:
  PlayersJournal() { world.keep_journal("ana"); }

  [[nodiscard]] burgh_turn with(const char* resident, const char* player = "ana") const {
    return {.player = player, .time_ms = now_ms, .resident = world.find_resident(resident)};
  }

  [[nodiscard]] burgh_journal_page page(burgh_journal_query query = {}) const {
    query.player = "ana";
    query.time_ms = now_ms;
    return world.read_journal(query);
  }

  /// A keyword is in brackets, and a find between stars.
  [[nodiscard]] std::string shown(burgh_journal_query query = {}) const {
    std::string all;
    const burgh_journal_page found = page(query);
    for (const burgh_journal_line& line : std::span(found.lines, found.line_count)) {
      std::string words = line.text;
      for (std::size_t at = line.mark_count; at-- > 0;) {
        const burgh_mark& mark = line.marks[at];
        words.insert(mark.end, std::string(mark.topic != nullptr ? "]" : "") + (mark.found ? "*" : ""));
        words.insert(mark.start, std::string(mark.found ? "*" : "") + (mark.topic != nullptr ? "[" : ""));
      }
      all += std::to_string(line.conversation) + " " + (line.speaker == nullptr ? "me" : line.speaker) + ": " + words +
             "\n";
    }
    return all;
  }

  void visit_both() {
    world.greet(with("odile"));
    world.choose(with("odile"), "bread");
    world.say({.player = "ana", .time_ms = now_ms}, "bye");
    now_ms += kRealDayMs;
    world.say(with("tom"), "rye flour?");
  }

  static constexpr std::string_view kBothVisits =
      "0 Odile: Morning.\n0 me: Your bread\n0 Odile: Crème buns and [rye flour], from [that man].\n"
      "0 Tom: She overcharges.\n0 me: bye\n0 Odile: Go well.\n1 me: rye flour?\n1 Tom: ライ麦パンはおいしい。\n";

  World world{journal_town()};
  std::int64_t now_ms = 100 * kRealDayMs;
};

TEST_F(PlayersJournal, HoldsBothSidesOfItsOwnPlayersTalk) {
  world.say(with("tom", "bo"), "a secret of Bo's");
  visit_both();
  EXPECT_EQ(shown(), kBothVisits);
  EXPECT_EQ(text(page().lines[2].marks[1].topic), "miller");
  EXPECT_EQ(text(page().lines[3].resident), "odile");
  EXPECT_EQ(page().lines[5].kind, BURGH_REPLY_GOODBYE);
  EXPECT_THROW(std::ignore = world.read_journal({.player = "bo"}), Exception);
}

TEST_F(PlayersJournal, FindsWholeTurnsByTheStartsOfWords) {
  visit_both();
  EXPECT_EQ(shown({.words = "CREME flo"}),
            "0 me: Your bread\n0 Odile: *Crème* buns and [rye ]*[flour]*, from [that man].\n0 Tom: She overcharges.\n");
  EXPECT_NE(shown({.words = "mill"}).find("*[that man]*"), std::string::npos);
  EXPECT_EQ(shown({.words = "ﾊﾟﾝ"}), "1 me: rye flour?\n1 Tom: ライ麦*パン*はおいしい。\n");
  for (const char* words : {"read", "creme morning", "ンパ", "?"}) EXPECT_EQ(shown({.words = words}), "") << words;
  EXPECT_EQ(shown({.words = " "}), kBothVisits);
}

TEST_F(PlayersJournal, IsBrowsedByCharacterAndByDay) {
  visit_both();
  const burgh_journal_page all = page();
  ASSERT_EQ(all.resident_count, 2U);
  EXPECT_EQ(text(all.residents[0].name), "Tom");
  EXPECT_EQ(all.residents[1].line_count, 6U);
  ASSERT_EQ(all.day_count, 2U);
  EXPECT_EQ(all.days[0].day, 101);

  const std::int64_t day = 101;
  EXPECT_EQ(shown({.day = &day}), shown({.resident = "tom"}));
  EXPECT_EQ(page({.day = &day}).line_count, 2U);
  const burgh_journal_page none = page({.resident = "odile", .day = &day});
  EXPECT_EQ(none.line_count, 0U);
  EXPECT_EQ(text(none.residents[0].resident), "tom");
  EXPECT_EQ(none.days[0].day, 100);
}

TEST_F(PlayersJournal, ForgetsAfterThirtyOfItsOwnDays) {
  world.keep_journal("ana", {.offset_ms = -1, .day_length_ms = 1000});
  now_ms = 1000;
  world.say(with("tom"), "xyzzy");
  now_ms = 30'000;
  EXPECT_EQ(page().lines[0].day, 0);
  now_ms += 1;
  EXPECT_EQ(shown(), "");
  world.greet(with("tom"));
  const std::vector<std::byte> bytes = world.save_journal("ana");
  EXPECT_EQ(std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()).find("xyzzy"), std::string::npos);
}

TEST_F(PlayersJournal, KeepsAnyBytesAsOneShortLineOfText) {
  world.say(with("tom"), std::string_view(" a\0b\n\xFF<i>\u202E ", 13));
  world.say(with("tom"), std::string(5000, 'x'));
  const burgh_journal_page all = page();
  EXPECT_EQ(text(all.lines[0].text), "a b \uFFFD<i>");
  EXPECT_EQ(text(all.lines[all.line_count - 2].text), std::string(1000, 'x'));
}

TEST_F(PlayersJournal, FollowsARenameAndIsNoPartOfASave) {
  visit_both();
  World other(journal_town());
  other.keep_journal("ana");
  other.load(world.save());
  EXPECT_EQ(other.read_journal({.player = "ana", .time_ms = now_ms}).line_count, 0U);

  world.replace_pack(journal_town("id: baker, was: odile"));
  EXPECT_EQ(page({.resident = "baker"}).line_count, 6U);
  world.forget_player("ana", now_ms);
  EXPECT_EQ(shown(), "");
}

TEST_F(PlayersJournal, RefusesDamagedBytesAndKeepsItsLines) {
  visit_both();
  const std::vector<std::byte> good = world.save_journal("ana");
  const auto load = [&](std::span<const std::byte> bytes) {
    return burgh_load_journal(world.handle(), "ana", bytes.data(), bytes.size());
  };
  for (std::size_t at = 0; at < good.size(); ++at) {
    std::vector<std::byte> bad = good;
    bad[at] ^= std::byte{0x40};
    EXPECT_EQ(load(bad), at >= 8 && at < 16 ? BURGH_ERROR_TOO_NEW : BURGH_ERROR_DAMAGED);
    EXPECT_EQ(load(std::span(good).first(at)), BURGH_ERROR_DAMAGED);
  }
  EXPECT_EQ(load(world.save()), BURGH_ERROR_DAMAGED);
  EXPECT_EQ(shown(), kBothVisits);
}

// Never rebuild this fixture.
TEST_F(PlayersJournal, TheFirstFormatStillOpens) {
  world.load_journal("ana", read_file(source_folder() / "tests/fixtures/talk-1.journal").value());
  EXPECT_EQ(shown(), kBothVisits);
  EXPECT_EQ(page().lines[0].time_ms, 100 * kRealDayMs);
}

}  // namespace
}  // namespace burgh::testing
