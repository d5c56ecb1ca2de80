#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "server/front/front.hpp"
#include "server/keeper/keeper.hpp"

namespace burgh::server {

class Outpost;

/// `/world/objects`, and the pushes that follow from it. Each of the front's workers has a world of its own.
class WorldRoutes {
 public:
  WorldRoutes(Routes& routes, Front& front, Keeper& keeper, const ServerClock& clock);
  WorldRoutes(const WorldRoutes&) = delete;
  WorldRoutes& operator=(const WorldRoutes&) = delete;
  ~WorldRoutes();

  void socket_closed(std::size_t worker, std::uint64_t socket);

 private:
  std::vector<std::unique_ptr<Outpost>> outposts_;
};

}  // namespace burgh::server
