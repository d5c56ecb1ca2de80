#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/nav/path.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

namespace nav {
class Mesh;
}

/// The walkable ground of a pack's maps. Each is loaded when first needed. Threads can share an atlas.
class Atlas {
 public:
  explicit Atlas(const Pack& pack);
  ~Atlas();

 private:
  friend class Navigator;
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

/// Who a path is for.
struct Traveller {
  float speed_m_s = 1.4F;
  /// Whether she may cross a link that she reaches `after_ms` into the path. With none, every link is open.
  std::function<bool(Ref<Link> link, bool back, TimeMs after_ms)> may_cross;
};

/// Answers questions about the ground, on one thread at a time. No answer depends on what was asked before.
class Navigator {
 public:
  explicit Navigator(const Atlas& atlas);
  ~Navigator();

  /// The nearest walkable spot within `within_m`, seen from above, on the floor nearest to `near`'s height.
  [[nodiscard]] std::optional<Spot> ground(Spot near, float within_m);
  /// The same for a point given without a height: the lowest floor there that is part of the map's main ground, so
  /// neither a roof nor the inside of a hollow solid.
  [[nodiscard]] std::optional<Spot> ground(Ref<Map> map, Vec2 near, float within_m);

  /// The taut way between two walkable spots of one map that uses no link; none if there is none.
  [[nodiscard]] std::optional<Path> walk(Spot from, Spot to);
  /// The same without allocating: null if there is none, and it lasts until the next call.
  [[nodiscard]] const Path* lend_walk(Spot from, Spot to);
  /// The quickest way between two walkable spots, through links where that helps; none if there is none. It starts
  /// at exactly `from` and ends at exactly `to`.
  [[nodiscard]] std::optional<Path> path(Spot from, Spot to, const Traveller& traveller = {});

  [[nodiscard]] const nav::Mesh& mesh(Ref<Map> map) const;
  /// The walkable ground as convex polygons, for drawing.
  [[nodiscard]] std::vector<std::vector<Vec3>> floor_polygons(Ref<Map> map);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace burgh
