#pragma once

#include <set>
#include <span>
#include <string>

#include "runtime/world/players.hpp"
#include "runtime/world/renames.hpp"
#include "runtime/world/running_town.hpp"

namespace burgh {

/// Takes a world's state out and puts it back, whole or row by row. A call that fails changes nothing.
class Saving {
 public:
  Saving(RunningTown& town, Players& players) : town_(town), players_(players), renames_(town) {}

  /// With no player, the whole world.
  [[nodiscard]] Bytes save(std::string_view player) const;
  [[nodiscard]] Result<void> load(std::span<const std::byte> bytes);

  /// Goes on with the players of a world that had another pack, and with their untaken changes.
  void take_over(const Saving& other);

  [[nodiscard]] Result<Rows> take_changes();
  [[nodiscard]] Result<void> apply(std::span<const Row> rows);

  [[nodiscard]] Result<void> unload(const std::string& player);
  void forget(const std::string& player);

  /// Something has gone, or will, whose name must be kept until the changes are taken. Most games never take them, so
  /// a world that has neither given nor been given any stops keeping such names.
  void note_erasure();

 private:
  [[nodiscard]] Rows rows_of(std::string_view player) const;
  /// The rows have been checked.
  void commit(std::span<const Row> rows);
  void clear_changes();

  RunningTown& town_;
  Players& players_;
  Renames renames_;
  /// Whose rows are to be written afresh. The empty id stands for the whole world.
  std::set<std::string> replaced_;
  bool has_store_ = false;
  std::size_t erasures_ = 0;  ///< Since the whole world was last replaced, while it has no store.
};

}  // namespace burgh
