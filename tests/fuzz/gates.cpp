// Gates. An input is the text of one.

#include <set>

#include "authoring/gates/compile_gate.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/unsaved_files.hpp"
#include "runtime/rules/gate.hpp"
#include "support/small_town.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

/// The text that a file of these bytes is read as, if it is text.
std::optional<std::string> as_source(std::string_view bytes) {
  const UnsavedFiles::Texts texts{{"input", std::string(bytes)}};
  const UnsavedFiles unsaved(texts);
  Diagnostics ignored;
  return read_source("input", {"input"}, ignored);
}

/// The gate and its opposite disagree at any time, and neither changes before the clock says that it may.
void weigh(const Pack& pack, Gate gate, Gate opposite, Random& random) {
  const Gates gates(pack);
  testing::FixedSurroundings town;
  for (int trial = 0; trial < 4; ++trial) {
    town.rain = trial;
    const TimeMs time_ms = random.below(2 * kTimeLimitMs) - kTimeLimitMs;
    const bool holds = gates.holds(gate, time_ms, town);
    expect(holds != gates.holds(opposite, time_ms, town), "`not` turns a gate round");
    const TimeMs change_ms = std::min(gates.next_clock_change(gate, time_ms), kTimeLimitMs);
    expect(change_ms > time_ms && holds == gates.holds(gate, time_ms + random.below(change_ms - time_ms), town),
           "a gate stays as it is until its next change");
  }
}

class GatesHarness final : public Harness {
 public:
  std::vector<std::string> seeds() override {
    std::set<std::string> all{"(present odile || !fair) && time 9am-5pm", "weekday != monday and day_of_season <= 2.5"};
    for (const char* extension : {".talk", ".yaml"}) {
      for (const auto& file : files_under("examples", extension)) {
        const std::string text = content_of(file);
        for (std::size_t at = text.find("if: "); at != std::string::npos; at = text.find("if: ", at)) {
          at += 4;
          all.insert(text.substr(at, text.find_first_of(",}\n", at) - at));
        }
      }
    }
    return {all.begin(), all.end()};
  }

  void run(std::string_view input) override {
    const std::optional<std::string> text = as_source(input);
    if (!text) return;
    Random random(hash_text(input), 0, "gate");
    const GateUse use = random.below(4) == 0 ? GateUse::kPlan : GateUse::kTalk;
    PackBuilder builder = town_;
    Diagnostics diagnostics;
    GateCompiler compiler(builder, diagnostics);
    const Gate gate = compiler.compile_gate(*text, {"input"}, use);
    expect_sound_report(diagnostics, gate.empty());
    if (gate.empty()) return;
    const Gate opposite = compiler.compile_gate("not (" + *text + ")", {"input"}, use);
    expect(!opposite.empty(), "a gate can stand in brackets", *text);
    compiler.link_residents();
    weigh(Pack::open(builder.finish()).value(), gate, opposite, random);
  }

 private:
  PackBuilder town_ = testing::small_town(3 * kTownHourMs);
};

}  // namespace

Harness& gates_harness() {
  static GatesHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
