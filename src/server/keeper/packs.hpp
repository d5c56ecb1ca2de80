#pragma once

#include <cstdint>
#include <optional>

#include "server/keeper/feed.hpp"
#include "server/keeper/keeper.hpp"

namespace burgh::server {

/// The name of the town's note that holds the latest `PackOrder`.
inline constexpr std::string_view kPackNote = "pack";

/// Decides which pack a replica is to use, and from when.
class Packs {
 public:
  Packs(const TownPack& pack, bool wait_for_order);

  void offer(const TownPack& pack);
  void read_order(const RowsByKey& town);
  [[nodiscard]] const TownPack& current() const { return current_.pack; }
  /// The change that lies ahead, or is overdue.
  [[nodiscard]] std::optional<TimedPack> planned() const;
  /// The planned change has been made.
  void advance();
  /// Whether `planned` may differ from when this was last called.
  [[nodiscard]] bool take_replanned();

  void describe(KeeperStatus& status) const;

 private:
  struct Known {
    explicit Known(const TownPack& given) : pack(given), hash(World(given).describe().pack_hash) {}
    TownPack pack;
    std::uint64_t hash;
  };

  [[nodiscard]] const Known* ordered() const;

  bool wait_for_order_;
  Known current_;
  std::optional<Known> waiting_;  ///< The latest that was offered.
  std::optional<Known> earlier_;  ///< One that had been ordered when a later one was offered.
  std::optional<PackOrder> order_;
  bool replanned_ = false;
};

}  // namespace burgh::server
