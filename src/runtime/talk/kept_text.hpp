#pragma once

// An answer in the player's own words.

#include <string>

#include "runtime/talk/reading.hpp"

namespace burgh {

/// Those that could turn the text around a name about, or hide in it. The joiners are part of some spellings.
[[nodiscard]] bool is_unseen_letter(std::int32_t letter);
/// A space, a line end or a control character.
[[nodiscard]] bool is_blank_letter(std::int32_t letter);

/// Sets `kept` to the line as it was typed, without "my name is" and the like, the punctuation around it, control
/// characters, and bytes that are not UTF-8.
void keep_text(const Reading& reading, std::string& kept);

}  // namespace burgh
