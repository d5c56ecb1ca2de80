#pragma once

#include "runtime/nav/navigator.hpp"
#include "runtime/plan/leg.hpp"
#include "runtime/plan/stay.hpp"

namespace burgh {

/// Appends the stretch of a wanderer's legs that holds `time_ms`.
///
/// Every few strolls she is at a keyframe: a spot and a moment that follow from its number alone. The strolls between
/// two keyframes are drawn in order, and the last two are fitted to the time that is left. So any moment costs one
/// such stretch.
void wander(const Pack& pack, Navigator& navigator, const Movement& movement, const Stay& stay, TimeMs time_ms,
            Legs& legs);

}  // namespace burgh
