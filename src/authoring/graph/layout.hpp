#pragma once

// Lays boxes out in columns so that arrows run from left to right and seldom cross.

#include <cstddef>
#include <span>
#include <vector>

#include "authoring/draw/svg.hpp"

namespace burgh {

struct Arrow {
  std::size_t from = 0;
  std::size_t to = 0;
};

struct ArrowRoute {
  /// From left to right, in pairs: a curve joins each pair, and a level stretch joins it to the next.
  std::vector<svg::Point> points;
  bool runs_back = false;  ///< It closes a loop, so its head is at the left.
};

struct Layout {
  std::vector<svg::Box> boxes;
  std::vector<ArrowRoute> routes;
  svg::Point size;
};

/// `sizes` are the boxes' widths and heights. No arrow joins a box to itself. Groups that no arrow joins go one below
/// another, the largest first.
[[nodiscard]] Layout lay_out(std::span<const svg::Point> sizes, std::span<const Arrow> arrows);

}  // namespace burgh
