#pragma once

#include <cstddef>

#include "runtime/pack/lot_records.hpp"
#include "runtime/plan/routine.hpp"
#include "runtime/state/deviations.hpp"

namespace burgh {

inline constexpr std::size_t kMostRouteWaypoints = 16;

/// Its edge counts as inside.
[[nodiscard]] bool is_on_lot(const Pack& pack, const Lot& lot, Vec3 point);

/// Where someone who has been placed on a lot stands and walks. Fails, in words for the lot's owner, unless every step
/// of that is on the lot's walkable ground.
[[nodiscard]] Result<Station> station_on(PlanTools& tools, const Lot& lot, const Persona& persona,
                                         const Newcomer& placed);

}  // namespace burgh
