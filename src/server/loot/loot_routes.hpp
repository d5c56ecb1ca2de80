#pragma once

// The routes of piles and of shops' stock.

#include <span>
#include <string>

#include "server/http/routes.hpp"
#include "server/keeper/keeper.hpp"

namespace burgh::server {

void add_loot_routes(Routes& routes, Keeper& keeper);

/// A JSON array.
[[nodiscard]] std::string piles_json(const World& world, std::span<const burgh_pile> piles);

}  // namespace burgh::server
