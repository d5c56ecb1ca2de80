#pragma once

#include <string_view>

#include "authoring/talk/talk_context.hpp"

namespace burgh {

[[nodiscard]] Range<Piece> compile_text(const BeatSyntax& beat, std::string_view topic_key, TalkContext& context);

/// `written` is what stands between the braces, with its escapes still in it.
[[nodiscard]] Piece compile_placeholder(const Snippet& written, TalkContext& context);

/// Whether the placeholder always stands for a number.
[[nodiscard]] bool is_counted(const Piece& piece);

}  // namespace burgh
