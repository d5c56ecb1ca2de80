#pragma once

#include <algorithm>
#include <span>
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

/// Whether a straight walk comes into it.
inline bool passes_through(const Vicinity& vicinity, Vec3 from, Vec3 to) {
  Vec3 centre = vicinity.centre.at;
  if (vicinity.any_height) centre.y = from.y = to.y = 0;
  const Vec3 step = to - from;
  const float length_squared = dot(step, step);
  const float share = length_squared > 0 ? std::clamp(dot(centre - from, step) / length_squared, 0.0F, 1.0F) : 0;
  return distance(lerp(from, to, share), centre) <= vicinity.radius_m;
}

void add_residents_of(const Pack& pack, std::span<const Ref<Persona>> personas, std::vector<Ref<Resident>>& residents);

/// The residents of some personas, with everyone whom the index cannot rule out, in the order of the pack.
[[nodiscard]] std::vector<Ref<Resident>> candidates(Plan& plan, const ReachIndex& index,
                                                    std::span<const Ref<Persona>> personas);

/// Everyone present in a vicinity at some moment from `from_ms` to `until_ms` inclusive, in the order of the pack.
[[nodiscard]] std::vector<Ref<Resident>> nearby(Plan& plan, const ReachIndex& index, const Vicinity& vicinity,
                                                TimeMs from_ms, TimeMs until_ms);

}  // namespace burgh
