#pragma once

#include <span>

#include "authoring/bake/survey.hpp"

struct rcContour;

namespace burgh::bake {

/// Straightens a region's stepped outline, whose corners count from `origin`.
///
/// Recast's own straightening strays to either side, so it can pinch a doorway shut or brush a wall. This one only
/// ever gives ground along a wall, by at most `most_cells`, and never inside the margin of a mark.
/// The border between two costs strays by at most `border_cells`.
void straighten(rcContour& contour, Point origin, std::span<const Mark* const> marks, double most_cells,
                double border_cells);

}  // namespace burgh::bake
