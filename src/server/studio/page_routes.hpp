#pragma once

#include "server/http/routes.hpp"

namespace burgh::server {

/// The studio's page, at `/`. It holds nothing of the town, so anyone may fetch it.
void add_page_routes(Routes& routes);

}  // namespace burgh::server
