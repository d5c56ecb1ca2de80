#pragma once

#include <string_view>

#include "authoring/talk/talk_context.hpp"

namespace burgh {

[[nodiscard]] Range<Piece> compile_text(const BeatSyntax& beat, std::string_view topic_key, TalkContext& context);

/// `written` is what stands between the braces, with its escapes still in it.
[[nodiscard]] Piece compile_placeholder(const Snippet& written, TalkContext& context);

/// Sets the piece's form from what follows its name in `written`, and gives a plural's forms.
[[nodiscard]] std::vector<std::string> read_form(const Snippet& written, std::string_view language, Piece& piece,
                                                 Diagnostics& diagnostics);

/// What stands between a placeholder's braces, but for its form.
[[nodiscard]] std::string placeholder_name(const Pack& pack, const Piece& piece);

/// Whether the placeholder always stands for a number.
[[nodiscard]] bool is_counted(const Piece& piece);

}  // namespace burgh
