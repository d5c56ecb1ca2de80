#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "authoring/source/town_sources.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// What walking the schedules adds to the pack.
struct Walked {
  std::vector<Reach> boxes;
  std::vector<DoorUse> doors;
};

/// Walks every schedule of a draft pack through its whole cycle, as the runtime will. Reports the stops that cannot be
/// reached, or not in time, and those that a door keeps her from.
[[nodiscard]] Walked check_schedules(const Pack& draft, const TownSources& sources, Diagnostics& diagnostics,
                                     const std::function<void(std::size_t done, std::size_t total)>& progress);

}  // namespace burgh
