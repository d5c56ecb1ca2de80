#pragma once

// Reading the lines that start with a slash.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "burgh/burgh.hpp"
#include "cli/command.hpp"

namespace burgh::cli {

inline constexpr std::string_view kBlanks = " \t";

inline std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// What comes before the first of the separators and what comes after it, both trimmed.
inline std::pair<std::string_view, std::string_view> split(std::string_view text, std::string_view separators) {
  const std::size_t at = text.find_first_of(separators);
  return {trimmed(text.substr(0, at)), at == std::string_view::npos ? "" : trimmed(text.substr(at + 1))};
}

/// A number, `true` or `false`.
inline std::optional<double> parse_value(std::string_view text) {
  return text == "true" ? 1 : text == "false" ? 0 : parse_number(text);
}

[[noreturn]] inline void disobey(const std::string& why) {
  throw Exception(BURGH_ERROR_ARGUMENT, why.c_str());
}

}  // namespace burgh::cli
