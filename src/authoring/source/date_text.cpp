#include "authoring/source/date_text.hpp"

#include <charconv>
#include <chrono>

#include <fmt/core.h>

namespace burgh {

std::optional<std::int64_t> parse_date(std::string_view text) {
  if (text.size() != 10) return std::nullopt;
  const auto part = [&](std::size_t first, std::size_t last) {
    unsigned number = 0;
    std::from_chars(text.data() + first, text.data() + last, number);
    return number;
  };
  const std::chrono::year_month_day date(std::chrono::year(static_cast<int>(part(0, 4))),
                                         std::chrono::month(part(5, 7)), std::chrono::day(part(8, 10)));
  if (!date.ok()) return std::nullopt;
  const std::int64_t day = std::chrono::sys_days(date).time_since_epoch().count();
  return format_date(day) == text ? std::optional(day) : std::nullopt;
}

std::string format_date(std::int64_t day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

}  // namespace burgh
