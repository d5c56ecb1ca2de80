#pragma once

#include "runtime/plan/leg.hpp"
#include "runtime/plan/stay.hpp"

namespace burgh {

struct Forecast;

/// Appends the stretch of a free person's legs that holds `time_ms`: one walk, or one stay. Only a walk needs a path.
void free_legs(const Forecast& forecast, const Entry& entry, const Stay& stay, TimeMs time_ms, Legs& legs);

}  // namespace burgh
