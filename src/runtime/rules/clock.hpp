#pragma once

#include <cstdint>

#include "runtime/core/time.hpp"
#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

/// What the town's clock shows.
struct TownTime {
  std::int64_t day = 0;  ///< It turns at 00:00.
  TownMs time_ms = 0;
};

/// Converts between the caller's clock and the town's, and knows the calendar.
///
/// `at` and `moment` are the only conversions, so a clock with a time zone's transitions changes these two alone.
class Clock {
 public:
  explicit Clock(const Pack& pack);

  [[nodiscard]] TownTime at(TimeMs time_ms) const;
  /// The first moment at which the clock shows this or later. `town_ms` may run past either end of the day.
  [[nodiscard]] TimeMs moment(std::int64_t day, std::int64_t town_ms) const;
  [[nodiscard]] TimeMs day_length_ms() const { return settings_.day_length_ms; }

  /// The day for schedules and the calendar, which turns over at `day_starts`.
  [[nodiscard]] std::int64_t date(TimeMs time_ms) const;
  /// The moment that is `town_ms` of the town's time after a date starts.
  [[nodiscard]] TimeMs into_date(std::int64_t date, std::int64_t town_ms = 0) const;

  /// The first moment after `time_ms` at which the clock reaches this time of day.
  [[nodiscard]] TimeMs next(TimeMs time_ms, TownMs time_of_day_ms) const;
  [[nodiscard]] TimeMs next_hour(TimeMs time_ms) const;
  [[nodiscard]] TimeMs next_date(TimeMs time_ms) const { return into_date(date(time_ms) + 1); }
  [[nodiscard]] TimeMs next_week(TimeMs time_ms) const { return into_date((week(date(time_ms)) + 1) * week_days_); }

  [[nodiscard]] std::int64_t week_days() const { return week_days_; }
  [[nodiscard]] std::int64_t year_days() const { return year_days_; }
  [[nodiscard]] std::int64_t week(std::int64_t date) const { return floor_div(date, week_days_); }
  [[nodiscard]] Ref<Weekday> weekday(std::int64_t date) const { return Ref<Weekday>::at(floor_mod(date, week_days_)); }
  [[nodiscard]] Ref<Season> season(std::int64_t date) const;
  /// Counted from 1.
  [[nodiscard]] std::int64_t day_of_season(std::int64_t date) const;
  [[nodiscard]] bool during(const Festival& festival, std::int64_t date) const;
  /// The first festival that falls on the date, or none.
  [[nodiscard]] Ref<Festival> festival(std::int64_t date) const;
  /// The shortest period that holds the moment, or none.
  [[nodiscard]] Ref<Period> period(TimeMs time_ms) const;

 private:
  const Pack* pack_;
  ClockSettings settings_;
  std::int64_t week_days_;
  std::int64_t year_days_ = 0;
};

}  // namespace burgh
