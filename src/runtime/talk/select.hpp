#pragma once

// The third stage: which of a topic's answers does she give?

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Null when the topic's gate is shut or none of its answers can be given.
[[nodiscard]] const Answer* select_answer(const Turn& turn, const Topic& topic);

/// Whether it is a secret that has not opened.
[[nodiscard]] bool is_hidden(const Turn& turn, const Topic& topic);

}  // namespace burgh
