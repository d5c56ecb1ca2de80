#pragma once

#include "authoring/town/draft.hpp"

namespace burgh {

/// Reads a `movement`. None stands for standing, and is also given after a fault.
[[nodiscard]] Ref<Movement> read_movement(Draft& draft, const yaml::Value& value, float own_speed_m_s);

/// Reads a `speed_m_s`.
[[nodiscard]] float read_speed(const yaml::Value& value, float usual_m_s);
/// The `movement` of a wayfarer, which may be left out.
[[nodiscard]] Movement read_travel(const yaml::Value& value, float own_speed_m_s, Ref<Trail> trail);
/// Adds a movement to the draft, unless it has an equal one.
[[nodiscard]] Ref<Movement> share_movement(Draft& draft, Movement movement, const std::vector<Waypoint>& waypoints);

}  // namespace burgh
