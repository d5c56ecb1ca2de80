#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdlib>
#include <unordered_map>

#include <libpq-fe.h>
#include <poll.h>

#include "server/store/database.hpp"

namespace burgh::server {
namespace {

using PgResult = std::unique_ptr<PGresult, void (*)(PGresult*)>;

constexpr Oid kBytea = 17;
constexpr Oid kInt8 = 20;
constexpr Oid kText = 25;
constexpr Oid kFloat8 = 701;
constexpr std::size_t kMostParameters = 8;

/// libpq's messages quote a URL that it cannot read, and the host and port of one that it can. A password with a bare
/// `@` or `/` in it would end up in those.
void check_url(const std::string& url) {
  const std::string_view rest = std::string_view(url).substr(url.find("://") + 3);
  const std::size_t at = rest.rfind('@');
  bool sound = at == std::string_view::npos || rest.find_first_of("@/?") == at;
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(PQconninfoParse(url.c_str(), nullptr),
                                                                               PQconninfoFree);
  for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
    if (option->val == nullptr || std::string_view(option->keyword) != "port") continue;
    sound &= std::string_view(option->val).find_first_not_of("0123456789,") == std::string_view::npos;
  }
  if (sound && options) return;
  throw StoreError(
      "the database's URL is not like postgres://USER:PASSWORD@HOST:PORT/NAME; in a user or a password, write @ as "
      "%40, / as %2F, ? as %3F and % as %25");
}

/// Parameters in PostgreSQL's binary form.
struct Bound {
  explicit Bound(const std::vector<Parameter>& parameters) : count(static_cast<int>(parameters.size())) {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      std::visit([&](auto value) { set(i, value); }, parameters[i]);
    }
  }
  Bound(const Bound&) = delete;
  Bound& operator=(const Bound&) = delete;

  void set(std::size_t i, Oid type, const void* data, std::size_t size) {
    types.at(i) = type;
    values[i] = size == 0 ? "" : static_cast<const char*>(data);
    sizes[i] = static_cast<int>(size);
    formats[i] = 1;
  }
  void set_word(std::size_t i, Oid type, std::uint64_t word) {
    words.at(i) = __builtin_bswap64(word);
    set(i, type, &words[i], sizeof word);
  }
  void set(std::size_t i, std::int64_t value) { set_word(i, kInt8, static_cast<std::uint64_t>(value)); }
  void set(std::size_t i, double value) { set_word(i, kFloat8, std::bit_cast<std::uint64_t>(value)); }
  void set(std::size_t i, std::string_view text) { set(i, kText, text.data(), text.size()); }
  void set(std::size_t i, std::span<const std::byte> bytes) { set(i, kBytea, bytes.data(), bytes.size()); }

  int count;
  std::array<Oid, kMostParameters> types{};
  std::array<const char*, kMostParameters> values{};
  std::array<int, kMostParameters> sizes{};
  std::array<int, kMostParameters> formats{};
  std::array<std::uint64_t, kMostParameters> words{};
};

Table table_of(const PGresult* result) {
  Table table(PQntuples(result), std::vector<Cell>(PQnfields(result)));
  for (int row = 0; row < PQntuples(result); ++row) {
    for (int column = 0; column < PQnfields(result); ++column) {
      const std::string_view bytes(PQgetvalue(result, row, column), PQgetlength(result, row, column));
      const Oid type = PQftype(result, column);
      Cell& cell = table[row][column];
      if (type != kInt8 && type != kFloat8) {
        cell.bytes = bytes;
        continue;
      }
      std::uint64_t word = 0;
      for (const char byte : bytes) word = word << 8U | static_cast<unsigned char>(byte);
      cell =
          type == kInt8 ? Cell{.integer = static_cast<std::int64_t>(word)} : Cell{.real = std::bit_cast<double>(word)};
    }
  }
  return table;
}

class Postgres final : public Database {
 public:
  explicit Postgres(const std::string& url) {
    check_url(url);
    // The URL overrides what comes before it. Of several hosts, libpq would else settle for a standby.
    const std::vector<std::pair<const char*, const char*>> settings{{"connect_timeout", "4"},
                                                                    {"keepalives_idle", "5"},
                                                                    {"keepalives_interval", "2"},
                                                                    {"keepalives_count", "3"},
                                                                    {"target_session_attrs", "primary"},
                                                                    {"application_name", "burgh"},
                                                                    {"dbname", url.c_str()},
                                                                    {"client_encoding", "UTF8"},
                                                                    {nullptr, nullptr}};
    std::vector<const char*> names;
    std::vector<const char*> values;
    for (const auto& [name, value] : settings) {
      names.push_back(name);
      values.push_back(value);
    }
    connection_.reset(PQconnectdbParams(names.data(), values.data(), 1));
    expect(PQstatus(connection()) == CONNECTION_OK);
    PQsetNoticeProcessor(
        connection(), [](void*, const char*) {}, nullptr);
    const char* stated = PQparameterStatus(connection(), "server_encoding");
    const std::string encoding = stated == nullptr ? "unknown" : stated;
    if (encoding != "UTF8" && encoding != "SQL_ASCII") {
      throw StoreError("PostgreSQL: the database's encoding is " + encoding + ", and players' ids need UTF8");
    }
    expect(PQsetnonblocking(connection(), 1) == 0 && PQenterPipelineMode(connection()) == 1);
    // A replica that freezes while it holds the lock loses it before the others give up. libpq's keepalives are for
    // this end alone, and the other would keep the sessions of a machine that has gone for two hours.
    run({{"SET idle_in_transaction_session_timeout = 3000"},
         {"SET tcp_keepalives_idle = 10"},
         {"SET tcp_keepalives_interval = 5"},
         {"SET tcp_keepalives_count = 3"},
         {"SELECT set_config('lock_timeout', CAST($1 AS text), false)", {std::int64_t{kLockPatience.count()}}},
         {"SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"}},
        kPatience);
  }

