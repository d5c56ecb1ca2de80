#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "authoring/town/town_sources.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// Walks every schedule of a draft pack through its whole cycle, as the runtime will. Reports the stops that cannot be
/// reached, or not in time, and gives the boxes that hold everywhere each persona goes.
[[nodiscard]] std::vector<Reach> check_schedules(
    const Pack& draft, const TownSources& sources, Diagnostics& diagnostics,
    const std::function<void(std::size_t done, std::size_t total)>& progress);

}  // namespace burgh
