#include "runtime/plan/route.hpp"

namespace burgh {
namespace {

constexpr int kMostRouteLegs = 1'000'000;

}  // namespace

void add_point(std::vector<RoutePoint>& points, const RoutePoint& point) {
  if (!points.empty() && points.back().time_ms == point.time_ms) return;
  const bool still = points.size() >= 2 && points.back().spot == point.spot && points.end()[-2].spot == point.spot;
  if (still) points.pop_back();
  points.push_back(point);
}

void add_turn(std::vector<RoutePoint>& points, const Leg& leg, const Leg& next) {
  const Spot start = next.spot(leg.end_ms);
  if (start != leg.spot(leg.end_ms)) add_point(points, {leg.end_ms - 1, leg.spot(leg.end_ms - 1)});
  if (!leg.same_walk(next)) add_point(points, {leg.end_ms, start});
}

Result<std::vector<RoutePoint>> route(Plan& plan, Ref<Resident> resident, TimeMs from_ms, TimeMs until_ms) {
  Leg leg = plan.leg(resident, from_ms);
  std::vector<RoutePoint> points{{from_ms, leg.spot(from_ms)}};
  for (int legs = 0; leg.end_ms <= until_ms; ++legs) {
    if (legs == kMostRouteLegs)
      return fail(Fault::kArgument, "that route has over a million legs; ask for a shorter span");
    const Leg next = plan.leg(resident, leg.end_ms);
    add_turn(points, leg, next);
    leg = next;
  }
  add_point(points, {until_ms, leg.spot(until_ms)});
  return points;
}

}  // namespace burgh
