#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <queue>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "runtime/plan/lookout/track.hpp"

namespace burgh {

/// Tells many onlookers who is near them, from routes that are worked out once and filed in a grid.
///
/// Each resident's time is cut into stretches by her id, and her tracks run from a stretch's start to 90 s past its
/// end, so they do not depend on when they were first asked for. Someone on her bare plan is planned only when a cell
/// that her schedule touches is looked at. The rest are loose: they could be anywhere, so they are planned again
/// whenever they may have moved.
class Lookout {
 public:
  Lookout(Plan& plan, const ReachIndex& reach, const ReachIndex& haunts)
      : plan_(&plan), reach_(&reach), haunts_(&haunts) {}

  /// A track for each who is near, in order of resident, until the next call. Going back in time starts afresh.
  std::span<const Track* const> look(const Vicinity& vicinity, TimeMs time_ms);
  [[nodiscard]] std::span<const Track* const> seen() const { return seen_; }
  void drop_caches();

 private:
  struct Stretch {
    TimeMs due_ms = kNever;  ///< When she must be planned again though nobody looks.
    std::vector<Track> tracks;
  };
  struct Filed {
    Vec2 min;
    Vec2 max;
    Ref<Map> map;
    Ref<Resident> resident;
    Track* track = nullptr;
  };
  struct Cell {
    TimeMs fresh_until_ms = -kNever;
    std::vector<Filed> filed;
    std::optional<std::vector<Ref<Resident>>> locals;  ///< Those whose bare plans ever touch it.
  };
  using Key = std::array<std::int32_t, 3>;  ///< Map, column and row.
  struct KeyHash {
    std::size_t operator()(const Key& key) const noexcept;
  };
  using Due = std::pair<TimeMs, std::uint32_t>;

  void catch_up(TimeMs time_ms);
  void start_afresh(TimeMs time_ms);
  [[nodiscard]] bool is_loose(Ref<Resident> resident, TimeMs time_ms) const;
  void plan_again(Ref<Resident> resident, TimeMs time_ms);
  void unfile(Ref<Resident> resident);
  template <class Visit>
  void for_each_cell(const Track& track, Visit visit);
  [[nodiscard]] std::vector<Ref<Resident>> locals_of(const Key& key) const;
  void freshen(Cell& cell, TimeMs time_ms);
  /// Fills `looked_at_`, with each cell up to date.
  void find_cells(const Vicinity& vicinity, TimeMs time_ms);
  /// The tracks in those cells whose boxes touch the vicinity, with repeats.
  [[nodiscard]] std::span<Track* const> candidates(const Vicinity& vicinity);

  Plan* plan_;
  const ReachIndex* reach_;
  const ReachIndex* haunts_;

  TimeMs latest_ms_ = kNever;
  std::uint64_t stamps_ = 0;
  std::uint64_t looks_ = 0;
  std::size_t kept_ = 0;  ///< Stretches.
  std::size_t most_kept_ = 0;
  std::vector<TimeMs> fresh_until_ms_;  ///< These two are by resident.
  std::vector<std::unique_ptr<Stretch>> stretches_;
  std::unordered_map<Key, Cell, KeyHash> cells_;
  Cell wide_;  ///< For tracks that would be in too many cells.
  std::priority_queue<Due, std::vector<Due>, std::greater<>> due_;

  std::vector<const Cell*> looked_at_;
  std::vector<Ref<Resident>> stale_;
  std::vector<Track*> candidates_;
  std::vector<const Track*> outside_;
  std::vector<const Track*> seen_;
};

}  // namespace burgh
