#pragma once

#include <string>

#include "authoring/generator/country.hpp"

namespace burgh::generator {

/// The day, on the caller's clock, that is long enough for everyone's walks.
[[nodiscard]] int day_length_s(const Country& country);

/// `town.yaml`.
[[nodiscard]] std::string town_text(const Country& country, std::string_view command);
/// A neighbourhood's file under `npcs`, one folder down.
[[nodiscard]] std::string people_text(const Neighbourhood& neighbourhood);
/// `trails.yaml`.
[[nodiscard]] std::string trails_text(const Country& country);
/// The `max_length_m` that the longest trail needs.
[[nodiscard]] int trail_limit_m(const Country& country);

}  // namespace burgh::generator
