#pragma once

// The words, numbers and signs of a gate. The verbs of a `.talk` file are spelt with the same ones.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/time.hpp"
#include "runtime/pack/gate_records.hpp"

namespace burgh {

struct GateToken {
  enum class Kind { kWord, kQuoted, kAnd, kOr, kNot, kOpen, kClose, kCompare, kStray, kEnd };
  Kind kind = Kind::kEnd;
  std::string_view text;  ///< Without its quotes.
  int column = 0;         ///< The letters before it.
  GateStep::Compare compare = GateStep::Compare::kEqual;
};

/// The last token is always `kEnd`.
[[nodiscard]] std::vector<GateToken> split_gate(std::string_view text);

[[nodiscard]] std::string lower_ascii(std::string_view text);
/// Whether the word could be a flag's name: it is not a number or a sum.
[[nodiscard]] bool is_name(std::string_view word);
/// Reads `3`, `-2`, `0.5`, `true` or `false`.
[[nodiscard]] std::optional<double> parse_gate_number(std::string_view written);
/// Reads a number with a unit (`ms`, `s`, `m`, `h` or `d`), which is time on the caller's clock.
[[nodiscard]] std::optional<TimeMs> parse_span(std::string_view written);

}  // namespace burgh
