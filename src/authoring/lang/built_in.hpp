#pragma once

// Burgh's own phrases and everyday words, in the languages that it ships.

#include <string>
#include <string_view>
#include <vector>

#include "authoring/lang/catalog.hpp"
#include "runtime/talk/stock_lines.hpp"

namespace burgh {

/// Their codes, English first.
[[nodiscard]] std::vector<std::string_view> built_in_languages();
[[nodiscard]] bool is_built_in(std::string_view code);

/// Empty for a language that Burgh lacks.
[[nodiscard]] std::string_view built_in_phrase(std::string_view code, Phrase phrase);
/// The same for a line of Burgh's `neighbour` script, by its English.
[[nodiscard]] std::string_view built_in_line(std::string_view code, std::string_view source);

[[nodiscard]] std::vector<Message> built_in_messages();
/// What Burgh has for any message; empty if nothing.
[[nodiscard]] std::string built_in_text(std::string_view code, const Message& message);

}  // namespace burgh
