#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <thread>
#include <utility>

#include "server/http/routes.hpp"

namespace burgh::server {

/// `GET /voice/KEY.wav`. Files are read on a thread of its own, so that a slow disk holds up no worker.
class ClipRoute {
 public:
  ClipRoute(Routes& routes, std::filesystem::path folder);

  /// Reads those that are waiting, and refuses later ones.
  void stop();

 private:
  void serve(const std::stop_token& stop);

  const std::filesystem::path folder_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::deque<std::pair<std::filesystem::path, Responder>> waiting_;
  bool is_stopped_ = false;
  std::jthread thread_;
};

}  // namespace burgh::server
