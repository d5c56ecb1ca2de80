#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// Finds whose schedules ever come near a point, without planning anyone.
///
/// Each box of the pack is filed once, under the cell of its lowest corner, in the finest of a stack of grids whose
/// cells are at least as large as it is.
class ReachIndex {
 public:
  explicit ReachIndex(const Pack& pack) : ReachIndex(pack, pack.all<Reach>()) {}
  /// Of other boxes than the pack's, which must outlast it.
  ReachIndex(const Pack& pack, std::span<const Reach> boxes);

  /// In the order of the pack, without repeats.
  [[nodiscard]] std::vector<Ref<Persona>> near(Spot centre, float radius_m) const;
  /// Those whom a gate can take out of their boxes.
  [[nodiscard]] const std::vector<Ref<Persona>>& changeable() const { return changeable_; }

 private:
  /// One row of a grid's cells. Its boxes are listed from west to east.
  struct Row {
    std::uint32_t map = 0;
    std::int32_t grid = 0;
    std::int32_t number = 0;

    auto operator<=>(const Row&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's
  };

  std::span<const Reach> boxes_;
  std::vector<Row> rows_;                  ///< Those that have any box, in order.
  std::vector<std::uint32_t> row_starts_;  ///< In `listed_`, with one more for the end.
  std::vector<std::uint32_t> listed_;
  std::vector<Ref<Persona>> changeable_;
};

}  // namespace burgh
