#include "runtime/plan/leg.hpp"

#include <algorithm>

namespace burgh {

void clip(Legs& legs, TimeMs from_ms, TimeMs until_ms) {
  std::erase_if(legs,
                [&](const Leg& leg) { return std::min(leg.end_ms, until_ms) <= std::max(leg.start_ms, from_ms); });
  for (Leg& leg : legs) {
    leg.start_ms = std::max(leg.start_ms, from_ms);
    leg.end_ms = std::min(leg.end_ms, until_ms);
  }
}

const Leg& leg_at(const Legs& legs, TimeMs time_ms) {
  return *std::ranges::upper_bound(legs.begin(), legs.end() - 1, time_ms, {}, &Leg::end_ms);
}

}  // namespace burgh
