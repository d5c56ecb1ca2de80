#include <csignal>
#include <thread>
#include <unordered_map>

#include <sqlite3.h>

#include "server/store/database.hpp"

namespace burgh::server {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// SQLite's own figure.
constexpr int kPagesBeforeCheckpoint = 1000;

class Sqlite final : public Database {
 public:
  explicit Sqlite(std::string path) : path_(std::move(path)) {
    // A limit on the size of files is then a full disk, and not the end of the process.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(path_.c_str(), &opened,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    expect(code, SQLITE_OK);
    execute({"PRAGMA journal_mode = WAL"});
    execute({"PRAGMA synchronous = FULL"});
    // The log grows while a backup reads, and would never shrink again.
    execute({"PRAGMA journal_size_limit = 8388608"});
    // This takes the place of automatic checkpoints.
    sqlite3_wal_hook(handle_.get(), note_log_size, &log_pages_);
  }

  [[nodiscard]] Dialect dialect() const override { return Dialect::kSqlite; }

  std::vector<Table> run(const std::vector<Statement>& statements, milliseconds patience) override {
    std::vector<Table> tables;
    tables.reserve(statements.size());
    for (const Statement& statement : statements) {
      tables.push_back(execute(statement, patience - (kPatience - kLockPatience)));
    }
    if (log_pages_ >= kPagesBeforeCheckpoint && sqlite3_get_autocommit(handle_.get()) != 0) checkpoint();
    return tables;
  }

  bool roll_back() noexcept override {
    return sqlite3_get_autocommit(handle_.get()) != 0 ||
           sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr) == SQLITE_OK;
  }

  /// SQLite tells nobody of a commit, so a second server on the same file has to look.
  std::int64_t listen(milliseconds time) override {
    std::this_thread::sleep_for(time);
    return execute({"SELECT coalesce(max(version), 0) FROM burgh_head"}).at(0).at(0).integer;
  }

 private:
  void expect(int code, int wanted) const {
    if (code != wanted) throw StoreError(path_ + ": " + sqlite3_errmsg(handle_.get()));
  }

  static int note_log_size(void* log_pages, sqlite3* /*handle*/, const char* /*name*/, int pages) {
    *static_cast<int*>(log_pages) = pages;
    return SQLITE_OK;
  }

  /// Before SQLite 3.51.3, a checkpoint that overlaps another connection's write can lose commits: its "WAL-reset bug".
  /// So this connection keeps writers out while a second one makes it. If that fails, the next commit tries again.
  void checkpoint() noexcept {
    log_pages_ = 0;
    if (sqlite3_exec(handle_.get(), "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) != SQLITE_OK) return;
    sqlite3* second = nullptr;
    if (sqlite3_open_v2(path_.c_str(), &second, SQLITE_OPEN_READWRITE, nullptr) == SQLITE_OK) {
      sqlite3_exec(second, "PRAGMA wal_checkpoint(PASSIVE)", nullptr, nullptr, nullptr);
    }
    sqlite3_close(second);
    roll_back();
  }

  /// SQLite's own waiting does not cover every lock, and naps for too long to get one from a busy neighbour.
  template <class Attempt>
  static int until_unlocked(milliseconds patience, Attempt attempt) {
    int code = attempt();
    for (const auto deadline = steady_clock::now() + patience; code == SQLITE_BUSY && steady_clock::now() < deadline;) {
      std::this_thread::sleep_for(std::chrono::microseconds(300));
      code = attempt();
    }
    return code;
  }

  sqlite3_stmt* prepared(const char* sql, milliseconds patience) {
    auto& kept = statements_[sql];
    if (kept) return kept.get();
    sqlite3_stmt* made = nullptr;
    expect(until_unlocked(patience, [&] { return sqlite3_prepare_v2(handle_.get(), sql, -1, &made, nullptr); }),
           SQLITE_OK);
    kept.reset(made);
    return made;
  }

  static int bind(sqlite3_stmt* statement, int index, const Parameter& parameter) {
    if (const auto* integer = std::get_if<std::int64_t>(&parameter)) {
      return sqlite3_bind_int64(statement, index, *integer);
    }
    if (const auto* real = std::get_if<double>(&parameter)) return sqlite3_bind_double(statement, index, *real);
    // A null pointer would be NULL.
    if (const auto* text = std::get_if<std::string_view>(&parameter)) {
      return sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(), text->size(), SQLITE_STATIC,
                                 SQLITE_UTF8);
    }
    const auto bytes = std::get<std::span<const std::byte>>(parameter);
    return bytes.empty() ? sqlite3_bind_zeroblob(statement, index, 0)
                         : sqlite3_bind_blob64(statement, index, bytes.data(), bytes.size(), SQLITE_STATIC);
  }

  static Cell read_cell(sqlite3_stmt* statement, int column) {
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_INTEGER) return {.integer = sqlite3_column_int64(statement, column)};
    if (type == SQLITE_FLOAT) return {.real = sqlite3_column_double(statement, column)};
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement, column));
    return size == 0 ? Cell() : Cell{.bytes = {bytes, size}};
  }

  Table execute(const Statement& given, milliseconds patience = kLockPatience) {
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> running(prepared(given.sql.text(), patience),
                                                                        sqlite3_reset);
    sqlite3_stmt* statement = running.get();
    for (int index = 1; index <= sqlite3_bind_parameter_count(statement); ++index) {
      const auto number = static_cast<std::size_t>(sqlite3_bind_parameter_name(statement, index)[1] - '1');
      expect(bind(statement, index, given.parameters.at(number)), SQLITE_OK);
    }
    Table table;
    int code = until_unlocked(patience, [&] {
      sqlite3_reset(statement);
      return sqlite3_step(statement);
    });
    for (; code == SQLITE_ROW; code = sqlite3_step(statement)) {
      std::vector<Cell>& cells = table.emplace_back(sqlite3_column_count(statement));
      for (int column = 0; Cell & cell : cells) cell = read_cell(statement, column++);
    }
    expect(code, SQLITE_DONE);
    return table;
  }

  struct Closer {
    void operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
  };

  std::string path_;
  int log_pages_ = 0;
  std::unique_ptr<sqlite3, Closer> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

}  // namespace

std::unique_ptr<Database> open_sqlite(const std::string& path) {
  return std::make_unique<Sqlite>(path);
}

}  // namespace burgh::server
