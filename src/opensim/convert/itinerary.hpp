#pragma once

#include <optional>
#include <vector>

#include "opensim/actors/actor.hpp"
#include "opensim/actors/lsl_values.hpp"

namespace burgh::opensim {

/// About the pace of an avatar's walk.
inline constexpr double kAvatarSpeedMS = 3;

/// A moment at which an actor sets off for somewhere, or begins an entry where she is.
struct Step {
  std::size_t shift = 0;
  int time_s = 0;
  const ShiftEntry* entry = nullptr;
  std::optional<RegionPoint> to;  ///< Nothing to stay.
  std::optional<double> yaw;
  RegionPoint place{};  ///< Where it leaves her.
};

/// An actor's cycle as a town's schedule can hold it, with time for each walk. Reports what is left out.
[[nodiscard]] std::vector<Step> itinerary_of(const Actor& actor, std::int64_t frame_s, Diagnostics& diagnostics);

}  // namespace burgh::opensim
