#include "runtime/plan/approach.hpp"

#include <utility>

namespace burgh {
namespace {

/// The game can leave someone anywhere.
constexpr float kNearGroundM = 2;
constexpr float kFarGroundM = 200;
/// A walk's own points stray this far from the ground, by rounding and on slopes.
constexpr float kOnGroundM = 0.02F;

/// Starts a path at `from`, which is at or near its first point.
void start_at(Spot from, Path& path) {
  if (path.front().spot == from) return;
  if (path.size() > 1 && !path[1].link && flat_distance(from.at, path.front().spot.at) < kOnGroundM) {
    path.front().spot = from;
  } else {
    path.insert(path.begin(), {from});
  }
}

/// Ends a path outside the first door that is shut when she reaches it. False if there is none.
bool stop_at_door(const Pack& pack, const Traveller& traveller, Path& path) {
  TimeMs after_ms = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i].link && !traveller.may_cross(path[i].link, path[i].back, after_ms)) {
      path.resize(i);
      return true;
    }
    after_ms += step_ms(pack, path[i - 1], path[i], traveller.speed_m_s);
  }
  return false;
}

}  // namespace

Approach approach(const Pack& pack, Navigator& navigator, Spot from, Spot goal, const Traveller& traveller) {
  if (from == goal) return {{{from}}, true};
  std::optional<Spot> start = navigator.ground(from, kNearGroundM);
  if (!start) start = navigator.ground(from, kFarGroundM);
  if (!start) return {{{from}}};

  bool refused = false;
  const Traveller watched{traveller.speed_m_s, [&](Ref<Link> link, bool back, TimeMs after_ms) {
                            const bool open = traveller.may_cross(link, back, after_ms);
                            refused = refused || !open;
                            return open;
                          }};
  std::optional<Path> path = navigator.path(*start, goal, watched);
  if (!path && refused) path = navigator.path(*start, goal, {traveller.speed_m_s});
  if (!path) return {{{from}}};

  Approach found{std::move(*path)};
  start_at(from, found.path);
  found.whole_ms = duration_ms(pack, found.path, traveller.speed_m_s);
  found.arrives = !stop_at_door(pack, traveller, found.path);
  return found;
}

}  // namespace burgh
