#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "burgh/burgh.hpp"
#include "runtime/state/row.hpp"

namespace burgh::server {

/// One player's rows, or the town's, by key.
using RowsByKey = std::map<std::string, Row, std::less<>>;

[[nodiscard]] inline std::string_view text_of(const Row& row) {
  return {reinterpret_cast<const char*>(row.bytes.data()), row.bytes.size()};
}

/// The kind of row that the server keeps for itself. The world never sees one.
inline constexpr std::string_view kNoteKind = "server";

/// What a job works with. It lasts for the call.
struct Desk {
  World& world;  ///< With all that any replica has made durable, and with the job's player loaded.
  std::int64_t now_ms;
  const RowsByKey& rows;  ///< Those of the job's player, or the town's, as they were when the job began.
  Rows notes;

  /// A row of the server's own that an earlier job kept; null for none.
  [[nodiscard]] const Row* note(std::string_view name) const;
  /// It is stored with the job's other changes, and erased with the player.
  void keep_note(std::string_view name, double number, std::string_view text);
};

/// Makes a job that writes act once, however often it is submitted and on whichever replica.
struct OnlyOnce {
  std::string player;  ///< With whom the receipt is erased. Empty for none.
  std::string id;
  /// Follows `run`, and takes over what that threw. Gives the receipt, or no bytes to let a repeat run.
  std::function<Bytes(const std::exception_ptr&)> conclude;
  /// Is called in place of both for a repeat.
  std::function<void(std::span<const std::byte> receipt)> repeat;
};

struct Job {
  std::string player;  ///< The only one whose state the job may use. Empty for none.
  bool writes = true;  ///< One that changes nothing takes no lock, and works on a full disk.
  /// Runs once at most, on the keeper's thread. If it throws, what it changed is undone.
  std::function<void(Desk&)> run;
  /// Is called once, on any thread: with null when the changes are durable, or else with what `run` threw or with a
  /// `StoreError`, which is a 503.
  std::function<void(std::exception_ptr)> done;
  std::optional<OnlyOnce> once;
};

/// Gives a world the rows that are not notes.
void apply_to(World& world, std::span<const Row> rows);
/// Frees a player, with any changes that have not been taken.
void drop_player(World& world, const std::string& player);

}  // namespace burgh::server
