#pragma once

#include "runtime/live/avoidance.hpp"

namespace burgh::live {

struct Steered {
  std::uint32_t slot = 0;
  std::uint32_t nudged = kNone;
  std::uint8_t needs = 0;
};

/// Turns a body's aim into her next track. It writes to her alone and reads others through `Neighbours`, so any number
/// of bodies can be steered at once.
class Steering {
 public:
  Steering(Bodies& bodies, const Space& space, const Neighbours& neighbours, TimeMs now_ms)
      : bodies_(&bodies),
        space_(&space),
        neighbours_(&neighbours),
        avoidance_(space, neighbours, now_ms),
        now_ms_(now_ms) {}

  /// Steers the body in each one's slot, and fills in the rest.
  void steer_all(std::span<Steered> due) const;

 private:
  Steered steer(std::uint32_t slot) const;
  /// Starts to fetch what those a little after the first will read.
  void prefetch_for(std::span<const Steered> coming) const;
  [[nodiscard]] Wish wish_of(std::uint32_t slot, float distance_m) const;
  [[nodiscard]] std::uint8_t look_ahead(const Wish& wish, float distance_m) const;
  /// Goes as far as the ground, the solids and the fences allow, sliding along them.
  [[nodiscard]] Stance go(const Stance& from, Vec2 move, const Fences& fences) const;
  void lay_track(Track& track, Vec3 to, float yaw, int beats) const;
  [[nodiscard]] std::uint8_t review(const Wish& wish, const Track& track, Aim& aim, bool jammed, bool barred) const;
  Steered carry(std::uint32_t slot) const;

  Bodies* bodies_;
  const Space* space_;
  const Neighbours* neighbours_;
  Avoidance avoidance_;
  TimeMs now_ms_;
};

}  // namespace burgh::live
