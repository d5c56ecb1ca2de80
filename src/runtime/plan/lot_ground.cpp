#include "runtime/plan/lot_ground.hpp"

#include <algorithm>
#include <string>

#include "runtime/plan/roster.hpp"

namespace burgh {
namespace {

/// So that a walk along the edge is not refused for its rounding.
constexpr double kLotEdgeM = 0.01;
constexpr TimeMs kRouteRestMs = 3'000;

/// Twice the area of a triangle seen from above, with the sign of its winding.
double winding(Vec3 a, Vec3 b, Vec3 c) {
  return (double{b.x} - a.x) * (double{c.z} - a.z) - (double{b.z} - a.z) * (double{c.x} - a.x);
}

bool is_by_edge(Vec3 a, Vec3 b, Vec3 point) {
  a.y = b.y = point.y = 0;
  const float length_squared = dot(b - a, b - a);
  const float share = length_squared > 0 ? std::clamp(dot(point - a, b - a) / length_squared, 0.0F, 1.0F) : 0;
  return distance(lerp(a, b, share), point) <= kLotEdgeM;
}

/// A lot may be concave, so both ends being on it is not enough. The lines of its sides cut a step into pieces that are
/// each wholly on it or off it.
bool stays_on_lot(const Pack& pack, const Lot& lot, Vec3 from, Vec3 to) {
  const std::span<const Corner> corners = pack[lot.outline];
  std::vector<double> cuts{0, 1};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec3 a = corners[i].at;
    const Vec3 b = corners[(i + 1) % corners.size()].at;
    const double before = winding(a, b, from);
    const double after = winding(a, b, to);
    if (before * after < 0) cuts.push_back(before / (before - after));
  }
  std::ranges::sort(cuts);
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    if (!is_on_lot(pack, lot, lerp(from, to, static_cast<float>((cuts[i - 1] + cuts[i]) / 2)))) return false;
  }
  return is_on_lot(pack, lot, to);
}

/// Her place is the first post of her loop.
std::string post_name(std::size_t post) {
  return post == 0 ? "her place" : "waypoint " + std::to_string(post);
}

Result<Spot> post_on(PlanTools& tools, const Lot& lot, const Mark& mark, std::size_t post) {
  const Pack& pack = tools.pack;
  const Spot given = spot_of(pack, mark);
  if (given.map != lot.map) return fail(Fault::kArgument, post_name(post) + " is outside the lot");
  const std::optional<Spot> spot = tools.navigator.ground(given, 2 * pack.only<Walker>().radius_m);
  if (!spot) return fail(Fault::kArgument, post_name(post) + " is not on the walkable ground");
  if (!is_on_lot(pack, lot, spot->at)) return fail(Fault::kArgument, post_name(post) + " is outside the lot");
  return *spot;
}

Result<void> check_walk(PlanTools& tools, const Lot& lot, std::span<const Spot> posts, std::size_t from) {
  const std::size_t to = (from + 1) % posts.size();
  const std::string ends = post_name(from) + " to " + post_name(to);
  const std::optional<Path> way = tools.navigator.walk(posts[from], posts[to]);
  if (!way) return fail(Fault::kArgument, "there is no way to walk from " + ends);
  for (std::size_t i = 1; i < way->size(); ++i) {
    if (!stays_on_lot(tools.pack, lot, (*way)[i - 1].spot.at, (*way)[i].spot.at)) {
      return fail(Fault::kArgument, "the walk from " + ends + " leaves the lot");
    }
  }
  return {};
}

}  // namespace

bool is_on_lot(const Pack& pack, const Lot& lot, Vec3 point) {
  if (point.y < lot.bottom_m - kLotEdgeM || point.y > lot.top_m + kLotEdgeM) return false;
  const std::span<const Corner> corners = pack[lot.outline];
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec3 a = corners[i].at;
    const Vec3 b = corners[(i + 1) % corners.size()].at;
    if (is_by_edge(a, b, point)) return true;
    if ((a.z > point.z) != (b.z > point.z) && (winding(a, b, point) > 0) == (b.z > a.z)) inside = !inside;
  }
  return inside;
}

Result<Station> station_on(PlanTools& tools, const Lot& lot, const Persona& persona, const Newcomer& placed) {
  if (!placed.place) return fail(Fault::kArgument, "she has no place on the lot");
  if (placed.route.size() > kMostRouteWaypoints) {
    return fail(Fault::kArgument, "a route has at most " + std::to_string(kMostRouteWaypoints) + " waypoints");
  }
  std::vector<Spot> posts;
  for (std::size_t i = 0; i <= placed.route.size(); ++i) {
    const Result<Spot> post = post_on(tools, lot, i == 0 ? *placed.place : placed.route[i - 1], i);
    if (!post) return tl::unexpected(post.error());
    posts.push_back(*post);
  }
  Station station{.spot = posts.front(), .yaw = placed.yaw};
  if (std::ranges::count(posts, posts.front()) == std::ssize(posts)) return station;
  for (std::size_t from = 0; from < posts.size(); ++from) {
    if (const Result<void> sound = check_walk(tools, lot, posts, from); !sound) return tl::unexpected(sound.error());
  }
  station.loop =
      std::make_shared<const PatrolLoop>(tools.pack, tools.navigator, posts, persona.speed_m_s, kRouteRestMs);
  return station;
}

}  // namespace burgh
