#pragma once

// The words of street topics, which the parser, the compiler and the checks share.

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "runtime/pack/street_records.hpp"

namespace burgh {

/// In the order of `Patter::Kind`.
inline constexpr std::array<std::string_view, 6> kStreetCues{"@bark",     "@hail", "@reaction",
                                                             "@greeting", "@chat", "@playlet"};

/// The kind of a street topic's key, such as `@bark rye`. None for any other topic's.
[[nodiscard]] inline std::optional<Patter::Kind> street_kind(std::string_view key) {
  const std::size_t space = key.find(' ');
  const auto* cue = std::ranges::find(kStreetCues, key.substr(0, space));
  if (space == key.npos || cue == kStreetCues.end()) return std::nullopt;
  return static_cast<Patter::Kind>(cue - kStreetCues.begin());
}

/// A street topic's answers take turns, or are a scene's lines, so none keeps another from being said.
[[nodiscard]] inline bool is_street_topic(std::string_view key) {
  return street_kind(key).has_value();
}

/// Whether a topic is heard though no character has its file: a playlet, or what neighbours say to each other.
[[nodiscard]] inline bool is_townwide(std::string_view script_id, std::string_view key) {
  return key.starts_with("@playlet ") || (script_id == "neighbour" && is_street_topic(key));
}

}  // namespace burgh
