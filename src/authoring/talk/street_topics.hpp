#pragma once

#include <string_view>

namespace burgh {

/// Such as `@bark rye`. Its answers take turns, or are a scene's lines, so none keeps another from being said.
[[nodiscard]] constexpr bool is_street_topic(std::string_view key) {
  return key.starts_with('@') && key.find(' ') != key.npos;
}

/// Whether a topic is heard though no character has its file: a playlet, or what neighbours say to each other.
[[nodiscard]] constexpr bool is_townwide(std::string_view script_id, std::string_view key) {
  return key.starts_with("@playlet ") || (script_id == "neighbour" && is_street_topic(key));
}

}  // namespace burgh
