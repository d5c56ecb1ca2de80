#pragma once

#include <optional>
#include <vector>

#include "runtime/plan/plan.hpp"

namespace burgh {

/// The circle in which a wanderer or a patrol counts as near: about her place, and twice as wide as she roams.
struct Haunt {
  Vec3 centre;
  float radius_m = 0;
};

/// None unless she wanders or patrols on this leg.
[[nodiscard]] std::optional<Haunt> haunt_of(const Plan& plan, const Pack& pack, Ref<Resident> resident, const Leg& leg);

/// A box round each haunt that the pack's schedules have.
[[nodiscard]] std::vector<Reach> haunt_boxes(const Pack& pack);

}  // namespace burgh
