#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "server/http/routes.hpp"

namespace burgh::server {

/// The routes under `/desk`, through which the studio reads and edits the town's files.
class DeskRoutes {
 public:
  /// With no `folder`, each route says that there is nothing to edit. `on_saved` is given the pack of a
  /// town that has been saved, which spares the wait for its watcher.
  DeskRoutes(Routes& routes, const std::string& folder, std::function<void(std::span<const std::byte>)> on_saved);
  DeskRoutes(const DeskRoutes&) = delete;
  DeskRoutes& operator=(const DeskRoutes&) = delete;
  ~DeskRoutes();

  void stop();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace burgh::server
