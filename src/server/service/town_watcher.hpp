#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "server/service/footprint.hpp"
#include "server/service/service.hpp"

namespace burgh::server {

/// Builds the town, or the actors, again when the files change, on a thread of its own, and tells the service how that
/// went.
class TownWatcher {
 public:
  /// Reads the files, and gives what tells the service.
  using Build = std::function<std::function<void(Service&)>()>;

  /// `town` is a folder or a pack.
  static Build of_town(std::filesystem::path town);
  static Build of_actors(std::filesystem::path folder, bool is_town);

  TownWatcher(Build build, Footprint footprint, Service& service);
  TownWatcher(const TownWatcher&) = delete;
  TownWatcher& operator=(const TownWatcher&) = delete;
  ~TownWatcher() { stop(); }

  void rebuild_now();
  /// The service is told nothing more. False if a build is under way, which the destructor would wait for.
  bool stop();

 private:
  void watch(Footprint built);
  Footprint rebuild();

  Build build_;
  std::mutex mutex_;
  std::condition_variable woken_;
  Service* service_;  ///< Null once stopped.
  bool is_asked_ = false;
  bool is_building_ = false;
  std::jthread thread_;
};

}  // namespace burgh::server
