#pragma once

#include <cstdint>

namespace burgh {

/// A moment or a span on the caller's clock, in milliseconds.
using TimeMs = std::int64_t;

/// A time of day on the town's clock, where a day has 86,400,000 milliseconds however long it really takes.
using TownMs = std::int32_t;

inline constexpr TownMs kTownHourMs = 3'600'000;
inline constexpr TownMs kTownDayMs = 24 * kTownHourMs;

/// Callers' times lie within about 10,000 years of zero, so that sums and differences cannot overflow.
inline constexpr TimeMs kTimeLimitMs = 320'000'000'000'000;
/// Later than any time; its negative is earlier than any. A span can be added to either safely.
inline constexpr TimeMs kNever = TimeMs{1} << 60;

/// Division that rounds down, so that times before an epoch behave like those after. `divisor` is positive.
constexpr std::int64_t floor_div(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}
constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t divisor) {
  return value - floor_div(value, divisor) * divisor;
}
constexpr std::int64_t ceil_div(std::int64_t value, std::int64_t divisor) {
  return -floor_div(-value, divisor);
}

/// Hours of the town's day, with the start and without the end. It wraps past midnight when `to_ms` is not after
/// `from_ms`, so equal ends cover the whole day.
struct Window {
  TownMs from_ms = 0;
  TownMs to_ms = 0;

  [[nodiscard]] constexpr bool contains(TownMs time_ms) const {
    return from_ms < to_ms ? time_ms >= from_ms && time_ms < to_ms : time_ms >= from_ms || time_ms < to_ms;
  }
};

}  // namespace burgh
