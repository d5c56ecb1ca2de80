#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/http/response.hpp"
#include "server/keeper/mirror.hpp"
#include "server/studio/rehearsal.hpp"

namespace burgh::server {

/// Answers the studio's questions on a thread and a world of its own, so that a look at another day holds up no player
/// and spoils no worker's caches. It has no world while nobody asks.
class Backroom {
 public:
  struct Worlds {
    explicit Worlds(Keeper& keeper) : mirror(keeper, [] {}), rehearsals(keeper) {}

    Mirror mirror;
    Rehearsals rehearsals;
  };
  using Work = std::function<std::string(Worlds&)>;

  Backroom(Keeper& keeper, std::function<std::int64_t()> now_ms);

  /// Sends the JSON that `work` gives, or refuses with what it throws.
  void answer(const Responder& responder, Work work);
  /// Answers those that are waiting, and refuses later ones.
  void stop();

 private:
  void serve(const std::stop_token& stop);

  Keeper& keeper_;
  std::function<std::int64_t()> now_ms_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::deque<std::pair<Responder, Work>> waiting_;
  bool is_stopped_ = false;
  std::jthread thread_;
};

}  // namespace burgh::server
