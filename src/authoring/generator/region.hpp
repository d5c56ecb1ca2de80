#pragma once

#include <cstdint>
#include <vector>

#include "authoring/generator/plane.hpp"

namespace burgh::generator {

/// The ground that a town is expected to cover.
struct Footprint {
  Point centre;
  double radius_m = 0;
  int buildings = 0;
};

struct Region {
  Point size_m;
  std::vector<Footprint> towns;
};

/// Sets towns with these numbers of buildings as close together as leaves country between them.
[[nodiscard]] Region place_towns(const std::vector<int>& buildings, std::uint64_t seed);

}  // namespace burgh::generator
