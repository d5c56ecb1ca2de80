#pragma once

// The town's clock and calendar.

#include "runtime/core/time.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

inline constexpr TimeMs kShortestDayMs = 1'000;
inline constexpr TimeMs kLongestDayMs = 366 * TimeMs{kTownDayMs};

struct ClockSettings {
  static constexpr std::uint32_t kTable = 48;
  TimeMs day_length_ms = 1'440'000;
  TimeMs epoch_ms = 0;       ///< When day 0 begins, at 00:00.
  TownMs day_starts_ms = 0;  ///< When a day's schedule, its weekday and its date turn over.
  std::uint32_t unused = 0;

  [[nodiscard]] constexpr bool valid() const {
    return day_length_ms >= kShortestDayMs && day_length_ms <= kLongestDayMs && epoch_ms >= -kTimeLimitMs &&
           epoch_ms <= kTimeLimitMs && day_starts_ms >= 0 && day_starts_ms < kTownDayMs;
  }
};

/// Named hours, such as night or morning. Periods may overlap.
struct Period {
  static constexpr std::uint32_t kTable = 49;
  Str id;
  Window hours;
};

inline constexpr std::uint32_t kMostWeekdays = 32;

/// Day 0 is the first weekday.
struct Weekday {
  static constexpr std::uint32_t kTable = 50;
  Str id;
};

/// The seasons, in order, make up the year. Day 0 is the first day of the first.
struct Season {
  static constexpr std::uint32_t kTable = 51;
  Str id;
  std::uint32_t days = 0;
};

struct Festival {
  static constexpr std::uint32_t kTable = 52;
  Str id;
  std::uint32_t first_day = 0;  ///< Of the year, from 0.
  std::uint32_t days = 1;       ///< It may run on into the next year.
};

using ClockTables = Tables<ClockSettings, Period, Weekday, Season, Festival>;

BURGH_END_RECORDS
}  // namespace burgh
