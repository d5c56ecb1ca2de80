#pragma once

#include <vector>

#include "authoring/levels/level.hpp"

namespace burgh::levels {

/// The outline of all ground up to a height. Its lakes and islands are joined by seams of no width, so a point is
/// inside if the outline winds round it.
[[nodiscard]] std::vector<Vec2> trace_shore(const Level& level, float top_m);

}  // namespace burgh::levels
