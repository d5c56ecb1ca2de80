#pragma once

// Measuring a haunt. Building a town does it for its residents, and a running town for a newcomer with a spot of her
// own.

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "runtime/plan/free/grounds.hpp"

namespace burgh::leisure {

/// No landmark is a longer walk from the centre than this many leashes.
inline constexpr float kWalkInLeashes = 2;

/// Somewhere for strolls to end.
struct StrollEnd {
  Spot spot;
  float room_m = 0;  ///< How far round it people may stand.
};

/// Ends for strolls whose room lies within `radius_m` of a spot. They come from one lattice over the whole map, so that
/// neighbours have the same ones, and can meet there.
[[nodiscard]] std::vector<StrollEnd> find_stroll_ends(const Pack& town, Navigator& navigator, Spot around,
                                                      float radius_m, const std::function<bool(Spot)>& reachable);

/// Chance for a site that has no id.
[[nodiscard]] std::uint64_t key_of(const Pack& town, Spot spot);

[[nodiscard]] Distance measure(const Pack& town, const std::optional<Path>& path);
/// How far someone of the usual speed would walk in the time that it takes; infinite if there is no way.
[[nodiscard]] float effort_m(Distance distance);

/// What `set_longest` must know of the centre, a place or the end of a stroll.
struct Extent {
  float spread_m = 0;
  bool fickle = false;  ///< It is never a keyframe's spot.
};
void set_longest(Haunt& haunt, std::span<const Distance> distances, std::span<const Extent> extents);

/// A pack of one haunt with no places, for someone who was not counted when the town was built.
[[nodiscard]] Pack lone_haunt(const Pack& town, Navigator& navigator, Ref<Persona> persona, Spot centre, float leash_m);

}  // namespace burgh::leisure
