#pragma once

// The routes that are about the server and not the town.

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <utility>

#include "server/front/front.hpp"
#include "server/keeper/keeper.hpp"
#include "server/model/model_service.hpp"

namespace burgh::server {

/// How building the town again has gone. Any thread may use it.
class Reloads {
 public:
  /// Empty for none. Gives whether there was one before.
  bool set_fault(std::string fault) {
    const std::lock_guard lock(mutex_);
    return !std::exchange(fault_, std::move(fault)).empty();
  }
  [[nodiscard]] std::string fault() const {
    const std::lock_guard lock(mutex_);
    return fault_;
  }

  std::atomic<std::uint64_t> built = 0;
  std::atomic<std::uint64_t> failed = 0;

 private:
  mutable std::mutex mutex_;
  std::string fault_;
};

/// `/healthz` and `/metrics`.
void add_health_routes(Routes& routes, const Front& front, const Keeper& keeper, const Reloads& reloads,
                       const ModelService& model);
void add_token_route(Routes& routes, const std::string& key);

}  // namespace burgh::server
