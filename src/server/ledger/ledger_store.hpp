#pragma once

#include <memory>
#include <string>

#include "server/ledger/miss.hpp"
#include "server/store/database.hpp"

namespace burgh::server {

/// The ledger's table. It shares no lock with the players' state: in PostgreSQL it is a table apart, and beside an
/// SQLite file it is a file apart. For one thread. A call that fails throws `StoreError`, and the next connects again.
class LedgerStore {
 public:
  /// `database` is the server's. Nothing is opened or made until it is needed.
  explicit LedgerStore(const std::string& database);

  /// Adds to what any replica has counted, all or nothing.
  void add(const MissCounts& counts);
  void erase_before(std::int64_t day);

  /// From the first day to the last, for one resident or, with none, for all. The days are added up.
  [[nodiscard]] MissCounts read(std::int64_t first_day, std::int64_t last_day, std::string_view npc);
  /// The same by day and kind alone.
  [[nodiscard]] MissCounts read_days(std::int64_t first_day, std::int64_t last_day, std::string_view npc);

 private:
  [[nodiscard]] bool exists() const;
  void connect();
  std::vector<Table> run(const std::vector<Statement>& statements, std::chrono::milliseconds patience);
  MissCounts select(const Statement& statement);

  bool is_file_;
  std::string address_;
  std::unique_ptr<Database> database_;
};

}  // namespace burgh::server
