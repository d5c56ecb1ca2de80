#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/plan/lookout/haunt.hpp"
#include "runtime/plan/nearby.hpp"
#include "runtime/plan/route.hpp"

namespace burgh {

/// How far ahead an onlooker is told of, and in how many points at most.
inline constexpr TimeMs kLookAheadMs = 90'000;
inline constexpr std::size_t kMostToldPoints = 36;

/// A piece of someone's route for which she is in sight on one map.
struct alignas(64) Track {
  /// What an onlooker is told, which holds for a while.
  struct Told {
    TimeMs until_ms = -kNever;
    std::uint64_t stamp = 0;
    TimeMs set_off_ms = 0;  ///< These four are her leg's. Standing, she has arrived for all time.
    TimeMs arrive_ms = 0;
    Vec3 from;
    Vec3 to;
    Haunt haunt;  ///< Its radius is 0 if she has none.
    const RoutePoint* first = nullptr;
    std::uint8_t count = 0;
    bool keeps_to_haunt = false;
    bool talking = false;
    bool leaves = false;  ///< The last point is where she does.
  };

  /// A look reads only this much.
  static constexpr std::size_t kLookedAtBytes = 128;

  Ref<Resident> resident;
  std::uint32_t id_hash = 0;
  TimeMs from_ms = 0;
  TimeMs until_ms = 0;
  Told told;
  std::uint64_t last_look = 0;  ///< The number of the last that came to it, by any of its cells.

  std::vector<RoutePoint> points;  ///< Two or more.
  bool leaves = false;             ///< It ends because she does.
  Vec2 min;                        ///< The box round her points and her haunts.
  Vec2 max;

  [[nodiscard]] std::span<const RoutePoint> told_points() const { return {told.first, told.count}; }
  /// Where she is, or will appear.
  [[nodiscard]] Vec3 position(TimeMs time_ms) const {
    const Leg leg{.set_off_ms = told.set_off_ms,
                  .arrive_ms = told.arrive_ms,
                  .from = told.from,
                  .to = told.to,
                  .kind = Leg::Kind::kWalk};
    return leg.position(std::max(time_ms, from_ms));
  }

  /// Brings `told` up to a moment before the track's end, but for its stamp.
  void tell(Plan& plan, TimeMs time_ms);
  /// Whether she, or her haunt, is in the vicinity now.
  [[nodiscard]] bool is_in(const Vicinity& vicinity, TimeMs time_ms) const;
  /// Whether the points that are told bring her into it.
  [[nodiscard]] bool enters(const Vicinity& vicinity, TimeMs time_ms) const;
};

/// Replaces `tracks` with hers between two moments, in order. Gives the time until which she does not move at all.
TimeMs lay_tracks(Plan& plan, Ref<Resident> resident, TimeMs from_ms, TimeMs until_ms, std::vector<Track>& tracks);

}  // namespace burgh
