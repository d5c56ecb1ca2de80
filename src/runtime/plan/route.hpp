#pragma once

#include <vector>

#include "runtime/core/result.hpp"
#include "runtime/plan/plan.hpp"

namespace burgh {

struct RoutePoint {
  TimeMs time_ms = 0;
  Spot spot;
};

/// Her way between two moments, with a point at each. She moves straight and steadily from point to point, so a jump
/// is two points a millisecond apart.
[[nodiscard]] Result<std::vector<RoutePoint>> route(Plan& plan, Ref<Resident> resident, TimeMs from_ms,
                                                    TimeMs until_ms);

}  // namespace burgh
