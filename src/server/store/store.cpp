#include "server/store/store.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "runtime/state/codec.hpp"
#include "server/store/migrations.hpp"

namespace burgh::server {
namespace {

/// A replica that falls further behind reads the town's rows again.
constexpr std::int64_t kJournalLength = 512;
/// In commits, since no clock can be trusted to go forwards.
constexpr std::int64_t kReceiptLife = 100'000;
constexpr std::int64_t kTrimmedEvery = 64;

struct JournalRow {
  bool erased = false;
  std::string player;
  std::string key;
  double number = 0;
  Bytes bytes;
};

auto saved_fields(MaybeConst<JournalRow> auto& row) {
  auto& [erased, player, key, number, bytes] = row;
  return std::tie(erased, player, key, number, bytes);
}

struct JournalEntry {
  std::set<std::string> players;
  std::vector<JournalRow> rows;
};

auto saved_fields(MaybeConst<JournalEntry> auto& entry) {
  return std::tie(entry.players, entry.rows);
}

Bytes journal_entry(const Rows& changes) {
  JournalEntry entry;
  for (const Row& row : changes) {
    if (!row.player.empty()) entry.players.insert(row.player);
    if (row.player.empty() || is_override(row)) {
      entry.rows.push_back({row.erases(), row.player, row.key, row.number, row.bytes});
    }
  }
  return encode(entry);
}

Statement select_rows(std::string_view player) {
  return {"SELECT key, number, bytes FROM burgh_state WHERE player = $1", {player}};
}

Rows rows_in(Table table, const std::string& player) {
  Rows rows;
  rows.reserve(table.size());
  for (std::vector<Cell>& cells : table) {
    const auto bytes = std::as_bytes(std::span(cells[2].bytes));
    rows.push_back({Row::Change::kPut, player, std::move(cells[0].bytes), cells[1].real, {bytes.begin(), bytes.end()}});
  }
  return rows;
}

Statement statement_for(const Row& row) {
  const std::string_view player = row.player;
  const std::string_view key = row.key;
  if (row.change == Row::Change::kErasePlayer) return {"DELETE FROM burgh_state WHERE player = $1", {player}};
  if (row.erases()) return {"DELETE FROM burgh_state WHERE player = $1 AND key = $2", {player, key}};
  std::vector<Parameter> values{player, key, row.number, std::span(row.bytes)};
  if (row.change == Row::Change::kAdd) {
    return {
        "INSERT INTO burgh_state VALUES ($1, $2, $3, $4) ON CONFLICT (player, key)"
        " DO UPDATE SET number = burgh_state.number + excluded.number, bytes = excluded.bytes",
        std::move(values)};
  }
  return {
      "INSERT INTO burgh_state VALUES ($1, $2, $3, $4) ON CONFLICT (player, key)"
      " DO UPDATE SET number = excluded.number, bytes = excluded.bytes",
      std::move(values)};
}

}  // namespace

Store::Store(std::string address) : address_(std::move(address)), database_(open_database(address_)) {
  migrate(*database_);
}

std::vector<Table> Store::open_transaction(Purpose purpose) {
  if (!database_) database_ = open_database(address_);
  const bool writes = purpose == Purpose::kWrite;
  std::vector<Statement> statements;
  if (database_->dialect() == Dialect::kSqlite) {
    statements.push_back(writes ? Statement{"BEGIN IMMEDIATE"} : Statement{"BEGIN"});
  } else {
    statements.push_back(writes ? Statement{"BEGIN ISOLATION LEVEL READ COMMITTED"}
                                : Statement{"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"});
  }
  const bool locks_head = writes && database_->dialect() == Dialect::kPostgres;
  statements.push_back(locks_head ? Statement{"SELECT version, time_ms FROM burgh_head FOR UPDATE"}
                                  : Statement{"SELECT version, time_ms FROM burgh_head"});
  statements.push_back({"SELECT coalesce(max(number), 0) FROM burgh_migrations"});
  statements.push_back(
      trusted_ ? Statement{"SELECT entry FROM burgh_journal WHERE version > $1 ORDER BY version", {version_}}
               : select_rows(""));
  return database_->run(statements, kPatience);
}

/// PostgreSQL times a transaction's silence only from the end of a batch. A replica that is cut off in the middle of
/// one would keep the lock.
void Store::evict_stalled_writer() {
  if (database_->dialect() != Dialect::kPostgres) return;
  database_->run({{"SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                   " WHERE datname = current_database() AND usename = session_user"
                   " AND application_name = current_setting('application_name')"
                   " AND wait_event = 'ClientRead' AND state_change < now() - interval '3 seconds'"
                   " AND pid IN (SELECT pid FROM pg_locks"
                   " WHERE relation = CAST('burgh_head' AS regclass) AND mode = 'RowShareLock' AND granted)"}},
                 kPatience);
}

bool Store::read_journal(const Table& entries, std::int64_t version, StoreNews& news) const {
  if (std::ssize(entries) != version - version_) return false;
  for (const std::vector<Cell>& cells : entries) {
    JournalEntry entry;
    if (!decode(std::as_bytes(std::span(cells[0].bytes)), entry)) return false;
    news.players.insert(news.players.end(), entry.players.begin(), entry.players.end());
    for (JournalRow& row : entry.rows) {
      news.rows.push_back({row.erased ? Row::Change::kErase : Row::Change::kPut, std::move(row.player),
                           std::move(row.key), row.number, std::move(row.bytes)});
    }
  }
  return true;
}

StoreNews Store::begin(Purpose purpose) {
  std::vector<Table> tables;
  const bool was_connected = connected();
  const auto began = std::chrono::steady_clock::now();
  try {
    tables = open_transaction(purpose);
  } catch (const StoreError&) {
    end();
    const bool has_waited = std::chrono::steady_clock::now() - began >= kLockPatience;
    if (has_waited && connected()) evict_stalled_writer();
    // The connection may have been closed while it lay idle, by a database that is now back.
    if (!was_connected || connected() || has_waited) throw;
    tables = open_transaction(purpose);
  }
  refuse_newer_schema(tables[2].at(0).at(0).integer);
  if (tables[1].size() != 1) throw StoreError("the database is damaged: burgh_head must have one row");
  const std::int64_t version = tables[1][0][0].integer;
  StoreNews news;
  if (!trusted_) {
    news = {.whole = true, .rows = rows_in(std::move(tables[3]), "")};
  } else if (!read_journal(tables[3], version, news)) {
    news = {.whole = true, .rows = rows_in(std::move(database_->run({select_rows("")}, kPatience)[0]), "")};
  }
  news.time_ms = tables[1][0][1].integer;
  version_ = version;
  trusted_ = true;
  return news;
}

std::vector<Rows> Store::read_players(std::span<const std::string> players) {
  if (players.empty()) return {};
  std::vector<Statement> statements;
  statements.reserve(players.size());
  for (const std::string& player : players) statements.push_back(select_rows(player));
  std::vector<Table> tables = database_->run(statements, kPatience);
  std::vector<Rows> all;
  all.reserve(players.size());
  for (std::size_t i = 0; i < players.size(); ++i) all.push_back(rows_in(std::move(tables[i]), players[i]));
  return all;
}

Receipts Store::read_receipts(std::span<const ReceiptKey> keys) {
  if (keys.empty()) return {};
  std::vector<Statement> statements;
  statements.reserve(keys.size());
  for (const auto& [player, id] : keys) {
    statements.push_back({"SELECT bytes FROM burgh_receipts WHERE player = $1 AND id = $2", {player, id}});
  }
  const std::vector<Table> tables = database_->run(statements, kPatience);
  Receipts found;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (tables[i].empty()) continue;
    const auto bytes = std::as_bytes(std::span(tables[i][0][0].bytes));
    found[keys[i]].assign(bytes.begin(), bytes.end());
  }
  return found;
}

