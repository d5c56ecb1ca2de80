#pragma once

#include <cstdint>
#include <vector>

#include "runtime/nav/mesh.hpp"
#include "runtime/nav/scratch.hpp"
#include "runtime/nav/taut_search.hpp"

namespace burgh::nav {

/// Finds a cheap way over ground of several costs. An A* over points along the edges chooses where to change ground;
/// the stretches between are pulled taut, and the changes slide along their edges to where they cost least.
class PricedSearch {
 public:
  /// Makes `trail` the way, and returns its cost: `kFar` if there is none.
  double find(const Mesh& mesh, TautSearch& taut, Foothold from, Foothold to, Trail& trail);

 private:
  /// A point at which the way enters a face.
  struct Entry {
    Point at;
    std::uint32_t face = kNone;
    std::uint32_t edge = kNone;
    std::uint32_t parent = kNone;
    double cost = kFar;
  };
  /// A stretch over ground of one cost.
  struct Stretch {
    std::size_t first = 0;  ///< In `chain_`.
    std::size_t last = 0;
    std::size_t first_stride = 0;
  };

  bool find_chain(Foothold from, Foothold to);
  void spread(std::uint32_t number, Point goal);
  void pull_taut(TautSearch& taut, Trail& trail);
  void slide_changes(const Trail& trail);
  void cut_bends(Trail& trail);
  [[nodiscard]] double cost_of(const Trail& trail, std::size_t first, std::size_t last) const;

  const Mesh* mesh_ = nullptr;
  std::vector<Entry> entries_;
  Slate<std::uint32_t> first_entries_;  ///< For each edge: where its points are in `entries_`, or 0.
  Queue queue_;
  std::vector<Entry> chain_;  ///< The start, each entry and the goal.
  std::vector<Stretch> stretches_;
  Trail spare_;
};

}  // namespace burgh::nav
