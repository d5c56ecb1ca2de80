#pragma once

#include "runtime/nav/navigator.hpp"

namespace burgh {

struct LostGround {
  double area_m2 = 0;
  Vec3 min;
  Vec3 max;
};

/// The ground of an old map on which a save could no longer leave anyone, by sampling. Roofs are left out.
[[nodiscard]] LostGround find_lost_ground(const Pack& old, Navigator& old_navigator, Ref<Map> old_map,
                                          const Pack& fresh, Navigator& fresh_navigator, Ref<Map> fresh_map);

}  // namespace burgh
