#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/core/time.hpp"

namespace burgh {

/// Reads `6:00`, `06:00:30`, `6pm`, `6:30 a.m.`, `noon`, `midnight` or `24:00`, which is a whole day.
[[nodiscard]] std::optional<TownMs> parse_time_of_day(std::string_view text);

/// Reads two times with a dash between them, such as `21:00-05:00` or `9am - 5pm`.
[[nodiscard]] std::optional<Window> parse_window(std::string_view text);

/// `18:30:00`.
[[nodiscard]] std::string format_time_of_day(TownMs time_ms);

}  // namespace burgh
