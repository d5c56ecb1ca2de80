#pragma once

// The fourth stage: an answer's verbs are carried out.

#include <span>
#include <string_view>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// One of Burgh's own verbs. The checker, the runtime and the test of the manual read the same table.
struct Verb {
  enum class Takes {
    kNothing,
    kWord,
    kFlag,        ///< And an optional expiry.
    kFlagAmount,  ///< A flag, an optional number and an optional expiry.
    kFactAmount,  ///< A fact, an optional number and an optional moment.
    kResidentOrPlace,
    kGoods,
  };
  Action::Verb code;
  std::string_view name;
  Takes takes;
  std::string_view usage;
  bool waits;  ///< In an answer with an exchange, it runs only once the game confirms.
  void (*run)(Turn& turn, const Action& action);
};

[[nodiscard]] std::span<const Verb> verbs();

/// The types of Burgh's own events that are not verbs' names. A town's verb can have none of these.
[[nodiscard]] std::span<const std::string_view> own_event_types();

enum class Acts { kAll, kBeforeExchange, kAfterExchange };

/// Runs the actions in order. A verb that this release does not know becomes a `skipped` event.
void act(Turn& turn, const Answer& answer, Acts which);

/// Opens a question, in place of any other.
void open_question(Turn& turn, std::string_view id);

}  // namespace burgh
