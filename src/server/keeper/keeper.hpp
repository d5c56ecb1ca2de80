#pragma once

// The one owner of the writable world. Jobs run in groups, and each group is one transaction under a lock that all
// replicas share. So every job sees all that came before it on any replica, and nothing needs merging.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/keeper/job.hpp"
#include "server/keeper/player_view.hpp"
#include "server/store/store_error.hpp"

namespace burgh::server {

class Feed;

struct KeeperOptions {
  std::string database;                  ///< A file, or a postgres:// URL, which may hold a password.
  std::function<std::int64_t()> now_ms;  ///< Called from any thread.
  /// A pack that is offered waits for an order, in place of being used at once.
  bool packs_wait = false;
  /// For the log. The message has no password and no player's text.
  std::function<void(bool is_fault, std::string_view event, std::string_view message)> report;
};

/// Tells every replica to change to a pack at one moment.
struct PackOrder {
  std::uint64_t hash = 0;
  std::int64_t at_ms = 0;

  bool operator==(const PackOrder&) const = default;
};

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_to_text(std::uint64_t hash);

struct KeeperStatus {
  bool store_ok = true;  ///< False while the database is out of reach or the last write was refused.
  std::uint64_t pack_hash = 0;
  std::optional<std::uint64_t> waiting_pack_hash;
  std::optional<PackOrder> pack_order;
  std::uint64_t jobs = 0;  ///< These three count from the start.
  std::uint64_t commits = 0;
  std::uint64_t store_errors = 0;
  std::uint64_t loaded_players = 0;
};

/// Any thread may call it, and no call waits for the database.
class Keeper {
 public:
  /// Opens and migrates the database, and reads the town's rows. Throws `StoreError`.
  Keeper(const TownPack& pack, KeeperOptions options);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper();

  void submit(Job job);

  /// Whom a player has met, and the player's own overrides, if they are at hand. Otherwise null: use `fetch_view`.
  [[nodiscard]] std::shared_ptr<const PlayerView> view_of(std::string_view player) const;
  /// Calls back on any thread, within a second. Without the database, the view is a stranger's.
  void fetch_view(const std::string& player, ViewCallback callback);

  /// The town has been built anew. Mirrors follow by themselves.
  void offer_pack(const TownPack& pack);
  /// For a job with no player to call.
  static void order_pack(Desk& desk, PackOrder order);

  [[nodiscard]] KeeperStatus status() const;
  /// Finishes the jobs that are queued and refuses later ones. No callback is running once it returns.
  void stop();

 private:
  friend class Mirror;
  class Thread;

  [[nodiscard]] std::shared_ptr<Feed> feed() const;

  std::unique_ptr<Thread> thread_;
};

}  // namespace burgh::server
