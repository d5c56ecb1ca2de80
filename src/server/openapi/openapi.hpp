#pragma once

#include "server/http/routes.hpp"

namespace burgh::server {

/// Adds `/openapi.json`, which describes the routes that `routes` has when it is first asked for. The words and shapes
/// are in paths.yaml and components.yaml, and who may call each comes from the table itself.
void add_openapi_route(Routes& routes);

}  // namespace burgh::server
