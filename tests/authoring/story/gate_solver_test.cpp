#include "authoring/story/gate_solver.hpp"

#include <gtest/gtest.h>

#include "authoring/gates/compile_gate.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/rules/gate.hpp"
#include "support/small_town.hpp"

namespace burgh::testing {
namespace {

const std::vector<std::string> kTerms{"rain",
                                      "rain > 1",
                                      "2 >= rain",
                                      "rain = 2",
                                      "rain < 0",
                                      "night",
                                      "monday",
                                      "tuesday",
                                      "winter",
                                      "fair",
                                      "day_of_season > 5",
                                      "festival",
                                      "day_of_season = 5",
                                      "time 00:00-12:00",
                                      "time 12:00-21:00",
                                      "present miller"};

std::string random_gate(std::uint64_t& seed, int depth) {
  const auto draw = [&](std::size_t count) { return ((seed = combine(seed, 1)) >> 20U) % count; };
  const std::string sign = draw(3) == 0 ? "not " : "";
  if (depth == 0) return sign + "(" + kTerms[draw(kTerms.size())] + ")";
  const std::string left = random_gate(seed, depth - 1);
  const std::string joint = draw(5) == 0 ? " or " : " and ";
  return (draw(3) == 0 ? sign : "") + "(" + left + joint + random_gate(seed, depth - 1) + ")";
}

/// The town's week and year have no common factor, so its 60 days hold every weekday of every date.
bool is_ever_met(const Pack& pack, const Demands& demands) {
  const Gates gates(pack);
  FixedSurroundings town;
  for (const double rain : {-1.0, 0.0, 0.5, 1.5, 2.0, 3.0}) {
    town.rain = rain;
    for (TimeMs moment = 0; moment < TimeMs{60} * 8; ++moment) {
      town.all_present = moment % 2 == 0;
      const TimeMs time_ms = moment / 8 * kDayMs + (1 + moment % 8 / 2 * 7) * kHourMs;
      const auto is_met = [&](const Demand& each) {
        return gates.holds(each.gate, time_ms, town, nullptr) == each.holds;
      };
      if (std::ranges::all_of(demands, is_met)) return true;
    }
  }
  return false;
}

TEST(GateSolver, AgreesWithTheRuntime) {
  PackBuilder builder = small_town();
  Diagnostics diagnostics;
  GateCompiler compiler(builder, diagnostics);
  std::vector<std::pair<std::string, Demands>> cases;
  for (std::uint64_t seed = 1; cases.size() < 300;) {
    const std::string wanted = random_gate(seed, 3);
    const std::string shunned = random_gate(seed, 1);
    cases.push_back({std::string(wanted).append(" without ").append(shunned),
                     {{compiler.compile_gate(wanted, {}, GateUse::kPlan)},
                      {compiler.compile_gate(shunned, {}, GateUse::kPlan), false}}});
  }
  compiler.link_residents();
  ASSERT_EQ(brief(diagnostics), "");
  const Pack pack = Pack::open(builder.finish()).value();
  int possible = 0;
  for (const auto& [text, demands] : cases) {
    const bool is_met = is_ever_met(pack, demands);
    possible += is_met ? 1 : 0;
    EXPECT_EQ(GateSolver(pack).can_meet(demands), is_met) << text;
  }
  EXPECT_GT(possible, 50);
  EXPECT_LT(possible, 250);
}

TEST(GateSolver, TakesWhatIsTooLongToBePossible) {
  PackBuilder builder = small_town();
  Diagnostics diagnostics;
  GateCompiler compiler(builder, diagnostics);
  std::string text = "rain and not rain";
  for (std::size_t count = 2; count < GateSolver::kMostSteps; ++count) text += " and flood";
  const Gate longest = compiler.compile_gate(text, {}, GateUse::kPlan);
  const Gate too_long = compiler.compile_gate(text + " and flood", {}, GateUse::kPlan);
  const Pack pack = Pack::open(builder.finish()).value();
  EXPECT_FALSE(GateSolver(pack).can_meet({{longest}}));
  EXPECT_TRUE(GateSolver(pack).can_meet({{too_long}}));
}

}  // namespace
}  // namespace burgh::testing
