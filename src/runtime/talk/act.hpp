#pragma once

// The fourth stage: an answer's verbs are carried out.

#include <span>
#include <string_view>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// One of Burgh's own verbs. The checker reads the same table as the runtime.
struct Verb {
  enum class Takes {
    kNothing,
    kWord,
    kFlag,        ///< And an optional expiry.
    kFlagAmount,  ///< A flag, an optional number and an optional expiry.
  };
  Action::Verb code;
  std::string_view name;
  Takes takes;
  std::string_view usage;
  void (*run)(Turn& turn, const Action& action);
};

[[nodiscard]] std::span<const Verb> verbs();

/// Runs the actions in order. A verb that this release does not know becomes a `skipped` event.
void act(Turn& turn, const Answer& answer);

}  // namespace burgh
