#pragma once

#include <vector>

#include "runtime/core/result.hpp"
#include "runtime/plan/plan.hpp"

namespace burgh {

struct RoutePoint {
  TimeMs time_ms = 0;
  Spot spot;
};

/// Ends a route with this point. Standing still takes two points, however many legs it has.
void add_point(std::vector<RoutePoint>& points, const RoutePoint& point);
/// Adds the points that it takes to go from one leg on to the next.
void add_turn(std::vector<RoutePoint>& points, const Leg& leg, const Leg& next);

/// Her way between two moments, with a point at each. She moves straight and steadily from point to point, so a jump
/// is two points a millisecond apart.
[[nodiscard]] Result<std::vector<RoutePoint>> route(Plan& plan, Ref<Resident> resident, TimeMs from_ms,
                                                    TimeMs until_ms);

}  // namespace burgh
