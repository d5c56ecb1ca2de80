#pragma once

#include <filesystem>

#include "server/http/lane.hpp"
#include "server/http/routes.hpp"

namespace burgh::server {

/// `GET /voice/KEY.wav`. Files are read on a thread of its own, so that a slow disk holds up no worker.
class ClipRoute {
 public:
  ClipRoute(Routes& routes, std::filesystem::path folder);

  /// Reads those that are waiting, and refuses later ones.
  void stop() { lane_.stop(); }

 private:
  const std::filesystem::path folder_;
  Lane lane_;
};

}  // namespace burgh::server
