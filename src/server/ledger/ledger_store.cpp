#include "server/ledger/ledger_store.hpp"

#include <filesystem>

namespace burgh::server {
namespace {

/// It is apart from the server's schema, so that a writer's `burgh talk` never migrates a running server's database.
constexpr std::int64_t kLedgerFormat = 1;
constexpr std::chrono::seconds kReportPatience{30};

}  // namespace

LedgerStore::LedgerStore(const std::string& database)
    : is_file_(database.find(":/") == database.npos && database.find("password=") == database.npos &&
               database != ":memory:"),
      address_(is_file_ ? database + ".misses" : database) {}

bool LedgerStore::exists() const {
  std::error_code ignored;
  return !is_file_ || database_ || std::filesystem::exists(address_, ignored);
}

void LedgerStore::connect() {
  std::unique_ptr<Database> database = open_database(address_);
  if (database->dialect() == Dialect::kSqlite) {
    // What has expired is overwritten. A count need not outlast a power cut.
    database->run({{"PRAGMA secure_delete = ON"}, {"PRAGMA synchronous = NORMAL"}, {"BEGIN IMMEDIATE"}}, kPatience);
  } else {
    // The lock's number spells "misses".
    database->run({{"BEGIN ISOLATION LEVEL READ COMMITTED"}, {"SELECT pg_advisory_xact_lock(120299675936115)"}},
                  kPatience);
  }
  database->run({{"CREATE TABLE IF NOT EXISTS burgh_misses_format (number bigint NOT NULL)"}}, kPatience);
  const std::int64_t format = database->run({{"SELECT coalesce(max(number), 0) FROM burgh_misses_format"}}, kPatience)
                                  .at(0)
                                  .at(0)
                                  .at(0)
                                  .integer;
  if (format > kLedgerFormat) {
    throw StoreError("the miss ledger has format " + std::to_string(format) + ", from a newer release of Burgh");
  }
  if (format == 0) {
    database->run({{"CREATE TABLE burgh_misses (day bigint NOT NULL, kind text NOT NULL, npc text NOT NULL,"
                    " place text NOT NULL, words text NOT NULL, topic text NOT NULL, count bigint NOT NULL,"
                    " PRIMARY KEY (day, kind, npc, place, words, topic))"},
                   {"INSERT INTO burgh_misses_format VALUES (1)"}},
                  kPatience);
  }
  database->run({{"COMMIT"}}, kPatience);
  database_ = std::move(database);
}

std::vector<Table> LedgerStore::run(const std::vector<Statement>& statements, std::chrono::milliseconds patience) {
  if (!database_) connect();
  try {
    return database_->run(statements, patience);
  } catch (const StoreError&) {
    database_.reset();
    throw;
  }
}

void LedgerStore::add(const MissCounts& counts) {
  if (counts.empty()) return;
  std::vector<Statement> statements{is_file_ || address_ == ":memory:"
                                        ? Statement{"BEGIN IMMEDIATE"}
                                        : Statement{"BEGIN ISOLATION LEVEL READ COMMITTED"}};
  // Every replica takes the rows in the same order, so none waits for one that waits for it.
  for (const auto& [miss, count] : counts) {
    statements.push_back(
        {"INSERT INTO burgh_misses VALUES ($1, $2, $3, $4, $5, $6, $7)"
         " ON CONFLICT (day, kind, npc, place, words, topic)"
         " DO UPDATE SET count = burgh_misses.count + excluded.count",
         {miss.day, name_of(miss.kind), miss.npc, miss.place, miss.words, miss.topic, count}});
  }
  statements.push_back({"COMMIT"});
  run(statements, kPatience);
}

void LedgerStore::erase_before(std::int64_t day) {
  if (!exists()) return;
  run({{"DELETE FROM burgh_misses WHERE day < $1", {day}}}, kPatience);
  if (is_file_) run({{"PRAGMA wal_checkpoint(TRUNCATE)"}}, kPatience);
}

MissCounts LedgerStore::select(const Statement& statement) {
  MissCounts counts;
  if (!exists()) return counts;
  Table table = std::move(run({statement}, kReportPatience).at(0));
  for (std::vector<Cell>& cells : table) {
    const std::optional<MissKind> kind = miss_kind_named(cells[1].bytes);
    if (!kind) continue;
    counts[{cells[0].integer, *kind, std::move(cells[2].bytes), std::move(cells[3].bytes), std::move(cells[4].bytes),
            std::move(cells[5].bytes)}] += cells[6].integer;
  }
  return counts;
}

MissCounts LedgerStore::read(std::int64_t first_day, std::int64_t last_day, std::string_view npc) {
  return select(
      {"SELECT CAST(0 AS bigint), kind, npc, place, words, topic, CAST(sum(count) AS bigint)"
       " FROM burgh_misses WHERE day BETWEEN $1 AND $2 AND ($3 = '' OR npc = $3)"
       " GROUP BY kind, npc, place, words, topic",
       {first_day, last_day, npc}});
}

MissCounts LedgerStore::read_days(std::int64_t first_day, std::int64_t last_day, std::string_view npc) {
  return select(
      {"SELECT day, kind, '', '', '', '', CAST(sum(count) AS bigint)"
       " FROM burgh_misses WHERE day BETWEEN $1 AND $2 AND ($3 = '' OR npc = $3) GROUP BY day, kind",
       {first_day, last_day, npc}});
}

}  // namespace burgh::server
