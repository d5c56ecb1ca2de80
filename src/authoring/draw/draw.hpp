#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "runtime/pack/pack.hpp"

namespace burgh {

/// The walks of one person, or of several who share a colour.
struct DrawnRoute {
  std::string label;
  std::vector<std::vector<Spot>> walks;  ///< Straight between spots, but for a change of map or a link.
};

/// What part of the town to draw.
struct View {
  Spot centre;                ///< With a map, only the square round this spot. With none, all of every map.
  float radius_m = 0;         ///< Half the side of that square.
  float below_m = HUGE_VALF;  ///< Floors above this height are left out, to see under roofs.
};

/// An SVG picture of the town from above, north up, with its places, its links and these trails.
[[nodiscard]] std::string draw_town(const Pack& pack, const std::vector<DrawnRoute>& trails, const View& view,
                                    const std::string& caption);

}  // namespace burgh
