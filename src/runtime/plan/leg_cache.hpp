#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "runtime/plan/leg.hpp"

namespace burgh {

/// The legs around the moment at which each resident was last asked about. Someone who never was takes no room.
class LegCache {
 public:
  /// Her leg at that moment if it is the one that was last given, which it is on nearly every frame.
  [[nodiscard]] const Leg* current(Ref<Resident> resident, TimeMs time_ms) const {
    const std::size_t number = resident.index() / kPageSize;
    if (number >= pages_.size() || !pages_[number]) return nullptr;
    const Leg& leg = pages_[number]->current[resident.index() % kPageSize];
    return leg.covers(time_ms) ? &leg : nullptr;
  }

  /// Her leg at that moment, from the stretch that is kept for her; null if it lies outside.
  [[nodiscard]] const Leg* advance(Ref<Resident> resident, TimeMs time_ms);
  /// Keeps a stretch that holds the moment, and returns the leg.
  const Leg& keep(Ref<Resident> resident, TimeMs time_ms, const Legs& stretch);

  void forget(Ref<Resident> resident);
  void clear() { *this = {}; }

 private:
  static constexpr std::size_t kPageSize = 32;
  struct Page {
    std::array<Leg, kPageSize> current;
    std::array<Legs, kPageSize> stretches;
  };

  Page& page(Ref<Resident> resident);

  std::vector<std::unique_ptr<Page>> pages_;
  std::size_t kept_legs_ = 0;
};

}  // namespace burgh
