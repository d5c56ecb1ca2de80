#include "server/store/migrations.hpp"

namespace burgh::server {
namespace {

struct Migration {
  std::vector<Statement> sqlite;
  std::vector<Statement> postgres;
  std::vector<Statement> both;  ///< After the dialect's own.
};

/// Numbered from 1. Add to the end, and never change one: see docs/storage.md.
const std::vector<Migration>& migrations() {
  static const std::vector<Migration> kAll{
      {.sqlite = {{"CREATE TABLE burgh_state (player TEXT NOT NULL, key TEXT NOT NULL, number REAL NOT NULL,"
                   " bytes BLOB NOT NULL, PRIMARY KEY (player, key)) WITHOUT ROWID"},
                  {"CREATE TABLE burgh_journal (version INTEGER PRIMARY KEY, entry BLOB NOT NULL)"}},
       .postgres = {{"CREATE TABLE burgh_state (player text COLLATE \"C\" NOT NULL, key text COLLATE \"C\" NOT NULL,"
                     " number double precision NOT NULL, bytes bytea NOT NULL, PRIMARY KEY (player, key))"},
                    {"CREATE TABLE burgh_journal (version bigint PRIMARY KEY, entry bytea NOT NULL)"}},
       .both = {{"CREATE TABLE burgh_head (version bigint NOT NULL, time_ms bigint NOT NULL)"},
                {"INSERT INTO burgh_head VALUES (0, 0)"}}},
      {.sqlite = {{"CREATE TABLE burgh_receipts (player TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL,"
                   " bytes BLOB NOT NULL, PRIMARY KEY (player, id))"}},
       .postgres = {{"CREATE TABLE burgh_receipts (player text COLLATE \"C\" NOT NULL, id text COLLATE \"C\" NOT NULL,"
                     " version bigint NOT NULL, bytes bytea NOT NULL, PRIMARY KEY (player, id))"}},
       .both = {{"CREATE INDEX burgh_receipts_by_version ON burgh_receipts (version)"},
                {"DELETE FROM burgh_state WHERE player = '' AND key LIKE 'server/receipt%'"}}},
  };
  return kAll;
}

}  // namespace

void refuse_newer_schema(std::int64_t number) {
  if (number <= std::ssize(migrations())) return;
  throw StoreError("the database has schema " + std::to_string(number) +
                   ", from a newer release of Burgh; this one has " + std::to_string(migrations().size()));
}

void migrate(Database& database) {
  // Another replica may be in the middle of a long one.
  const auto run = [&](const std::vector<Statement>& statements) {
    return database.run(statements, std::chrono::minutes(30));
  };
  const bool is_sqlite = database.dialect() == Dialect::kSqlite;
  if (is_sqlite) {
    run({{"BEGIN IMMEDIATE"}});
  } else {
    // The lock's number spells "burgh".
    run({{"BEGIN ISOLATION LEVEL READ COMMITTED"},
         {"SET LOCAL lock_timeout = 0"},
         {"SET LOCAL statement_timeout = 0"},
         {"SELECT pg_advisory_xact_lock(422877226856)"}});
  }
  run({{"CREATE TABLE IF NOT EXISTS burgh_migrations (number bigint PRIMARY KEY)"}});
  std::int64_t number = run({{"SELECT coalesce(max(number), 0) FROM burgh_migrations"}}).at(0).at(0).at(0).integer;
  refuse_newer_schema(number);
  while (number < std::ssize(migrations())) {
    const Migration& next = migrations().at(number++);
    run(is_sqlite ? next.sqlite : next.postgres);
    run(next.both);
    run({{"INSERT INTO burgh_migrations VALUES ($1)", {number}}});
  }
  run({{"COMMIT"}});
}

}  // namespace burgh::server
