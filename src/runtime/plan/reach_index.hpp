#pragma once

#include <cstdint>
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
  explicit ReachIndex(const Pack& pack);

  /// In the order of the pack, without repeats.
  [[nodiscard]] std::vector<Ref<Persona>> near(Spot centre, float radius_m) const;
  /// Those whom a gate can take out of their boxes.
  [[nodiscard]] const std::vector<Ref<Persona>>& changeable() const { return changeable_; }

 private:
  struct Item {
    std::uint32_t map = 0;
    std::int32_t grid = 0;
    std::int32_t row = 0;
    std::int32_t column = 0;
    Ref<Reach> box;

    auto operator<=>(const Item&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's
  };

  const Pack* pack_;
  std::vector<Item> items_;
  std::vector<Ref<Persona>> changeable_;
};

}  // namespace burgh
