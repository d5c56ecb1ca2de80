#pragma once

// The honest ways of not answering.

#include <string_view>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Whether she makes small talk in place of a shrug and a hint.
[[nodiscard]] bool chatters(const Turn& turn);
void miss_chatter(Turn& turn);
/// Her `@unknown` line, and then a hint at `nearest`, or with none at one of her basics.
void miss_unknown(Turn& turn, Ref<Topic> nearest);
void miss_not_yet(Turn& turn);
void miss_too_long(Turn& turn);

/// Adds a `miss` event if the reply is unknown, chatter, refused or not yet. `words` are the player's, cleaned.
void report_miss(Turn& turn, std::string_view words);

}  // namespace burgh
