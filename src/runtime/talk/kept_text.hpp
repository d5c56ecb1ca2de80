#pragma once

// An answer in the player's own words.

#include <string>

#include "runtime/talk/reading.hpp"

namespace burgh {

/// Sets `kept` to the line as it was typed, without "my name is" and the like, the punctuation around it, control
/// characters, and bytes that are not UTF-8.
void keep_text(const Reading& reading, std::string& kept);

}  // namespace burgh
