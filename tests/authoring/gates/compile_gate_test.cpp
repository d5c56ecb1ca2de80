#include "authoring/gates/compile_gate.hpp"

#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"
#include "support/small_town.hpp"

namespace burgh::testing {
namespace {

struct Compiled {
  explicit Compiled(std::string_view text, GateUse use = GateUse::kPlan, TownMs day_starts_ms = 0)
      : pack([&] {
          PackBuilder builder = small_town(day_starts_ms);
          GateCompiler compiler(builder, diagnostics);
          gate = compiler.compile_gate(text, {"town.yaml"}, use);
          compiler.link_residents();
          return Pack::open(builder.finish()).value();
        }()) {}

  [[nodiscard]] bool at(TimeMs time_ms) const {
    EXPECT_FALSE(diagnostics.has_errors()) << brief(diagnostics);
    return Gates(pack).holds(gate, time_ms, town);
  }

  Diagnostics diagnostics;
  Gate gate;
  Pack pack;
  FixedSurroundings town;
};

std::string faults(std::string_view text, GateUse use = GateUse::kTalk) {
  return brief(Compiled(text, use).diagnostics);
}

TEST(Gate, ComparesFactsAndNumbers) {
  for (const auto& [text, holds] :
       std::initializer_list<std::pair<const char*, bool>>{{"rain", true},
                                                           {"not flood", true},
                                                           {"rain>=2.5", true},
                                                           {"rain > 2.5", false},
                                                           {"rain = 2.5", true},
                                                           {"rain != 2.5", false},
                                                           {"3 <= rain", false},
                                                           {"flood < rain", true},
                                                           {"flood == false", true},
                                                           {"flood > -1", true},
                                                           {"NOT rain > 3", true},
                                                           {"rain && !flood", true},
                                                           {"present odile", true},
                                                           {"present miller", false},
                                                           {"rain or flood and flood", true},
                                                           {"not rain or rain", true}}) {
    Compiled compiled(text);
    compiled.town.rain = 2.5;
    EXPECT_EQ(compiled.at(0), holds) << text;
  }
}

TEST(Gate, ReadsTheClockAndSaysWhenItChanges) {
  struct Case {
    const char* text;
    TimeMs from_ms;
    TimeMs to_ms;
  };
  for (const Case& c :
       {Case{"time 21:00-05:00", 21 * kHourMs, 29 * kHourMs}, Case{"(time 9am - 5pm)", 9 * kHourMs, 17 * kHourMs},
        Case{"night", -3 * kHourMs, 3 * kHourMs}, Case{"time night", 21 * kHourMs, 27 * kHourMs},
        Case{"Tuesday", kDayMs, 2 * kDayMs}, Case{"weekday == wednesday", -kDayMs, 0},
        Case{"season != spring", 10 * kDayMs, 20 * kDayMs}, Case{"festival", 4 * kDayMs, 6 * kDayMs},
        Case{"festival fair", 24 * kDayMs, 26 * kDayMs}, Case{"day >= 3 and day < 5", 3 * kDayMs, 5 * kDayMs},
        Case{"winter and day_of_season = 1", 10 * kDayMs, 11 * kDayMs}}) {
    SCOPED_TRACE(c.text);
    const Compiled compiled(c.text);
    EXPECT_FALSE(compiled.at(c.from_ms - 1));
    EXPECT_TRUE(compiled.at(c.from_ms));
    EXPECT_TRUE(compiled.at(c.to_ms - 1));
    EXPECT_FALSE(compiled.at(c.to_ms));
    const Gates gates(compiled.pack);
    EXPECT_EQ(gates.next_clock_change(compiled.gate, c.from_ms - 1), c.from_ms);
    EXPECT_EQ(gates.next_clock_change(compiled.gate, c.to_ms - 1), c.to_ms);
    EXPECT_GT(gates.next_clock_change(compiled.gate, c.to_ms), c.to_ms);
  }
}

TEST(Gate, TurnsTheDateAtDayStarts) {
  const Compiled compiled("tuesday", GateUse::kPlan, 4 * kTownHourMs);
  EXPECT_FALSE(compiled.at(27 * kHourMs));
  EXPECT_EQ(Gates(compiled.pack).next_clock_change(compiled.gate, 27 * kHourMs), 28 * kHourMs);
}

TEST(Gate, ListsWhatItReads) {
  const Compiled compiled("(flood or rain > flood) and not present miller");
  const Gates gates(compiled.pack);
  EXPECT_EQ(gates.reads(compiled.gate).facts, (std::vector{Ref<Fact>::at(0), Ref<Fact>::at(1)}));
  EXPECT_EQ(gates.reads(compiled.gate).residents, std::vector{Ref<Resident>::at(1)});
  EXPECT_EQ(gates.next_clock_change(compiled.gate, 0), kNever);
}

/// A random gate, and what it comes to.
std::pair<std::string, bool> random_gate(Random& random, int depth) {
  if (depth == 0) return random.below(2) == 0 ? std::pair("flood", false) : std::pair("present odile", true);
  const auto [left, left_holds] = random_gate(random, depth - 1);
  const auto [right, right_holds] = random_gate(random, static_cast<int>(random.below(depth)));
  const auto form = random.below(3);
  if (form == 0) return {"not " + left, !left_holds};
  if (form == 1) return {"(" + left + " and " + right + ")", left_holds && right_holds};
  return {"(" + right + " or " + left + ")", left_holds || right_holds};
}

TEST(Gate, AgreesWithPlainLogic) {
  Random random(1, 0, "gates");
  for (int round = 0; round < 300; ++round) {
    const auto [text, holds] = random_gate(random, 6);
    EXPECT_EQ(Compiled(text).at(0), holds) << text;
  }
}

TEST(Gate, TakesAnyDepth) {
  std::string text;
  for (int depth = 0; depth < 50'000; ++depth) text += "flood or not (";
  EXPECT_TRUE(Compiled(text + "present odile" + std::string(50'000, ')')).at(0));
  EXPECT_FALSE(Compiled(text + "present miller" + std::string(50'000, ')')).at(0));
}

TEST(Gate, PointsAtEachFault) {
  for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"", "1:1 bad-gate"},
           {"a and", "1:6 bad-gate"},
           {"(a or b", "1:1 bad-gate"},
           {"a)", "1:2 bad-gate"},
           {"é b", "1:3 bad-gate"},
           {"a, b", "1:2 bad-gate"},
           {"a > 1,5", "1:6 bad-gate"},
           {"a+b > 1", "1:1 bad-gate"},
           {"1 < a < 3", "1:7 bad-gate"},
           {"day", "1:1 bad-gate"},
           {"since_visit > 3", "1:1 bad-gate"},
           {"time 25:00-26:00 or season wintr", "1:6 bad-time; 1:28 unknown-date"},
           {"21:00-05:00", "1:1 bad-gate"},
           {"present odil", "1:9 unknown-resident"},
           {"a and b or c", "1:3 mixed-and-or"},
           {"(a and b) or c", ""}}) {
    EXPECT_EQ(faults(text), expected) << text;
  }
}

TEST(Gate, KeepsThePlayerOutOfThePlan) {
  for (const char* text : {"met", "heard bread", "game.gold > 1", "off_duty", "doing work", "visits today"}) {
    EXPECT_EQ(faults(text, GateUse::kPlan), "1:1 player-in-plan") << text;
    EXPECT_EQ(faults(text), "") << text;
  }
  const std::string message = Compiled("not rian").diagnostics.sorted().at(0).message;
  EXPECT_NE(message.find("the same for every player"), std::string::npos);
  EXPECT_TRUE(message.ends_with("did you mean \"rain\"?")) << message;
}

}  // namespace
}  // namespace burgh::testing
