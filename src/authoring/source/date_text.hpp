#pragma once

// Real dates, as days since 1970-01-01.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace burgh {

/// Reads `2026-03-31`.
[[nodiscard]] std::optional<std::int64_t> parse_date(std::string_view text);
[[nodiscard]] std::string format_date(std::int64_t day);

}  // namespace burgh
