#pragma once

#include "authoring/source/diagnostics.hpp"
#include "authoring/source/town_sources.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

/// Warns of all that saves made with the `old` pack would lose with the `fresh` one. `sources` are the fresh one's;
/// where they lack a list, its `town` stands in.
void check_patch(const Pack& old, const Pack& fresh, const TownSources& sources, Diagnostics& diagnostics);

}  // namespace burgh
