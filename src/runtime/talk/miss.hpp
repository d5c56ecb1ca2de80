#pragma once

// The honest ways of not answering.

#include <string_view>

#include "runtime/talk/turn.hpp"

namespace burgh {

void miss_unknown(Turn& turn);
void miss_not_yet(Turn& turn);
void miss_too_long(Turn& turn);

/// Adds a `miss` event if the reply is unknown, refused or not yet. `words` are the player's, cleaned.
void report_miss(Turn& turn, std::string_view words);

}  // namespace burgh
