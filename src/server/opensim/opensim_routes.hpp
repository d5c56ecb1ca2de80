#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "server/front/front.hpp"
#include "server/keeper/keeper.hpp"
#include "server/opensim/actors.hpp"

namespace burgh::server {

/// `/opensim/...`, for the scripts of OpenSimulator regions.
class OpenSimRoutes {
 public:
  /// If `keeper` holds a town, `own_keeper` says where actors' memories go. Otherwise it holds their talk itself.
  OpenSimRoutes(Routes& routes, Front& front, Keeper& keeper, const Actors& actors,
                std::optional<KeeperOptions> own_keeper);
  OpenSimRoutes(const OpenSimRoutes&) = delete;
  OpenSimRoutes& operator=(const OpenSimRoutes&) = delete;
  ~OpenSimRoutes();

  /// The files have been read again. Any one thread may call it. Throws `StoreError`.
  void offer(const Actors& actors);

 private:
  struct Booth;

  [[nodiscard]] Booth& booth_for(const Request& request);
  void talk(const Request& request, const Responder& responder);

  Front& front_;
  Keeper& keeper_;
  const std::optional<KeeperOptions> own_options_;
  std::vector<std::unique_ptr<Booth>> booths_;  ///< One for each worker.
  std::atomic<std::uint64_t> edition_ = 0;
  std::mutex mutex_;  ///< For the next two.
  std::shared_ptr<const opensim::Company> company_;
  std::unique_ptr<Keeper> own_keeper_;  ///< Made when there is first a talk file.
};

}  // namespace burgh::server
