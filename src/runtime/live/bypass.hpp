#pragma once

#include <optional>
#include <vector>

#include "runtime/live/space.hpp"
#include "runtime/nav/path.hpp"
#include "runtime/nav/scratch.hpp"

namespace burgh::live {

/// Finds ways past solids, which the baked ground knows nothing of.
class Bypass {
 public:
  explicit Bypass(Space& space);

  /// Where she lands if she jumps the block that lies in this direction. None if it is too high or too deep, or has
  /// no room beyond it.
  [[nodiscard]] std::optional<Stance> landing(const Stance& from, Vec2 heading, const Block& block) const;

  /// The shortest way over the corners of the solids and walls near the straight line, where a tight corner counts as
  /// further. No corner adds more than `most_excess_m`. Null if there is none. It lasts until the next call.
  [[nodiscard]] const Path* find(const Stance& from, const Stance& to, float most_excess_m);

 private:
  struct Node {
    Stance stance;
    float toll_m = 0;
    float spent_m = 0;
    std::uint32_t parent = kNone;
    bool closed = false;
  };

  /// How much longer the way through a point is than the straight line.
  [[nodiscard]] float excess_m(Vec2 via) const;
  void add_corner(Vec2 corner, Vec2 outwards, float height_m, Ref<Map> map);
  void add_solids(float most_excess_m);
  void add_walls(float most_excess_m);
  [[nodiscard]] bool search();

  Space* space_;
  std::vector<Node> nodes_;  ///< The start, the goal, and the corners.
  nav::Queue queue_;
  nav::Slate<bool> seen_;
  Path path_;
};

}  // namespace burgh::live