void Store::commit(const Rows& changes, const Receipts& receipts, std::int64_t time_ms) {
  const std::int64_t version = version_ + 1;
  std::vector<Statement> statements;
  statements.reserve(changes.size() + receipts.size() + 6);
  for (const Row& row : changes) {
    statements.push_back(statement_for(row));
    if (row.change == Row::Change::kErasePlayer) {
      statements.push_back({"DELETE FROM burgh_receipts WHERE player = $1", {row.player}});
    }
  }
  for (const auto& [key, bytes] : receipts) {
    statements.push_back(
        {"INSERT INTO burgh_receipts VALUES ($1, $2, $3, $4)", {key.first, key.second, version, std::span(bytes)}});
  }
  Bytes entry;
  if (std::ranges::count(changes, Row::Change::kErasePlayer, &Row::change) != 0) {
    // The journal names players too. With no entry for this version, the others read everything again.
    statements.push_back({"DELETE FROM burgh_journal"});
  } else {
    entry = journal_entry(changes);
    statements.push_back({"INSERT INTO burgh_journal VALUES ($1, $2)", {version, std::span(std::as_const(entry))}});
  }
  if (version % kTrimmedEvery == 0) {
    statements.push_back({"DELETE FROM burgh_journal WHERE version <= $1", {version - kJournalLength}});
    statements.push_back({"DELETE FROM burgh_receipts WHERE version <= $1", {version - kReceiptLife}});
  }
  statements.push_back({"UPDATE burgh_head SET version = $1, time_ms = $2", {version, time_ms}});
  if (database_->dialect() == Dialect::kPostgres) {
    statements.push_back({"SELECT pg_notify('burgh', CAST($1 AS text))", {version}});
  }
  statements.push_back({"COMMIT"});
  database_->run(statements, kPatience);
  version_ = version;
}

void Store::end() noexcept {
  if (database_ && database_->roll_back()) return;
  database_.reset();
  // What answers next may be a standby or a restored backup, whose versions mean something else.
  trusted_ = false;
}

}  // namespace burgh::server
