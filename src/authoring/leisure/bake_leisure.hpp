#pragma once

#include <cstddef>
#include <functional>

#include "authoring/leisure/tastes.hpp"
#include "authoring/source/diagnostics.hpp"
#include "authoring/source/town_sources.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh::leisure {

/// Adds to a draft all that its free people need: their haunts, the slots of the places in them, and the boxes that
/// they keep within. It adds nothing to a town that has none.
void bake_leisure(const Tastes& tastes, const TownSources& sources, PackBuilder& builder, Diagnostics& diagnostics,
                  const std::function<void(std::size_t done, std::size_t total)>& progress);

}  // namespace burgh::leisure
