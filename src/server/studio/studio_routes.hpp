#pragma once

#include "server/http/routes.hpp"
#include "server/http/server_clock.hpp"
#include "server/studio/backroom.hpp"

namespace burgh::server {

/// The studio's page, and the routes from which it draws the town.
class StudioRoutes {
 public:
  /// Only a server with no key, which is for development, lets its clock be set.
  StudioRoutes(Routes& routes, Keeper& keeper, const ServerClock& clock, bool has_key);

  void stop() { backroom_.stop(); }

 private:
  Backroom backroom_;
};

}  // namespace burgh::server
