#pragma once

// Slips that YAML would read as something else, or would refuse without naming the cause.

#include <optional>
#include <string>
#include <string_view>

#include "authoring/yaml/document.hpp"

namespace burgh::yaml {

struct Slip {
  const Node* node = nullptr;
  std::string message;
};

/// Text that was pasted from a page has odd spaces where YAML needs plain ones. Those inside a value stay.
[[nodiscard]] std::string with_yaml_spaces(std::string_view text);

/// What is wrong with a value that has no quotes, or nothing. `before` is the file up to it.
[[nodiscard]] std::string slip_in_plain(std::string_view value, std::string_view before, bool is_in_brackets);

/// The likely cause of a fault at this byte, or nothing.
[[nodiscard]] std::string slip_near(std::string_view text, std::size_t at);

/// In a list or map in brackets: `[1,5, 2]` or `{radius_m: 1,5}`. In `[1,5]` and `[1,5,2]`, commas part numbers.
[[nodiscard]] std::optional<Slip> find_decimal_comma(const Node& node);
/// Whether one could be why a value does not fit its key.
[[nodiscard]] bool may_have_decimal_comma(const Node& node);

/// Whether a word is rather a list that lacks its brackets, or has full-width signs.
[[nodiscard]] bool looks_like_list(std::string_view word);

}  // namespace burgh::yaml
