#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/keeper/mirror.hpp"
#include "server/world/listing.hpp"

namespace burgh::server {

/// One thread's WebSockets that have asked who is near: what each was told, and which must be told more.
class Audience {
 public:
  void watch(std::uint64_t socket, Viewpoint viewpoint);
  /// The socket has been sent all of this listing.
  void told(std::uint64_t socket, const Listing& listing);
  void leave(std::uint64_t socket) { watchers_.erase(socket); }
  [[nodiscard]] bool empty() const { return watchers_.empty(); }
  /// Null if it has left.
  [[nodiscard]] const Viewpoint* viewpoint_of(std::uint64_t socket) const;

  /// Notes the sockets that the news may concern. The world must be in everyone's view.
  void hear(const TownNews& news, const World& world, std::int64_t now_ms);
  /// Takes one of those.
  [[nodiscard]] std::optional<std::uint64_t> next_owed();
  /// The message that it is owed, given a fresh listing from its viewpoint. Empty if nothing that it sees has changed.
  [[nodiscard]] std::string message_for(std::uint64_t socket, const Listing& listing, const PlayerView* view);

 private:
  struct Watcher {
    Viewpoint viewpoint;
    std::uint32_t map = 0;
    bool is_owed = false;
    bool owed_everyone = false;
    std::vector<std::size_t> known_hashes;  ///< Of `known`, in order, which is quicker to search.
    std::vector<std::string> known;
    std::vector<std::string> moved;
    std::string loot;  ///< As it was last told.
  };

  static void know(Watcher& watcher, const Listing& listing, const burgh_sighting& seen);
  static bool sees_other_loot(const Watcher& watcher, const World& world, std::int64_t now_ms);

  std::unordered_map<std::uint64_t, Watcher> watchers_;
  std::deque<std::uint64_t> owed_;
};

}  // namespace burgh::server
