#pragma once

// The state's rows in a database. Each commit has the next version, and leaves an entry in a short journal from which
// other replicas learn what it changed.

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "runtime/state/row.hpp"
#include "server/store/database.hpp"

namespace burgh::server {

/// What others have committed since a store last looked.
struct StoreNews {
  /// The journal does not tell. `rows` are all of the town's, and any player may have changed.
  bool whole = false;
  /// In order: changes to the town's rows, and to players' own overrides.
  Rows rows;
  std::vector<std::string> players;  ///< Those with a changed row.
  std::int64_t time_ms = 0;          ///< Of the latest commit.
};

/// A player, or "" for the town, and the id that a client gave its request.
using ReceiptKey = std::pair<std::string, std::string>;
/// What requests were answered. A receipt is kept for many commits, or until its player is erased.
using Receipts = std::map<ReceiptKey, Bytes>;

/// A row that says where a resident is, for everyone or for one player.
[[nodiscard]] inline bool is_override(const Row& row) {
  return row.kind() == "resident";
}

/// For one thread. A call that fails throws `StoreError`; call `end`, and the next `begin` connects again if need be.
class Store {
 public:
  enum class Purpose : std::uint8_t { kRead, kWrite };

  /// Opens and migrates.
  explicit Store(std::string address);

  /// Begins a transaction. One that may write waits until no other replica's does.
  StoreNews begin(Purpose purpose);
  /// Each one's rows. An id is UTF-8 with no NUL.
  std::vector<Rows> read_players(std::span<const std::string> players);
  /// Those of them that are kept.
  Receipts read_receipts(std::span<const ReceiptKey> keys);
  /// The changes and the new receipts are durable when it returns. If it throws, they are all stored or none is, and
  /// the next news tells which.
  void commit(const Rows& changes, const Receipts& receipts, std::int64_t time_ms);
  /// Ends the transaction without a commit, if one is open.
  void end() noexcept;

  /// Makes the next news whole.
  void distrust() { trusted_ = false; }
  [[nodiscard]] bool connected() const { return database_ != nullptr; }
  [[nodiscard]] std::int64_t version() const { return version_; }

 private:
  std::vector<Table> open_transaction(Purpose purpose);
  void evict_stalled_writer();
  [[nodiscard]] bool read_journal(const Table& entries, std::int64_t version, StoreNews& news) const;

  std::string address_;
  std::unique_ptr<Database> database_;
  std::int64_t version_ = 0;
  bool trusted_ = false;  ///< The caller holds the state of `version_`, and the database is still the same one.
};

}  // namespace burgh::server
