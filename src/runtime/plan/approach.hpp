#pragma once

#include "runtime/nav/navigator.hpp"

namespace burgh {

/// How near someone can get to a goal, doors being what they are.
struct Approach {
  Path path;  ///< From where she is. It ends at the goal, outside a shut door, or where it starts.
  bool arrives = false;
  TimeMs whole_ms = 0;  ///< How long the whole way takes, or would if the door were open; 0 if there is none.
};

/// She goes round a shut door if she can, and otherwise up to it. From off the ground, she first steps onto it.
[[nodiscard]] Approach approach(const Pack& pack, Navigator& navigator, Spot from, Spot goal,
                                const Traveller& traveller);

}  // namespace burgh
