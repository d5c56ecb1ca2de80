#include "runtime/plan/leg_writer.hpp"

#include <algorithm>

namespace burgh {
namespace {

/// A shorter step says nothing of direction.
constexpr float kShortestTurnM = 0.01F;

bool turns(const Pack& pack, const PathPoint& from, const PathPoint& to) {
  return !is_jump(pack, to) && flat_distance(from.spot.at, to.spot.at) >= kShortestTurnM;
}

}  // namespace

void LegWriter::add(Leg::Kind kind, TimeMs end_ms, const PathPoint& to) {
  if (end_ms <= now_ms_) return;
  legs_->push_back({.start_ms = now_ms_,
                    .end_ms = end_ms,
                    .set_off_ms = now_ms_,
                    .arrive_ms = end_ms,
                    .from = spot_.at,
                    .to = kind == Leg::Kind::kWalk ? to.spot.at : spot_.at,
                    .map = spot_.map,
                    .yaw = yaw_,
                    .link = to.link,
                    .kind = kind,
                    .back = to.back});
  now_ms_ = end_ms;
}

void LegWriter::stand_until(TimeMs time_ms) {
  add(Leg::Kind::kStand, time_ms, {spot_});
}

void LegWriter::walk(std::span<const PathPoint> path, float speed_m_s, double dawdle) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    const PathPoint& next = path[i];
    const TimeMs span_ms = step_ms(*pack_, path[i - 1], next, speed_m_s);
    if (turns(*pack_, path[i - 1], next)) yaw_ = yaw_towards(spot_.at, next.spot.at);
    if (is_jump(*pack_, next)) {
      add(Leg::Kind::kCross, now_ms_ + span_ms, next);
    } else {
      add(Leg::Kind::kWalk, now_ms_ + span_ms + static_cast<TimeMs>(static_cast<double>(span_ms) * dawdle), next);
    }
    spot_ = next.spot;
  }
}

float final_yaw(const Pack& pack, const Path& path, float otherwise) {
  for (std::size_t i = path.size(); i-- > 1;) {
    if (turns(pack, path[i - 1], path[i])) return yaw_towards(path[i - 1].spot.at, path[i].spot.at);
  }
  return otherwise;
}

Path reversed(Path path) {
  std::ranges::reverse(path);
  return path;
}

}  // namespace burgh
