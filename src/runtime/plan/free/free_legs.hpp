#pragma once

#include "runtime/plan/leg.hpp"
#include "runtime/plan/stay.hpp"

namespace burgh {

struct Outlook;

/// Appends the stretch of a free person's legs that holds `time_ms`: one walk, or one stay. Only a walk needs a path.
void free_legs(const Outlook& outlook, const Entry& entry, const Stay& stay, TimeMs time_ms, Legs& legs);

}  // namespace burgh
