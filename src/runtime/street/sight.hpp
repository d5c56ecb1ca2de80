#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "runtime/pack/street_records.hpp"
#include "runtime/plan/plan.hpp"

namespace burgh::street {

/// Tells whether two people can see each other. What stands on a map is filed in a grid when it is first needed.
class Sight {
 public:
  explicit Sight(Plan& plan) : plan_(&plan), pack_(&plan.tools().pack) {}

  /// The spots are at their feet. The line between their eyes meets no wall, solid, floor or shut doorway.
  [[nodiscard]] bool is_clear(Spot one, Spot other, TimeMs time_ms);

 private:
  struct Screen {
    const Wall* wall = nullptr;  ///< One of the three is set.
    const Shape* solid = nullptr;
    const Link* doorway = nullptr;
  };
  struct Grid {
    float cell_m = 0;
    std::map<std::pair<int, int>, std::vector<Screen>> cells;
  };

  [[nodiscard]] const Grid& grid_of(Ref<Map> map);
  [[nodiscard]] bool blocks(const Screen& screen, Vec3 from, Vec3 to, TimeMs time_ms);
  [[nodiscard]] bool meets_floor(Ref<Map> map, Vec3 from, Vec3 to);

  Plan* plan_;
  const Pack* pack_;
  std::map<Ref<Map>, Grid> grids_;
};

}  // namespace burgh::street
