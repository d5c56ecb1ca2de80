#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <thread>

namespace burgh::server {

/// Hears of commits on a connection and a thread of its own, until it is destroyed.
class Listener {
 public:
  /// `heard` is given the latest version: after each commit, and whenever a lost connection has been made again.
  Listener(std::string address, std::function<void(std::int64_t version)> heard);

 private:
  std::jthread thread_;
};

}  // namespace burgh::server
