#pragma once

// Text on its way to a model, or back from one.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/pack/pack.hpp"

namespace burgh {

inline constexpr std::size_t kLongestGeneratedLetters = 400;

/// The start of the text as one line of UTF-8, with nothing unseen in it. Brackets become others, so that nobody can
/// type one of the marks that a chat template parts its messages with.
[[nodiscard]] std::string for_prompt(std::string_view text, std::size_t most_letters);

/// A model's words as one line, without square brackets or anything unseen. Nothing if they are not UTF-8, are blank or
/// too long, or hold markup or a web address.
[[nodiscard]] std::optional<std::string> for_player(std::string_view text);

/// Whether the text has a word or a phrase of the town's list, in any case and with any accents.
[[nodiscard]] bool has_blocked_word(const Pack& pack, std::string_view text);

/// As a JSON string, for text that has no control characters.
[[nodiscard]] std::string json_quoted(std::string_view line);

}  // namespace burgh
