#pragma once

// Runs select, act and say for a topic, or for one of the cues that every speaker has.

#include "runtime/talk/say.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

/// False, with nothing said or changed, when the topic has no answer to give.
[[nodiscard]] bool respond(Turn& turn, const Topic& topic, ReplyKind kind);

/// Says the stock line when the speaker has no answer for the cue.
void respond_cue(Turn& turn, std::string_view key, ReplyKind kind, const StockLine& otherwise);

void respond_hello(Turn& turn);
void respond_goodbye(Turn& turn);

}  // namespace burgh
