#pragma once

#include <memory>

#include "server/front/front.hpp"
#include "server/keeper/keeper.hpp"

namespace burgh::server {

class Earpieces;

/// `/story/street`, and the pushes that follow from it. Listening goes through the keeper: a line's gate reads the
/// player's flags, and its verbs and the scenes that it begins are stored.
class StreetRoutes {
 public:
  StreetRoutes(Routes& routes, Front& front, Keeper& keeper);
  StreetRoutes(const StreetRoutes&) = delete;
  StreetRoutes& operator=(const StreetRoutes&) = delete;
  ~StreetRoutes();

  void socket_closed(std::size_t worker, std::uint64_t socket);

 private:
  std::unique_ptr<Earpieces> earpieces_;
};

}  // namespace burgh::server
