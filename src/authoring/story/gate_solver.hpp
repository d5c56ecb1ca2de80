#pragma once

// Reasons about gates without running them. Whatever it cannot decide, it takes to be possible.

#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/rules/clock.hpp"

namespace burgh {

/// A gate that must hold, or must not.
struct Demand {
  Gate gate;
  bool holds = true;
};
using Demands = std::vector<Demand>;

/// The values that a flag can come to have.
struct FlagRange {
  std::set<double> values{0};
  bool grows = false;  ///< Past any of `values`.
  bool shrinks = false;
};
/// A flag that is left out can have any value.
using FlagRanges = std::unordered_map<std::string_view, FlagRange>;

class GateSolver {
 public:
  explicit GateSolver(const Pack& pack) : pack_(&pack), clock_(pack) {}

  /// False only if no moment, facts and player meet all the demands at once.
  [[nodiscard]] bool can_meet(const Demands& demands, const FlagRanges& flags = {}) const;

  /// A term of one of these kinds whose value alone can shut every one of the ways, or null.
  [[nodiscard]] const GateTerm* find_bottleneck(std::span<const Demands> ways,
                                                std::span<const GateTerm::Kind> kinds) const;

  /// Demands with more comparisons than this are not decided.
  static constexpr std::size_t kMostSteps = 80;

 private:
  const Pack* pack_;
  Clock clock_;
};

}  // namespace burgh
