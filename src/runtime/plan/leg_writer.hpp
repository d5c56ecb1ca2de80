#pragma once

#include "runtime/nav/path.hpp"
#include "runtime/plan/leg.hpp"

namespace burgh {

/// Appends legs, each from where and when the last one ended.
class LegWriter {
 public:
  LegWriter(const Pack& pack, Legs& legs, Spot spot, TimeMs time_ms, float yaw)
      : pack_(&pack), legs_(&legs), spot_(spot), now_ms_(time_ms), yaw_(yaw) {}

  /// Does nothing if that time has passed.
  void stand_until(TimeMs time_ms);
  /// Follows a path that starts where she is. Each step takes longer by the share `dawdle`, rounded down.
  void walk(std::span<const PathPoint> path, float speed_m_s, double dawdle = 0);

  [[nodiscard]] TimeMs now_ms() const { return now_ms_; }
  [[nodiscard]] Spot spot() const { return spot_; }

 private:
  void add(Leg::Kind kind, TimeMs end_ms, const PathPoint& to);

  const Pack* pack_;
  Legs* legs_;
  Spot spot_;
  TimeMs now_ms_;
  float yaw_;
};

/// The way that someone faces at the end of a path; `otherwise` if it has no walk.
float final_yaw(const Pack& pack, const Path& path, float otherwise);

/// The same walk, the other way. It must use no link.
Path reversed(Path path);

}  // namespace burgh
