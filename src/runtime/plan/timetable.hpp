#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/pack/town_records.hpp"
#include "runtime/rules/clock.hpp"

namespace burgh {

/// A schedule entry on one date.
struct Stop {
  std::int64_t date = 0;
  Ref<Entry> entry;
  TimeMs time_ms = 0;  ///< The entry's own time. It is `-kNever` or `kNever` where a schedule has no stop that way.
};

/// Looks a schedule up by the clock. It knows nothing of walking.
class Timetable {
 public:
  Timetable(const Pack& pack, const Clock& clock, const Schedule& schedule);

  /// The latest stop whose time has come.
  [[nodiscard]] Stop at(TimeMs time_ms) const;
  [[nodiscard]] Stop next(const Stop& stop) const;
  [[nodiscard]] Stop previous(const Stop& stop) const;

  [[nodiscard]] const Day& day(std::int64_t date) const;
  /// After this many days, the cycle and the week repeat together.
  [[nodiscard]] std::int64_t period_days() const { return period_days_; }

  /// The latest entry of today that sets one, else the latest day of the cycle up to today that does, else her own.
  [[nodiscard]] std::string_view outfit(const Persona& persona, TimeMs time_ms) const;
  [[nodiscard]] std::string_view profile(const Persona& persona, TimeMs time_ms) const;

 private:
  [[nodiscard]] bool falls_on(const Entry& entry, std::int64_t date) const;
  /// The first stop from an entry's position in a date, going forwards (1) or backwards (-1).
  [[nodiscard]] Stop search(std::int64_t date, std::int64_t position, int step) const;
  [[nodiscard]] std::int64_t position(const Stop& stop) const;
  [[nodiscard]] Str look_back(Str Entry::*of_entry, Str Day::*of_day, Str own, TimeMs time_ms) const;

  const Pack* pack_;
  const Clock* clock_;
  std::span<const Day> days_;
  std::int64_t period_days_;
};

}  // namespace burgh
