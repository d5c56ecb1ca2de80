#pragma once

#include "runtime/pack/leisure_records.hpp"
#include "runtime/plan/timetable.hpp"

namespace burgh::leisure {

inline constexpr Shift kAlways{0xffffff, 0xffffffff};

/// Adds to a shift the hours and weekdays in which a turn at a slot could be of use to someone keeping an entry.
void add_free_hours(const Clock& clock, const Timetable& timetable, Ref<Entry> entry, Shift& shift);

}  // namespace burgh::leisure
