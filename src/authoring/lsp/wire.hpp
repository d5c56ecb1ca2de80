#pragma once

// The protocol's framing, and its way of counting characters.

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace burgh::lsp {

/// The next message's body, or nothing at the end of the input. Throws `std::runtime_error` on a bad header.
[[nodiscard]] std::optional<std::string> read_message(std::istream& input);
void write_message(std::ostream& output, std::string_view body);

/// The UTF-16 code units before a column, which counts letters from 1.
[[nodiscard]] int units_before(std::string_view line, int column);
[[nodiscard]] int column_after(std::string_view line, int units);

}  // namespace burgh::lsp
