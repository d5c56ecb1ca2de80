#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "burgh/burgh.hpp"

namespace burgh::cli {

/// What follows `/expect`, such as `not flag loaves > 2`.
struct Expectation {
  /// Throws an Exception that says what is wrong with the text.
  explicit Expectation(std::string_view text);

  /// What is so instead, or nothing when it holds. `reply` is the last, if there has been one.
  [[nodiscard]] std::string fault(const World& world, const burgh_reply* reply, const std::string& player,
                                  std::int64_t time_ms) const;

  bool is_denied = false;
  std::string what;  ///< kind, match, topic, option, flag or fact.
  std::string name;
  std::string comparison = "!=";
  double number = 0;
};

}  // namespace burgh::cli
