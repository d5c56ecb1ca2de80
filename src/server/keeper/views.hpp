#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <shared_mutex>
#include <thread>
#include <unordered_map>

#include "server/keeper/player_view.hpp"

namespace burgh::server {

/// The views of the players who have lately been asked about, and those who wait for one. Any thread may call it.
class Views {
 public:
  using View = std::shared_ptr<const PlayerView>;

  [[nodiscard]] View find(std::string_view player) const;
  void keep(const View& view);
  void forget(std::string_view player);
  void forget_all();

  /// Gives a function that passes a view on to `callback`, unless it has had a stranger's for waiting too long.
  [[nodiscard]] ViewCallback with_deadline(const std::string& player, ViewCallback callback);
  /// No deadline passes once it returns.
  void stop() { timer_ = {}; }

 private:
  struct PlayerHash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  using Half = std::unordered_map<std::string, View, PlayerHash, std::equal_to<>>;

  struct Waiting {
    std::chrono::steady_clock::time_point deadline;
    std::string player;
    ViewCallback answer;
  };

  void expire(const std::stop_token& stop);

  mutable std::shared_mutex mutex_;
  /// When `newer_` is full it becomes `older_`, so a player who has gone is dropped without any bookkeeping on reads.
  Half newer_;
  Half older_;

  std::mutex waiting_mutex_;
  std::condition_variable_any has_waiting_;
  std::deque<Waiting> waiting_;
  std::jthread timer_{[this](const std::stop_token& stop) { expire(stop); }};
};

[[nodiscard]] Views::View stranger(const std::string& player);

}  // namespace burgh::server
