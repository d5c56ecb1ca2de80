#pragma once

// The little that differs between SQLite and PostgreSQL. Every call throws `StoreError`.

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/store/store_error.hpp"

namespace burgh::server {

/// Text is UTF-8 with no NUL. What a parameter points to must last until its statement has run.
using Parameter = std::variant<std::int64_t, double, std::string_view, std::span<const std::byte>>;

struct Statement {
  /// Only a literal will do, so that nobody's text can become SQL. Its parameters are `$1` and on.
  class Sql {
   public:
    consteval Sql(const char* literal) : text_(literal) {}  // NOLINT(*-explicit-*): it is written as a literal.
    [[nodiscard]] const char* text() const { return text_; }

   private:
    const char* text_;
  };

  Sql sql;
  std::vector<Parameter> parameters = {};
};

/// The member that fits the column's type is filled. NULL fills none.
struct Cell {
  std::int64_t integer = 0;
  double real = 0;
  std::string bytes;
};

using Table = std::vector<std::vector<Cell>>;

enum class Dialect : std::uint8_t { kSqlite, kPostgres };

/// How long a statement may wait for a lock. The database gives up on a silent holder sooner.
inline constexpr std::chrono::milliseconds kLockPatience{4000};
/// How long the database may be silent.
inline constexpr std::chrono::milliseconds kPatience{5000};

/// One connection, for one thread at a time.
class Database {
 public:
  Database() = default;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  virtual ~Database() = default;

  [[nodiscard]] virtual Dialect dialect() const = 0;
  /// Runs them in order, in one round trip, up to the first that fails.
  virtual std::vector<Table> run(const std::vector<Statement>& statements, std::chrono::milliseconds patience) = 0;
  /// Ends the transaction, if one is open. False if the connection is of no more use.
  virtual bool roll_back() noexcept = 0;
  /// The latest version that anyone has committed, or 0 if none was heard of in that time.
  virtual std::int64_t listen(std::chrono::milliseconds time) = 0;
};

/// `address` is a file or a postgres:// URL.
[[nodiscard]] std::unique_ptr<Database> open_database(const std::string& address);
[[nodiscard]] std::unique_ptr<Database> open_sqlite(const std::string& path);
[[nodiscard]] std::unique_ptr<Database> open_postgres(const std::string& url);

}  // namespace burgh::server
