#pragma once

// What the rest of Burgh can ask about free time. None of it changes the plan.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "runtime/plan/free/option.hpp"
#include "runtime/plan/free/traits.hpp"
#include "runtime/plan/plan.hpp"

namespace burgh {

[[nodiscard]] Traits traits_of(Plan& plan, Ref<Resident> resident);

/// The choice that she is acting on.
struct Reasons {
  TimeMs from_ms = 0;   ///< When she set off.
  TimeMs until_ms = 0;  ///< When she will choose again.
  std::vector<FreeOption> options;
  std::size_t chosen = 0;
};

/// None unless her schedule has her free at that moment, and no order says otherwise.
[[nodiscard]] std::optional<Reasons> why(Plan& plan, Ref<Resident> resident, TimeMs time_ms);

/// Something that the plan does not know of.
struct Prospect {
  FreeOption::Kind kind = FreeOption::Kind::kPlace;  ///< A place that the game has added, or a player for company.
  Spot spot;
  std::uint64_t key = 0;  ///< The same for as long as it is the same thing.
  /// On the scale of a tag's, where 0.5 is ordinary and 1 draws well. For company it multiplies the town's.
  float appeal = 1;
  TimeMs since_ms = kNever;  ///< How long ago she left it. Company is barred for a while afterwards.
};

/// What a body knows.
struct Situation {
  Spot body;
  std::span<const Prospect> prospects;
  std::span<const Spot> blocked;  ///< Goals that she has given up on. Any within a metre of one is left out.
};

struct Thought {
  FreeOption option;
  bool planned = false;                 ///< It is what her legs already say.
  std::optional<std::size_t> prospect;  ///< Which of the situation's it is.
  float pace_m_s = 0;
  TimeMs stay_ms = 0;   ///< How long she would like to stay once she is there.
  TimeMs until_ms = 0;  ///< She must be gone by then: her turn at the slot ends, or she is due elsewhere.
};

/// Scores her options from where her body is. Her planned choice stands unless it is blocked or a prospect beats it,
/// so with neither there is no need to ask. Chance is drawn once for each planned choice, so asking often does not make
/// her dither. None if she is not free, or everything is blocked. It costs a few microseconds and finds no path.
[[nodiscard]] std::optional<Thought> think_again(Plan& plan, Ref<Resident> resident, TimeMs time_ms,
                                                 const Situation& situation);

}  // namespace burgh
