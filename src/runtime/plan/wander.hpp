#pragma once

#include "runtime/nav/navigator.hpp"
#include "runtime/plan/leg.hpp"
#include "runtime/plan/stay.hpp"

namespace burgh {

/// Working memory that `wander` reuses, so that it allocates nothing once warm.
struct Strolls {
  struct Stroll {
    std::size_t first = 0;  ///< In `points`.
    std::size_t count = 0;
    TimeMs walk_ms = 0;
  };

  Path points;  ///< Of every stroll that was tried.
  std::vector<Stroll> taken;
};

/// Appends the stretch of a wanderer's legs that holds `time_ms`.
///
/// Every few strolls she is at a keyframe: a spot and a moment that follow from its number alone. The strolls between
/// two keyframes are drawn in order, and the last two are fitted to the time that is left. So any moment costs one
/// such stretch.
void wander(const Pack& pack, Navigator& navigator, const Movement& movement, const Stay& stay, TimeMs time_ms,
            Strolls& scratch, Legs& legs);

}  // namespace burgh
