#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <unordered_set>
#include <vector>

#include "server/ledger/heard_line.hpp"
#include "server/ledger/report.hpp"

namespace burgh::server {

/// Counts lines on a thread of its own, and stores the counts once a second. Any thread may call it, and no call waits
/// for the database.
class Ledger {
 public:
  /// Told when the database first fails, and with no message when it works again.
  using Complain = std::function<void(std::string_view message)>;
  /// Null when the database cannot be read. It is called on any thread.
  using OnReport = std::function<void(const MissReport*)>;

  Ledger(const TownPack& pack, const std::string& database, Complain complain);
  Ledger(const Ledger&) = delete;
  Ledger& operator=(const Ledger&) = delete;
  /// Stores what is left.
  ~Ledger();

  void use(const TownPack& pack);
  /// It is dropped if too many are waiting.
  void note(HeardLine line);
  /// The report has all that this ledger has been told.
  void ask(MissQuery query, OnReport on_report);

 private:
  struct Asking {
    MissQuery query;
    OnReport on_report;
  };

  void work();
  void count(const std::vector<HeardLine>& lines);
  void store(const Pack& pack);
  /// False if the database failed twice.
  bool attempt(const std::function<void()>& task);

  // The thread's own.
  LedgerStore store_;
  Complain complain_;
  MissCounts unstored_;
  std::int64_t today_ = 0;
  std::unordered_set<std::uint64_t> seen_today_;
  std::int64_t erased_before_ = 0;
  bool is_failing_ = false;

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::shared_ptr<const Pack> pack_;
  std::vector<HeardLine> lines_;
  std::vector<Asking> askings_;
  bool stopping_ = false;

  std::thread thread_;
};

}  // namespace burgh::server
