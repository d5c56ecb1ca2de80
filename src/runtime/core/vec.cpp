#include "runtime/core/vec.hpp"

#include <algorithm>

namespace burgh {
namespace {

constexpr double kQuarterTurn = 1.5707963267948966;

/// The arc tangent of a ratio from 0 to 1, to a float's precision.
double arc_tangent(double ratio) {
  // Halving the angle brings the ratio under 0.42, where eight terms of the series are enough.
  const double half = ratio / (1 + std::sqrt(1 + ratio * ratio));
  const double square = half * half;
  double sum = 0;
  for (int odd = 15; odd >= 1; odd -= 2) sum = 1.0 / odd - square * sum;
  return 2 * half * sum;
}

}  // namespace

float yaw_towards(Vec3 from, Vec3 to) {
  const double east = to.x - from.x;
  const double south = to.z - from.z;
  const double larger = std::max(std::abs(east), std::abs(south));
  if (larger == 0) return 0;
  double angle = arc_tangent(std::min(std::abs(east), std::abs(south)) / larger);
  if (std::abs(east) > std::abs(south)) angle = kQuarterTurn - angle;
  if (south < 0) angle = 2 * kQuarterTurn - angle;
  return static_cast<float>(east < 0 ? -angle : angle);
}

}  // namespace burgh
