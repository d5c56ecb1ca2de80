#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "runtime/core/time.hpp"
#include "runtime/pack/map_records.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

struct PathPoint {
  Spot spot;
  Ref<Link> link;     ///< The link that leads here from the point before; none for an ordinary walk.
  bool back = false;  ///< The link is crossed from its `to` to its `from`.
};

/// A whole way from the first point to the last, straight between points. It has at least one.
using Path = std::vector<PathPoint>;

/// Whether the step to this point is a jump: a link that is not walked through.
inline bool is_jump(const Pack& pack, const PathPoint& to) {
  return to.link && (pack[to.link].flags & Link::kDoorway) == 0;
}

/// How long a walk takes, rounded up so that nobody is ever faster than her speed.
inline TimeMs walk_ms(float length_m, float speed_m_s) {
  return static_cast<TimeMs>(std::ceil(1000.0 * length_m / speed_m_s));
}

inline TimeMs step_ms(const Pack& pack, const PathPoint& from, const PathPoint& to, float speed_m_s) {
  return is_jump(pack, to) ? pack[to.link].cross_ms : walk_ms(distance(from.spot.at, to.spot.at), speed_m_s);
}

inline TimeMs duration_ms(const Pack& pack, std::span<const PathPoint> path, float speed_m_s) {
  TimeMs total_ms = 0;
  for (std::size_t i = 1; i < path.size(); ++i) total_ms += step_ms(pack, path[i - 1], path[i], speed_m_s);
  return total_ms;
}

/// The metres walked, without the jumps.
inline double length_m(const Pack& pack, const Path& path) {
  double total_m = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!is_jump(pack, path[i])) total_m += distance(path[i - 1].spot.at, path[i].spot.at);
  }
  return total_m;
}

}  // namespace burgh