  [[nodiscard]] Dialect dialect() const override { return Dialect::kPostgres; }

  std::vector<Table> run(const std::vector<Statement>& statements, std::chrono::milliseconds patience) override {
    in_step_ = false;
    std::vector<const char*> prepares;  // For each result to come, the SQL that it prepares, or null.
    for (const Statement& statement : statements) send(statement, prepares);
    expect(PQpipelineSync(connection()) == 1);

    std::vector<Table> tables;
    std::string fault;
    for (const char* prepared : prepares) {
      const PgResult result = next_result(patience);
      const ExecStatusType status = PQresultStatus(result.get());
      const bool ran = status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK;
      if (ran && prepared == nullptr) tables.push_back(table_of(result.get()));
      if (!ran && prepared != nullptr) names_.erase(prepared);
      if (!ran && fault.empty()) {
        // The other fields can quote a row.
        const char* primary = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
        expect(primary != nullptr);
        fault = primary;
      }
      expect(next_result(patience) == nullptr);
    }
    expect(PQresultStatus(next_result(patience).get()) == PGRES_PIPELINE_SYNC);
    in_step_ = true;
    if (!fault.empty()) throw StoreError("PostgreSQL: " + fault);
    return tables;
  }

  bool roll_back() noexcept override {
    try {
      if (in_step_ && PQtransactionStatus(connection()) != PQTRANS_IDLE) run({{"ROLLBACK"}}, kPatience);
      return in_step_;
    } catch (const std::exception&) {
      return false;
    }
  }

  std::int64_t listen(std::chrono::milliseconds time) override {
    if (!listening_) {
      run({{"LISTEN burgh"}}, kPatience);
      listening_ = true;
      return run({{"SELECT coalesce(max(version), 0) FROM burgh_head"}}, kPatience).at(0).at(0).at(0).integer;
    }
    if (const std::int64_t version = take_notices()) return version;
    if (wait(POLLIN, time)) expect(PQconsumeInput(connection()) == 1);
    return take_notices();
  }

 private:
  [[nodiscard]] PGconn* connection() const { return connection_.get(); }

  void expect(bool sound) const {
    if (sound) return;
    const std::string_view message = PQerrorMessage(connection());
    throw StoreError("PostgreSQL: " + std::string(message.substr(0, message.find('\n'))));
  }

  void send(const Statement& statement, std::vector<const char*>& prepares) {
    const Bound bound(statement.parameters);
    const auto [named, is_new] = names_.try_emplace(statement.sql.text());
    if (is_new) {
      named->second = "s" + std::to_string(++name_count_);
      expect(PQsendPrepare(connection(), named->second.c_str(), named->first, bound.count, bound.types.data()) == 1);
      prepares.push_back(named->first);
    }
    expect(PQsendQueryPrepared(connection(), named->second.c_str(), bound.count, bound.values.data(),
                               bound.sizes.data(), bound.formats.data(), 1) == 1);
    prepares.push_back(nullptr);
  }

  /// False if the time ran out.
  [[nodiscard]] bool wait(int events, std::chrono::milliseconds time) const {
    pollfd socket{PQsocket(connection()), static_cast<short>(events), 0};
    expect(socket.fd >= 0);
    int ready = 0;
    while ((ready = poll(&socket, 1, static_cast<int>(time.count()))) < 0 && errno == EINTR) {
    }
    return ready > 0;
  }

  PgResult next_result(std::chrono::milliseconds patience) {
    while (PQisBusy(connection()) != 0) {
      const int unsent = PQflush(connection());
      expect(unsent >= 0);
      // Sending may have read the answer.
      if (PQisBusy(connection()) == 0) break;
      if (!wait(unsent != 0 ? POLLIN | POLLOUT : POLLIN, patience)) throw StoreError("PostgreSQL does not answer");
      expect(PQconsumeInput(connection()) == 1);
    }
    return {PQgetResult(connection()), PQclear};
  }

  std::int64_t take_notices() {
    std::int64_t version = 0;
    while (PGnotify* notice = PQnotifies(connection())) {
      version = std::max<std::int64_t>(version, std::strtoll(notice->extra, nullptr, 10));
      PQfreemem(notice);
    }
    return version;
  }

  std::unique_ptr<PGconn, void (*)(PGconn*)> connection_{nullptr, PQfinish};
  std::unordered_map<const char*, std::string> names_;
  std::uint64_t name_count_ = 0;
  bool in_step_ = true;  ///< No result is outstanding.
  bool listening_ = false;
};

}  // namespace

std::unique_ptr<Database> open_postgres(const std::string& url) {
  return std::make_unique<Postgres>(url);
}

}  // namespace burgh::server
