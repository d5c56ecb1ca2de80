#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/keeper/keeper.hpp"

namespace burgh::server {

struct Inbox;

/// What a mirror has just taken in.
struct TownNews {
  struct Moved {
    std::string resident;
    std::string player;  ///< Empty when it is in everyone's view.
  };

  std::vector<Moved> residents;  ///< Those whose deviations changed. A renewed lease is such a change.
  bool everyone = false;         ///< A fact, a newcomer or the pack changed, so anyone's route or index may have.
  bool new_pack = false;         ///< Residents' handles and the town's text are stale.
  bool loot = false;             ///< A pile has come, gone or changed.

  [[nodiscard]] bool empty() const { return residents.empty() && !everyone && !loot; }
};

/// One thread's own world, which follows the durable state of the town and is only read.
class Mirror {
 public:
  /// `wake` is called on the keeper's thread when there is news, and should post a `refresh`.
  Mirror(Keeper& keeper, std::function<void()> wake);
  Mirror(const Mirror&) = delete;
  Mirror& operator=(const Mirror&) = delete;
  ~Mirror();

  /// Call it before each request too: it then holds every change that has been acknowledged here, and changes pack on
  /// the very millisecond. With no news it costs one atomic load.
  TownNews refresh(std::int64_t now_ms);
  /// The world answers as this player sees it, or with null as everyone does.
  void look_as(const std::shared_ptr<const PlayerView>& view);

  [[nodiscard]] World& world() { return world_; }

 private:
  void read_inbox(TownNews& news);
  void use(const TownPack& pack, TownNews& news);

  std::shared_ptr<Feed> feed_;
  std::shared_ptr<Inbox> inbox_;
  TownPack pack_;
  World world_;
  std::shared_ptr<const PlayerView> viewer_;
  std::optional<TownPack> next_pack_;
  std::int64_t next_pack_ms_ = 0;
};

}  // namespace burgh::server
