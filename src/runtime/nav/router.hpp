#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/nav/link_graph.hpp"
#include "runtime/nav/navigator.hpp"

namespace burgh::nav {

/// Finds the quickest way through links. It is an A* over crossings that goes by straight lines, and finds the real
/// walk to a crossing only once that has become the most promising thing to try.
class Router {
 public:
  /// Both ends are in zones of the graph.
  std::optional<Path> find(const Terrains& terrains, const LinkGraph& graph, Pathfinder& pathfinder, const Stand& from,
                           const Stand& to, const Traveller& traveller);

 private:
  /// Walking from the end of another move, or from the start, to a crossing and over it, or to the goal.
  struct Move {
    std::uint32_t parent = kNone;
    std::uint32_t crossing = kNone;
    bool walked = false;  ///< What follows is known.
    double cost_ms = 0;   ///< Time since the start, with each metre weighted by its ground's cost.
    TimeMs after_ms = 0;
    std::size_t first_point = 0;  ///< In `points_`.
    std::size_t last_point = 0;
  };
  struct Progress {
    double rest_ms = kFar;  ///< No more than it takes from the crossing's near end to the goal.
    bool estimated = false;
    bool crossed = false;
  };

  [[nodiscard]] double least_walk_ms(std::uint32_t zone, const Stand& from, const Stand& to) const;
  [[nodiscard]] double cross_ms(const Crossing& crossing) const;
  void open_dead_ends();
  bool estimate();
  void spread(std::uint32_t number);
  void walk(std::uint32_t number, Pathfinder& pathfinder);
  [[nodiscard]] const Stand& end_of(const Move& move) const;
  [[nodiscard]] Path path_to(std::uint32_t last) const;

  const Terrains* terrains_ = nullptr;
  const LinkGraph* graph_ = nullptr;
  const Traveller* traveller_ = nullptr;
  Stand from_;
  Stand to_;
  std::uint32_t from_zone_ = 0;
  std::uint32_t to_zone_ = 0;
  double horizon_ms_ = 0;  ///< No crossing left unestimated is nearer to the goal than this.

  Slate<std::uint32_t> descents_;  ///< For a zone: one more than its crossing into the dead end that holds the goal.
  Slate<std::uint32_t> ascents_;   ///< And one more than the crossing into it from the dead end that holds the start.
  Slate<Progress> progress_;
  std::vector<Move> moves_;
  Path points_;
  Queue queue_;
};

}  // namespace burgh::nav
