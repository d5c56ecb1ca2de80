#pragma once

// The everyday words that every speaker understands.

#include "runtime/talk/clean.hpp"

namespace burgh {

enum class Stock { kNone, kYes, kNo, kHello, kGoodbye };

/// The line's first yes or no. "Not sure" and the like are neither.
[[nodiscard]] Stock find_yes_or_no(const CleanLine& line);

/// The line's first greeting or farewell.
[[nodiscard]] Stock find_courtesy(const CleanLine& line);

}  // namespace burgh
