#pragma once

// Keywords with `*`, which stands for any letters of one word or, by itself, for any words.

#include <optional>
#include <string_view>

#include "runtime/talk/clean.hpp"
#include "runtime/talk/phrases.hpp"

namespace burgh {

/// The leftmost words of the line that fit the cleaned pattern. Stars alone fit nothing.
[[nodiscard]] std::optional<Stretch> find_wildcard(std::string_view pattern, const CleanLine& line);

}  // namespace burgh
