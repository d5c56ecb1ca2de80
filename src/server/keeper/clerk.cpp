#include "server/keeper/clerk.hpp"

#include <algorithm>
#include <set>

namespace burgh::server {
namespace {

/// Replicas' clocks differ a little. Up to this much is made up for, so that a goodbye never precedes its greeting.
constexpr std::int64_t kMostSkewMs = 2000;

}  // namespace

Clerk::Clerk(const TownPack& pack, const KeeperOptions& options, Views& views)
    : options_(options),
      views_(views),
      store_(options.database),
      books_(pack),
      packs_(pack, options.packs_wait),
      feed_(std::make_shared<Feed>(pack)) {
  catch_up(Store::Purpose::kRead);
  store_.end();
  // A server may be started with its clock set back.
  latest_ms_ = -BURGH_TIME_LIMIT_MS;
}

void Clerk::report(bool is_fault, std::string_view event, std::string_view message) const {
  if (options_.report) options_.report(is_fault, event, message);
}

void Clerk::note_health(const char* fault, bool& ok) {
  const bool was_ok = reads_ok_ && writes_ok_;
  ok = fault == nullptr;
  if (was_ok && !ok) report(true, "store_failed", fault);
  if (!was_ok && reads_ok_ && writes_ok_) report(false, "store_recovered", "the database works again");
}

void Clerk::catch_up(Store::Purpose purpose) {
  const std::int64_t version = store_.version();
  const StoreNews news = store_.begin(purpose);
  if (store_.version() != version) latest_ms_ = news.time_ms;
  Bulletin bulletin;
  try {
    bulletin.rows = books_.take_in(news);
  } catch (const Exception& unreadable) {
    store_.distrust();
    throw StoreError(std::string("the database holds what this release cannot use: ") + unreadable.what());
  }
  if (news.whole) views_.forget_all();
  for (const std::string& player : news.players) views_.forget(player);
  for (const Row& row : news.rows) {
    if (!row.player.empty()) bulletin.overrides.push_back(row);
  }
  feed_->publish(std::move(bulletin));
  packs_.read_order(books_.town());
}

void Clerk::load_players(std::span<Errand> errands) {
  std::set<std::string> missing;
  for (const Errand& errand : errands) {
    if (!errand.job.player.empty() && !books_.is_loaded(errand.job.player)) missing.insert(errand.job.player);
  }
  const std::vector<std::string> players(missing.begin(), missing.end());
  std::vector<Rows> rows = store_.read_players(players);
  for (std::size_t i = 0; i < players.size(); ++i) {
    try {
      books_.load(players[i], std::move(rows[i]));
    } catch (const Exception& unreadable) {
      // It stops this player alone. The message names the player, so it goes to the caller and not to the log.
      report(true, "player_unreadable", "a player's rows are damaged, or from a newer release");
      for (Errand& errand : errands) {
        if (errand.job.player == players[i]) errand.fault = std::make_exception_ptr(StoreError(unreadable.what()));
      }
    }
  }
}

void Clerk::load_receipts(std::span<const Errand> errands) {
  std::vector<ReceiptKey> keys;
  for (const Errand& errand : errands) {
    if (const std::optional<OnlyOnce>& once = errand.job.once) keys.emplace_back(once->player, once->id);
  }
  new_receipts_.clear();
  stored_receipts_ = store_.read_receipts(keys);
}

std::int64_t Clerk::group_time() const {
  const std::int64_t now_ms = options_.now_ms();
  return latest_ms_ - now_ms <= kMostSkewMs ? std::max(now_ms, latest_ms_) : now_ms;
}

void Clerk::write(const Job& job, std::int64_t now_ms) {
  if (!books_.write(job, now_ms)) return;
  for (Receipts* receipts : {&stored_receipts_, &new_receipts_}) {
    std::erase_if(*receipts, [&](const auto& receipt) { return receipt.first.first == job.player; });
  }
}

void Clerk::write_once(const Job& job, const OnlyOnce& once, std::int64_t now_ms) {
  const ReceiptKey key{once.player, once.id};
  for (const Receipts* receipts : {&stored_receipts_, &new_receipts_}) {
    if (const auto found = receipts->find(key); found != receipts->end()) return once.repeat(found->second);
  }
  std::exception_ptr fault;
  try {
    write(job, now_ms);
  } catch (...) {
    fault = std::current_exception();
  }
  if (Bytes receipt = once.conclude(fault); !receipt.empty()) new_receipts_[key] = std::move(receipt);
}

void Clerk::run_jobs(std::span<Errand> errands, Store::Purpose purpose, std::int64_t now_ms) {
  for (Errand& errand : errands) {
    if (errand.fault) continue;
    if (errand.on_view) {
      views_.keep(std::make_shared<const PlayerView>(books_.view_of(errand.job.player)));
      continue;
    }
    ++counts_.jobs;
    if (purpose == Store::Purpose::kWrite) books_.gather();
    try {
      if (const Job& job = errand.job; purpose == Store::Purpose::kRead) {
        books_.read(job, now_ms);
      } else {
        job.once ? write_once(job, *job.once, now_ms) : write(job, now_ms);
      }
    } catch (...) {
      errand.fault = std::current_exception();
    }
  }
}

void Clerk::commit(std::int64_t now_ms, bool probes) {
  Rows changes = books_.changes();
  // An empty commit finds out whether a disk that was full has room again.
  if (changes.empty() && new_receipts_.empty() && !(probes && !writes_ok_)) return books_.keep_group();
  store_.commit(changes, new_receipts_, now_ms);
  books_.keep_group();
  latest_ms_ = now_ms;
  ++counts_.commits;
  note_health(nullptr, writes_ok_);

  Bulletin bulletin;
  std::set<std::string> seen_anew;
  for (Row& row : changes) {
    if (row.player.empty()) {
      bulletin.rows.push_back(std::move(row));
      continue;
    }
    const Views::View view = views_.find(row.player);
    const bool erased = row.change == Row::Change::kErasePlayer;
    const bool meets = view && row.kind() == "met" && !view->has_met(row.name());
    if (view && (erased || meets || is_override(row) || row.key == kLanguageKey)) seen_anew.insert(row.player);
    if (view && erased)
      bulletin.overrides.insert(bulletin.overrides.end(), view->overrides.begin(), view->overrides.end());
    if (is_override(row)) bulletin.overrides.push_back(std::move(row));
  }
  for (const std::string& player : seen_anew) views_.keep(std::make_shared<const PlayerView>(books_.view_of(player)));
  feed_->publish(std::move(bulletin));
  packs_.read_order(books_.town());
}

void Clerk::run(std::span<Errand> errands, Store::Purpose purpose) {
  const bool writes = purpose == Store::Purpose::kWrite;
  try {
    catch_up(purpose);
    note_health(nullptr, reads_ok_);
    load_players(errands);
    load_receipts(errands);
    const std::int64_t now_ms = group_time();
    tend_packs(now_ms);
    run_jobs(errands, purpose, now_ms);
    if (writes) commit(now_ms, errands.empty());
    store_.end();
  } catch (const StoreError& error) {
    store_.end();
    books_.undo_group();
    ++counts_.store_errors;
    note_health(error.what(), writes && store_.connected() ? writes_ok_ : reads_ok_);
    // Even a refusal may rest on what has just been undone.
    for (Errand& errand : errands) errand.fault = std::current_exception();
  }
  books_.trim();
  for (const burgh_event& event : books_.world().take_events()) {
    std::string message;
    for (const burgh_field& field : std::span(event.fields, event.field_count)) {
      if (field.text == nullptr || std::string_view(field.name) == "player") continue;
      message.append(message.empty() ? "" : ": ").append(field.text);
    }
    report(true, event.type, message);
  }
}

void Clerk::tend_packs(std::int64_t now_ms) {
  if (const std::optional<TimedPack> next = packs_.planned(); next && now_ms >= next->from_ms) {
    books_.world().replace_pack(next->pack);
    packs_.advance();
    views_.forget_all();
  }
  if (packs_.take_replanned()) feed_->publish({.pack = packs_.current(), .planned = packs_.planned()});
}

KeeperStatus Clerk::status() const {
  KeeperStatus status = counts_;
  status.store_ok = reads_ok_ && writes_ok_;
  status.loaded_players = books_.loaded_count();
  packs_.describe(status);
  return status;
}

}  // namespace burgh::server
