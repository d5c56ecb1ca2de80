#pragma once

// The routes that the keeper answers: conversations, flags, facts, overrides, lots, players and the pack.

#include "server/http/routes.hpp"
#include "server/keeper/keeper.hpp"

namespace burgh::server {

class Ledger;
class ModelService;

void add_story_routes(Routes& routes, Keeper& keeper, ModelService& model, Ledger& ledger);

}  // namespace burgh::server
