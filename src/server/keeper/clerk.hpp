#pragma once

#include <span>
#include <vector>

#include "server/keeper/books.hpp"
#include "server/keeper/packs.hpp"
#include "server/keeper/views.hpp"

namespace burgh::server {

/// A job on its way through a group.
struct Errand {
  Job job;
  std::exception_ptr fault;
  /// For one that only fetches a view, in place of `job.run` and `job.done`.
  ViewCallback on_view;
  std::chrono::steady_clock::time_point queued = std::chrono::steady_clock::now();
};

/// All that the keeper does with the world and the store. It is for one thread.
class Clerk {
 public:
  /// Throws `StoreError`.
  Clerk(const TownPack& pack, const KeeperOptions& options, Views& views);

  /// Runs a group in one transaction, which also takes in other replicas' changes, and fills in the faults.
  void run(std::span<Errand> errands, Store::Purpose purpose);
  /// What an idle keeper's look at the database is for.
  [[nodiscard]] Store::Purpose idle_purpose() const {
    return writes_ok_ ? Store::Purpose::kRead : Store::Purpose::kWrite;
  }
  /// Changes pack if it is time, and tells the mirrors what lies ahead.
  void tend_packs(std::int64_t now_ms);

  [[nodiscard]] Packs& packs() { return packs_; }
  [[nodiscard]] const std::shared_ptr<Feed>& feed() const { return feed_; }
  [[nodiscard]] const Store& store() const { return store_; }
  [[nodiscard]] KeeperStatus status() const;

 private:
  void catch_up(Store::Purpose purpose);
  void load_players(std::span<Errand> errands);
  void load_receipts(std::span<const Errand> errands);
  void write(const Job& job, std::int64_t now_ms);
  void write_once(const Job& job, const OnlyOnce& once, std::int64_t now_ms);
  void run_jobs(std::span<Errand> errands, Store::Purpose purpose, std::int64_t now_ms);
  void commit(std::int64_t now_ms, bool probes);
  [[nodiscard]] std::int64_t group_time() const;
  void note_health(const char* fault, bool& ok);
  void report(bool is_fault, std::string_view event, std::string_view message) const;

  const KeeperOptions& options_;
  Views& views_;
  Store store_;
  Books books_;
  Receipts stored_receipts_;  ///< Those that the group's jobs ask after.
  Receipts new_receipts_;
  Packs packs_;
  std::shared_ptr<Feed> feed_;
  KeeperStatus counts_;
  std::int64_t latest_ms_ = -BURGH_TIME_LIMIT_MS;  ///< Of the last commit seen since the start.
  bool reads_ok_ = true;
  bool writes_ok_ = true;
};

}  // namespace burgh::server
