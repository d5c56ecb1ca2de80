#pragma once

// The third stage: which of a topic's answers does she give?

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Null when the topic's gate is shut or none of its answers can be given.
[[nodiscard]] const Answer* select_answer(const Outlook& outlook, const Topic& topic);

/// Whether `select_answer` would find one.
[[nodiscard]] bool is_open(const Outlook& outlook, const Topic& topic);

/// Whether it is a secret that has not opened.
[[nodiscard]] bool is_hidden(const Outlook& outlook, const Topic& topic);

/// Puts a `once` answer out for good, and a `daily` one until the day turns.
void spend(Turn& turn, const Answer& answer);

}  // namespace burgh
