#include "runtime/state/deviations.hpp"

#include <algorithm>

namespace burgh {

TimeMs Deviation::lag_at(TimeMs time_ms) const {
  return lag_ms + (hold_lags ? std::max<TimeMs>(std::min(time_ms, held_until_ms) - from_ms, 0) : 0);
}

std::size_t FactHistory::count_until(TimeMs time_ms) const {
  return std::ranges::upper_bound(changes, time_ms, {}, &FactChange::from_ms) - changes.begin();
}

}  // namespace burgh
