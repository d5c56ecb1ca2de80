#pragma once

// States of the town's facts in which to try a schedule.

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "runtime/plan/routine.hpp"
#include "runtime/rules/gate.hpp"

namespace burgh {

/// The town as it starts, but for some facts that have other values and some people whom the game has taken away.
class Supposition final : public TownView {
 public:
  explicit Supposition(PlanTools& tools) : tools_(&tools), gates_(tools.pack) {}

  [[nodiscard]] double fact(Ref<Fact> fact, TimeMs time_ms) const override;
  [[nodiscard]] bool present(Ref<Resident> resident, TimeMs time_ms) const override;

  [[nodiscard]] bool holds(Gate gate, TimeMs time_ms) const { return gates_.holds(gate, time_ms, *this); }
  /// The first later moment at which the gate could change.
  [[nodiscard]] TimeMs next_change(Gate gate, TimeMs time_ms) const;

  /// Where her day has got to. It ends no later than her schedule or her existence could change.
  [[nodiscard]] Phase phase(const Persona& persona, TimeMs time_ms) const;

  /// `flood = 1 and smith away`; empty for the town as it starts.
  [[nodiscard]] std::string text() const;

  std::vector<std::pair<Ref<Fact>, double>> facts;
  std::vector<Ref<Resident>> absent;

 private:
  PlanTools* tools_;
  Gates gates_;
  mutable int depth_ = 0;
};

/// Knows which values of each fact the town's gates can tell apart.
class Supposer {
 public:
  explicit Supposer(PlanTools& tools);

  /// The town as it starts, and then the mixtures of what these gates read, with the fewest changes first.
  [[nodiscard]] std::vector<Supposition> suppose(const std::vector<Gate>& gates) const;

 private:
  PlanTools* tools_;
  std::map<Ref<Fact>, std::vector<double>> other_values_;
};

/// The number that a term is, or starts as.
[[nodiscard]] double starting_value(const Pack& pack, const GateTerm& term);

}  // namespace burgh
