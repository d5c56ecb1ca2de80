#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "runtime/nav/terrains.hpp"

namespace burgh::nav {

/// One way over a link.
struct Crossing {
  Ref<Link> link;
  bool back = false;
  Stand from;
  Stand to;
  std::uint32_t from_zone = 0;
  std::uint32_t to_zone = 0;
};

/// An island of ground that links lead to or from.
///
/// A zone that hangs on the rest by a single link, such as a house or its attic, is a dead end. It is only worth
/// entering on the way to a goal in it or beyond it.
struct Zone {
  std::vector<std::uint32_t> exits;      ///< The crossings out of it, but for those into dead ends.
  std::vector<std::uint32_t> entrances;  ///< The crossings into it, but for those out of dead ends.
  std::uint32_t way_out = kNone;         ///< For a dead end, the crossing out of it, if its link leads that way.
  std::uint32_t hangs_on = kNone;        ///< For a dead end, the zone that it opens on.
  std::uint32_t way_in = kNone;          ///< For a dead end, the crossing into it, if its link leads that way.
  double least_cost = 1;
};

/// How a pack's links join its islands. A link with an end off the ground joins nothing.
class LinkGraph {
 public:
  explicit LinkGraph(const Terrains& terrains);

  [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
  [[nodiscard]] const std::vector<Zone>& zones() const { return zones_; }
  /// None for ground that no link touches.
  [[nodiscard]] std::uint32_t zone_of(const Terrains& terrains, const Stand& stand) const;

 private:
  void find_dead_ends();

  std::vector<Crossing> crossings_;
  std::vector<Zone> zones_;
  std::map<std::pair<Ref<Map>, std::uint32_t>, std::uint32_t> zone_numbers_;
};

}  // namespace burgh::nav
