#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/state/memory.hpp"
#include "runtime/state/model_use.hpp"
#include "runtime/street/board.hpp"
#include "runtime/talk/scene.hpp"

namespace burgh {

struct Player {
  PlayerMemory memory;
  ModelUse model_use;
  std::string speaker;  ///< The id of the resident of `conversation`; empty when there is none.
  Conversation conversation;
  bool talk_changed = false;
  /// Rows of kinds that a later release or the host has added, by key. They are kept and saved as they are.
  std::map<std::string, Row> other_rows;
};

/// One player's claim on a resident's time.
struct Lease {
  std::string player;
  TimeMs until_ms = 0;
  Vec3 face;
};

/// What lasts of players and their conversations.
class Players {
 public:
  /// An empty one for a stranger.
  [[nodiscard]] const Player& operator[](std::string_view id) const;
  [[nodiscard]] bool knows(std::string_view id) const { return players_.contains(id); }
  [[nodiscard]] Player& edit(std::string_view id);

  [[nodiscard]] std::vector<std::string> ids() const;

  /// The latest last. They are the town's rows, so that she waits for players who are not loaded.
  using Leases = std::map<std::string, std::vector<Lease>, std::less<>>;
  [[nodiscard]] const Leases& leases() const { return leases_; }
  [[nodiscard]] std::vector<Lease>& edit_leases(std::string_view resident_id);
  /// The town's rows too.
  [[nodiscard]] street::Board& board() { return board_; }

  /// For any row that is not a deviation. After a failure the row's subject holds nothing of use.
  [[nodiscard]] Result<void> apply_row(const Row& row);
  void write_rows(Which which, Rows& rows) const;
  void write_rows(Which which, std::string_view id, Rows& rows) const;
  [[nodiscard]] bool has_changes(std::string_view id) const;
  void clear_changes();

 private:
  std::map<std::string, Player, std::less<>> players_;  ///< The one with no id holds the town's own rows.
  Leases leases_;
  street::Board board_;
  std::set<std::string, std::less<>> edited_;
  std::set<std::string, std::less<>> edited_leases_;
};

}  // namespace burgh
