#pragma once

#include <cstdint>
#include <vector>

#include "runtime/nav/mesh.hpp"
#include "runtime/nav/scratch.hpp"

namespace burgh::nav {

/// Finds the shortest way, at any angle, over ground of one cost. It is an A* over what can be seen through each edge
/// from the last bend, after Polyanya (Cui, Harabor and Grastien, 2017).
class TautSearch {
 public:
  /// Adds the way to `trail`, without its end; false, and nothing added, if there is none.
  bool find(const Mesh& mesh, Foothold from, Foothold to, Trail& trail);

 private:
  /// The start, or a corner that the way bends round.
  struct Root {
    Point at;
    double length = 0;
    std::uint32_t parent = kNone;
  };
  /// What a root sees of a face through one of its edges: all between two directions, or all of it from its corner.
  struct View {
    Point right;
    Point left;
    std::uint32_t root = 0;
    std::uint32_t face = 0;
    std::uint32_t entry = kNone;
    std::uint32_t parent = kNone;
    bool whole = false;
  };
  /// The best way so far round one side of a corner.
  struct Rounding {
    std::uint32_t root = kNone;
    std::uint32_t from_root = kNone;
  };
  enum class Side : std::uint8_t { kRight, kLeft };

  [[nodiscard]] bool is_open(const Edge& edge) const;
  std::uint32_t round(std::uint32_t from_root, const Edge& edge, Side side);
  void look(std::uint32_t parent, std::uint32_t root, const Edge& edge, const Edge& after, Point right, Point left);
  void expand_whole(std::uint32_t number);
  void expand(std::uint32_t number);
  void write_trail(std::uint32_t last, Trail& trail) const;

  const Mesh* mesh_ = nullptr;
  Foothold goal_;
  float cost_ = 1;
  std::vector<Root> roots_;
  std::vector<View> views_;
  Slate<Rounding> roundings_;
  Queue queue_;
};

}  // namespace burgh::nav
