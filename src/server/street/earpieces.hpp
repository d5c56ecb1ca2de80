#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "server/front/front.hpp"
#include "server/http/json_writer.hpp"
#include "server/keeper/keeper.hpp"
#include "server/story/asking.hpp"

namespace burgh::server {

/// Who listens, and from where.
struct Earpiece {
  std::string player;
  JsonValue body;  ///< Of the request.
  GameValues game;
  std::size_t worker = 0;
  std::uint64_t socket = 0;
  std::int64_t expires_ms = 0;  ///< Of a token, in Unix time; 0 for the key.

  /// Adds `player`, `server_time_ms` and `heard` to an open object. False if nothing was heard.
  bool listen(Desk& desk, JsonWriter& json) const;
};

/// The players who listen through WebSockets. While there are any, it listens for each, round after round, and pushes
/// what they hear. Any thread may call it.
class Earpieces {
 public:
  Earpieces(Front& front, Keeper& keeper) : front_(front), keeper_(keeper) {}

  /// It replaces any of the same player's.
  void add(const std::shared_ptr<const Earpiece>& earpiece);
  void remove(const std::string& player);
  void socket_closed(std::size_t worker, std::uint64_t socket);

 private:
  using Socket = std::pair<std::size_t, std::uint64_t>;

  void plan_round();
  void start_round();
  void submit(const std::shared_ptr<const Earpiece>& earpiece);
  /// The next round starts a while after the last of this one, so listening cannot outrun the keeper.
  void finish_one();
  [[nodiscard]] std::shared_ptr<const Earpiece> find(const std::string& player);
  /// The mutex is held.
  void drop(const std::string& player);

  Front& front_;
  Keeper& keeper_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Earpiece>> by_player_;
  std::map<Socket, std::set<std::string>> by_socket_;
  bool is_running_ = false;
  std::atomic<std::size_t> unfinished_ = 0;
};

}  // namespace burgh::server
