#pragma once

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
struct Track {
  /// What an onlooker is told, which holds for a while.
  struct Told {
    TimeMs until_ms = -kNever;
    std::uint64_t stamp = 0;
    Haunt haunt;  ///< Its radius is 0 if she has none.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    bool talking = false;
    Leg leg;
  };

  Ref<Resident> resident;
  std::uint32_t id_hash = 0;
  TimeMs from_ms = 0;
  TimeMs until_ms = 0;
  std::vector<RoutePoint> points;  ///< Two or more.
  Told told;
  bool leaves = false;  ///< It ends because she does.
  Vec2 min;             ///< The box round her points and her haunts.
  Vec2 max;

  [[nodiscard]] std::span<const RoutePoint> told_points() const {
    return std::span(points).subspan(told.first, told.count);
  }

  /// Brings `told` up to a moment before the track's end, but for its stamp.
  void tell(Plan& plan, TimeMs time_ms);
  /// Whether what is told brings her into the vicinity.
  [[nodiscard]] bool enters(const Vicinity& vicinity, TimeMs time_ms) const;
};

/// Replaces `tracks` with hers between two moments, in order. Gives the time until which she does not move at all.
TimeMs lay_tracks(Plan& plan, Ref<Resident> resident, TimeMs from_ms, TimeMs until_ms, std::vector<Track>& tracks);

}  // namespace burgh
