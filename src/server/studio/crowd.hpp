#pragma once

#include <optional>
#include <string>

#include "burgh/burgh.hpp"

namespace burgh::server {

/// A stretch of time on one map, or on a part of it.
struct Scene {
  std::optional<std::string> map;
  std::int64_t from_ms = 0;
  std::int64_t span_ms = 0;
  burgh_vec3 centre{};
  std::optional<float> radius_m;

  [[nodiscard]] std::uint32_t map_in(const World& world) const { return map ? world.find_map(*map) : 0; }
};

/// The studio shows no larger town.
inline constexpr std::uint32_t kMostResidentsShown = 200'000;

/// Changes whenever an index comes to mean another resident.
[[nodiscard]] std::string roster_stamp(const World& world);
/// Everyone, in order of index. A player is not told of those who are hidden or who come and go with a gate.
[[nodiscard]] std::string roster_json(const World& world, bool is_for_player);
/// Everyone's plan through the scene, and how the town stands at its start.
[[nodiscard]] std::string crowd_json(const World& world, const Scene& scene);

}  // namespace burgh::server
