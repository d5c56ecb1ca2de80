#pragma once

#include "authoring/town/draft.hpp"

namespace burgh {

/// Reads a `movement`. None stands for standing, and is also given after a fault.
[[nodiscard]] Ref<Movement> read_movement(Draft& draft, const yaml::Value& value, float own_speed_m_s);

/// Reads a `speed_m_s`.
[[nodiscard]] float read_speed(const yaml::Value& value, float usual_m_s);

}  // namespace burgh
