#pragma once

#include <vector>

#include "runtime/plan/plan.hpp"
#include "runtime/plan/reach_index.hpp"

namespace burgh {

/// The space about a point: a ball, or an upright cylinder when the point's height is not known.
struct Vicinity {
  Spot centre;
  float radius_m = 0;
  bool any_height = false;
};

/// Everyone present in a vicinity at some moment from `from_ms` to `until_ms` inclusive, in the order of the pack.
[[nodiscard]] std::vector<Ref<Resident>> nearby(Plan& plan, const ReachIndex& index, const Vicinity& vicinity,
                                                TimeMs from_ms, TimeMs until_ms);

}  // namespace burgh
