#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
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

  /// The legs that were last given for her and for some who come after her: from one up to `most`.
  [[nodiscard]] std::span<const Leg> last_given(Ref<Resident> first, std::size_t most);

  /// Her leg at that moment, from the stretch that is kept for her; null if it lies outside.
  [[nodiscard]] const Leg* advance(Ref<Resident> resident, TimeMs time_ms);
  /// Keeps a stretch that holds the moment, and returns the leg.
  const Leg& keep(Ref<Resident> resident, TimeMs time_ms, const Legs& stretch);

  void forget(Ref<Resident> resident);
  void clear() { *this = {}; }

 private:
  static constexpr std::size_t kPageSize = 32;
  /// Stretches are chains of these, which pass from one resident to another, so that planning seldom allocates.
  struct Chunk {
    std::array<Leg, 4> legs;  ///< A stretch's last leg is repeated to fill it.
    Chunk* next = nullptr;
  };
  struct Stretch {
    Chunk* first = nullptr;
    const Chunk* latest = nullptr;  ///< Where the last search ended.
  };
  struct Page {
    std::array<Leg, kPageSize> current;
    std::array<Stretch, kPageSize> stretches;
  };

  Page& page(Ref<Resident> resident);
  /// Null when the cache is full.
  Chunk* take_chunk();
  void release(Stretch& stretch);

  std::vector<std::unique_ptr<Page>> pages_;
  std::vector<std::vector<Chunk>> slabs_;  ///< None grows past the room that it starts with.
  Chunk* spare_ = nullptr;
};

}  // namespace burgh
