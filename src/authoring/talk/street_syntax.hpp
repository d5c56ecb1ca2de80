#pragma once

// The words of street topics, which the parser and the compiler share.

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

}  // namespace burgh
