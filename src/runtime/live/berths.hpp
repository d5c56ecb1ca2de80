#pragma once

#include <cstdint>
#include <vector>

#include "runtime/live/space.hpp"

namespace burgh::live {

/// Spreads those who share one point over a lattice round it, so that each has a spot of her own to settle on.
class Berths {
 public:
  explicit Berths(const Space& space);

  void resize(std::size_t slots);
  /// Gives a slot the free berth that best suits someone coming from `from`, in place of any that it had. `centre` is
  /// the point, or the nearest to it that is free.
  Vec3 claim(std::uint32_t slot, Spot point, const Stance& centre, Vec2 from);
  void release(std::uint32_t slot);
  [[nodiscard]] bool holds(std::uint32_t slot, Spot point) const {
    return claims_[slot].held && claims_[slot].point == point;
  }
  /// Whether she is next to the point itself, and so would take it if it came free.
  [[nodiscard]] bool is_next_in_line(std::uint32_t slot) const;
  [[nodiscard]] bool is_centre_free(Spot point) const;

 private:
  struct Claim {
    Spot point;
    std::uint32_t next = kNone;  ///< In the same bucket.
    std::uint16_t berth = 0;
    bool held = false;
  };

  [[nodiscard]] std::size_t bucket(Spot point) const;
  void link(std::uint32_t slot);

  const Space* space_;
  std::vector<Vec2> lattice_;  ///< The nearest first.
  std::vector<Claim> claims_;
  std::vector<std::uint32_t> buckets_;
};

}  // namespace burgh::live
