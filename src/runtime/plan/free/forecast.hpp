#pragma once

#include <algorithm>

#include "runtime/plan/conditions.hpp"

namespace burgh {

/// Whose free time is being planned, and what the planning may know of the town's facts.
struct Forecast {
  Setting setting;
  Ref<Resident> resident;
  GateReads& reads;
  /// Later changes are not known. It is set by someone who looks ahead along her plan in order to act now.
  TimeMs known_ms = kNever;
};

namespace leisure {

/// Gates as they look from one moment, at which the clock is known ahead and the facts are not.
class Glance {
 public:
  Glance(const Forecast& forecast, TimeMs now_ms) : forecast_(&forecast), now_ms_(now_ms) {}

  [[nodiscard]] bool holds(Gate gate, TimeMs when_ms) { return gate.empty() || evaluate(gate, when_ms); }

  /// When the clock could first change an answer given so far.
  [[nodiscard]] TimeMs clock_until_ms() const { return clock_until_ms_; }
  /// When anything could.
  [[nodiscard]] TimeMs until_ms() const { return std::min(clock_until_ms_, facts_until_ms_); }

 private:
  bool evaluate(Gate gate, TimeMs when_ms) {
    const Gates gates(forecast_->setting.tools.pack);
    const Conditions facts(forecast_->setting, std::min(now_ms_, forecast_->known_ms), forecast_->reads);
    const bool held = gates.holds(gate, when_ms, facts);
    clock_until_ms_ = std::min(clock_until_ms_, gates.next_clock_change(gate, when_ms));
    if (facts.until_ms() <= forecast_->known_ms) facts_until_ms_ = std::min(facts_until_ms_, facts.until_ms());
    return held;
  }

  const Forecast* forecast_;
  TimeMs now_ms_;
  TimeMs clock_until_ms_ = kNever;
  TimeMs facts_until_ms_ = kNever;
};

}  // namespace leisure
}  // namespace burgh
