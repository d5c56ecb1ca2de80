#pragma once

// What it takes to draw a town and to walk about in it.

#include <string>

#include "burgh/burgh.hpp"

namespace burgh::server {

[[nodiscard]] std::string town_json(const World& world, bool can_set_clock);
/// A player is not told of the places that a gate can take away.
[[nodiscard]] std::string map_json(const World& world, std::uint32_t map, bool is_for_player);
[[nodiscard]] std::string ground_json(const World& world, std::uint32_t map);
/// Between the ground nearest to each end, by the doors that are open to a stranger. It has no points if there is none.
[[nodiscard]] std::string way_json(const World& world, burgh_spot from, burgh_spot to, std::int64_t time_ms);

}  // namespace burgh::server
