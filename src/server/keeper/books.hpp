#pragma once

#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/keeper/job.hpp"
#include "server/keeper/player_view.hpp"
#include "server/store/store.hpp"

namespace burgh::server {

/// The writable world, beside the rows that it stands for. With those, one job or a whole group can be undone.
class Books {
 public:
  explicit Books(const TownPack& pack) : world_(pack) {}

  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const RowsByKey& town() const { return town_; }

  /// Gives the changes to the town's rows. Throws if the world cannot read one.
  Rows take_in(const StoreNews& news);

  /// A player who is asked after is the last to be unloaded.
  [[nodiscard]] bool is_loaded(const std::string& player);
  /// Throws, and loads nothing, if the world cannot read a row.
  void load(const std::string& player, Rows rows);
  /// Unloads those who have been idle for longest.
  void trim();
  [[nodiscard]] std::size_t loaded_count() const { return players_.size(); }
  /// Of a player who is loaded.
  [[nodiscard]] PlayerView view_of(const std::string& player) const;

  /// Adds to the group what the world has changed by itself, such as in following a rename.
  void gather();
  /// Adds a job's changes to the group, or undoes them and throws. True if it erased its player.
  bool write(const Job& job, std::int64_t now_ms);
  void read(const Job& job, std::int64_t now_ms);

  /// The group's changes, without those that a later one replaces.
  [[nodiscard]] Rows changes() const;
  void keep_group();
  void undo_group();

 private:
  struct Loaded {
    RowsByKey rows;
    std::list<std::string>::iterator place;
  };

  [[nodiscard]] RowsByKey& rows_of(const std::string& player);
  [[nodiscard]] Rows take_changes();
  void record(Row change);
  /// Makes the world agree with the books again, wherever these changes touched it.
  void restore(const Rows& changes);
  void unload(const std::string& player);

  World world_;
  RowsByKey town_;
  std::map<std::string, Loaded, std::less<>> players_;
  std::list<std::string> idle_;  ///< The longest first.
  Rows group_;
  std::map<std::string, std::optional<Row>> town_before_;  ///< What the group has replaced.
};

}  // namespace burgh::server
