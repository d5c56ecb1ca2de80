#include "authoring/leisure/free_hours.hpp"

#include <algorithm>

#include "runtime/plan/free/turns.hpp"

namespace burgh::leisure {

void add_free_hours(const Clock& clock, const Timetable& timetable, Ref<Entry> entry, Shift& shift) {
  const Stop first = timetable.at(clock.into_date(0));
  if (first.time_ms == -kNever) {
    shift = kAlways;
    return;
  }
  for (Stop stop = first; stop.date <= first.date + timetable.period_days();) {
    const Stop next = timetable.next(stop);
    // A round of turns goes by the hour of its middle.
    const TimeMs from_ms = stop.time_ms - kTurnMs / 2;
    const TimeMs until_ms =
        std::min(next.time_ms + kTurnMs / 2, from_ms + (clock.week_days() + 1) * clock.day_length_ms());
    for (TimeMs time_ms = from_ms; stop.entry == entry && time_ms < until_ms; time_ms = clock.next_hour(time_ms)) {
      shift.hours |= 1U << static_cast<std::uint32_t>(clock.at(time_ms).time_ms / kTownHourMs);
      shift.weekdays |= 1U << clock.weekday(clock.date(time_ms)).index();
    }
    if (next.time_ms == kNever) break;
    stop = next;
  }
}

}  // namespace burgh::leisure
