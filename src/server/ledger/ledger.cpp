#include "server/ledger/ledger.hpp"

#include <utility>

#include "runtime/core/hash.hpp"
#include "runtime/world/api_shell.hpp"

namespace burgh::server {
namespace {

constexpr std::chrono::seconds kBetweenStores{1};
constexpr std::size_t kManyWaiting = 4096;
constexpr std::size_t kMostWaiting = 65'536;
constexpr std::size_t kMostAskings = 16;
/// Past this many different lines in a day, the rest are counted without their words.
constexpr std::size_t kMostLinesADay = 10'000;

std::shared_ptr<const Pack> records_of(const TownPack& pack) {
  const std::shared_ptr<const LoadedPack> loaded = pack.handle().context->packs.find(pack.handle());
  return {loaded, &loaded->pack()};
}

}  // namespace

Ledger::Ledger(const TownPack& pack, const std::string& database, Complain complain)
    : store_(database), complain_(std::move(complain)), pack_(records_of(pack)), thread_([this] { work(); }) {}

Ledger::~Ledger() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  has_work_.notify_one();
  thread_.join();
}

void Ledger::use(const TownPack& pack) {
  std::shared_ptr<const Pack> records = records_of(pack);
  const std::lock_guard lock(mutex_);
  pack_.swap(records);
}

void Ledger::note(HeardLine line) {
  const std::lock_guard lock(mutex_);
  if (lines_.size() < kMostWaiting) lines_.push_back(std::move(line));
  if (lines_.size() == kManyWaiting) has_work_.notify_one();
}

void Ledger::ask(MissQuery query, OnReport on_report) {
  std::unique_lock lock(mutex_);
  if (askings_.size() >= kMostAskings) {
    lock.unlock();
    return on_report(nullptr);
  }
  askings_.push_back({std::move(query), std::move(on_report)});
  has_work_.notify_one();
}

void Ledger::count(const std::vector<HeardLine>& lines) {
  for (const HeardLine& line : lines) {
    for (Miss& miss : line.misses(today_)) {
      if (!miss.words.empty()) {
        std::uint64_t hash = hash_text(name_of(miss.kind));
        for (const std::string* part : {&miss.npc, &miss.place, &miss.words}) hash = combine(hash, hash_text(*part));
        if (seen_today_.size() < kMostLinesADay) seen_today_.insert(hash);
        if (!seen_today_.contains(hash)) miss.words.clear();
      }
      ++unstored_[std::move(miss)];
    }
  }
}

bool Ledger::attempt(const std::function<void()>& task) {
  // The connection may have been closed while it lay idle.
  for (int tries = is_failing_ ? 1 : 2;;) {
    const auto began = std::chrono::steady_clock::now();
    try {
      task();
      if (std::exchange(is_failing_, false)) complain_("");
      return true;
    } catch (const std::exception& error) {
      if (--tries > 0 && std::chrono::steady_clock::now() - began < kBetweenStores) continue;
      if (!std::exchange(is_failing_, true)) complain_(error.what());
      return false;
    }
  }
}

void Ledger::store(const Pack& pack) {
  const std::int64_t oldest = first_kept_day(pack, today_);
  unstored_.erase(unstored_.begin(), unstored_.lower_bound({oldest, MissKind::kUnknown}));
  if (unstored_.empty() && erased_before_ == oldest) return;
  attempt([&] {
    if (erased_before_ != oldest) store_.erase_before(oldest);
    erased_before_ = oldest;
    store_.add(unstored_);
    unstored_.clear();
  });
}

void Ledger::work() {
  for (bool is_last = false; !is_last;) {
    std::unique_lock lock(mutex_);
    has_work_.wait_for(lock, kBetweenStores,
                       [&] { return stopping_ || !askings_.empty() || lines_.size() >= kManyWaiting; });
    is_last = stopping_;
    const std::vector<HeardLine> lines = std::exchange(lines_, {});
    const std::vector<Asking> askings = std::exchange(askings_, {});
    const std::shared_ptr<const Pack> pack = pack_;
    lock.unlock();

    if (const std::int64_t day = ledger_today(); std::exchange(today_, day) != day) seen_today_.clear();
    count(lines);
    store(*pack);
    for (const Asking& asking : askings) {
      MissReport report;
      const bool is_made = unstored_.empty() && attempt([&] { report = make_report(store_, *pack, asking.query); });
      asking.on_report(is_made ? &report : nullptr);
    }
  }
}

}  // namespace burgh::server
