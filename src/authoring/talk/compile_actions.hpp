#pragma once

#include "authoring/talk/talk_context.hpp"

namespace burgh {

/// Compiles an answer's `do` and `ask` lines, in their order.
[[nodiscard]] Range<Action> compile_actions(const AnswerSyntax& answer, TalkContext& context);

}  // namespace burgh
