#pragma once

#include <array>

#include "authoring/leisure/tastes.hpp"
#include "authoring/town/cast.hpp"

namespace burgh {

/// Reads the town's `free_time`. It follows the places, whose tags it checks.
[[nodiscard]] leisure::Tastes read_free_time(Draft& draft, const yaml::Value& value);

/// Reads her `traits` as `Persona` keeps them. Each comes from the nearest along her `like`s who gives it.
[[nodiscard]] std::array<float, 5> read_traits(const Character& character);

}  // namespace burgh
