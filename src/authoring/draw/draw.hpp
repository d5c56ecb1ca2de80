#pragma once

#include <string>
#include <vector>

#include "runtime/pack/pack.hpp"

namespace burgh {

/// The walks of one person, or of several who share a colour.
struct Trail {
  std::string label;
  std::vector<std::vector<Spot>> walks;  ///< Straight between spots, but for a change of map or a link.
};

/// An SVG picture of every map from above, north up, with its places, its links and these trails.
[[nodiscard]] std::string draw_town(const Pack& pack, const std::vector<Trail>& trails, const std::string& caption);

}  // namespace burgh
