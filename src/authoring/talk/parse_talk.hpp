#pragma once

#include <string>
#include <string_view>

#include "authoring/talk/talk_syntax.hpp"

namespace burgh {

/// Reads text as `read_source` gives it. A faulty line is reported and left out, and reading goes on.
[[nodiscard]] ScriptSyntax parse_talk(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// The keys that stand indented under an answer, or else the others.
[[nodiscard]] std::vector<std::string_view> talk_keys(bool are_indented);

}  // namespace burgh
