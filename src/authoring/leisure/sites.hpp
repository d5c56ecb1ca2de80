#pragma once

#include <cstdint>
#include <vector>

#include "authoring/leisure/surveyor.hpp"
#include "authoring/leisure/tastes.hpp"
#include "authoring/source/diagnostics.hpp"
#include "authoring/source/town_sources.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh::leisure {

/// What becomes of a plot.
struct PlotUse {
  bool needed = false;
  std::vector<Shift> shifts;
  Ref<Site> site;
  float spread_m = 0;
};

/// Lays out the perches of the plots that are needed, and writes their sites. `uses` is as long as the plots.
void write_sites(const Pack& town, Navigator& navigator, const Surveyor& surveyor, const Tastes& tastes,
                 const TownSources& sources, std::vector<PlotUse>& uses, PackBuilder& builder,
                 Diagnostics& diagnostics);

}  // namespace burgh::leisure
