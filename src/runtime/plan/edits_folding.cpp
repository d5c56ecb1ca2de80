// Folding old deviations away, which changes the past and never the present.

#include <algorithm>
#include <array>

#include "runtime/core/hash.hpp"
#include "runtime/pack/leisure_records.hpp"
#include "runtime/plan/edits.hpp"
#include "runtime/plan/free/minded_facts.hpp"

namespace burgh {
namespace {

/// What ended more than this many settling times ago is dropped.
constexpr TimeMs kKeptSettles = 8;
constexpr std::size_t kMostPastChanges = 256;
/// One change says what a fact is, and the one before it what it was, which settled who is behind which door.
constexpr std::size_t kFewestPastChanges = 2;
constexpr std::ptrdiff_t kMostPastDeviations = 8;
/// Other people's gates may ask when she came and went, so more of those are kept.
constexpr std::ptrdiff_t kMostPastComings = 64;
constexpr std::size_t kSweptAtOnce = 2;

}  // namespace

void Edits::fold(Ref<Fact> fact, FactHistory& history, TimeMs now_ms) {
  const std::size_t past = history.count_until(now_ms);
  const std::size_t old = history.count_until(now_ms - kKeptSettles * plan_->settle_ms());
  std::size_t dropped = std::max(old - std::min(old, kFewestPastChanges), past - std::min(past, kMostPastChanges));
  const Pack& pack = plan_->tools().pack;
  if (minded_.empty()) minded_ = leisure::minded_facts(pack);
  if (minded_.at(fact.number)) {
    // What free people are doing now was chosen by the facts of the last minutes, however often those changed.
    const std::size_t forgotten = history.count_until(now_ms - pack.only<leisure::Customs>().memory_ms);
    dropped = std::min(dropped, forgotten - std::min<std::size_t>(forgotten, 1));
  }
  history.changes.erase(history.changes.begin(), history.changes.begin() + static_cast<std::ptrdiff_t>(dropped));
  history.folded += dropped;
}

void Edits::fold(const Viewed& key, TimeMs now_ms) {
  const Ref<Resident> resident = plan_->find(key.resident);
  const auto found = deviations().residents.find(key);
  if (!resident || found == deviations().residents.end()) return;
  const List& all = found->second;
  const TimeMs old_ms = now_ms - kKeptSettles * plan_->settle_ms();
  const std::ptrdiff_t past = std::ranges::upper_bound(all, now_ms, {}, &Deviation::from_ms) - all.begin();

  const auto is_kept = [&](std::ptrdiff_t i) {
    if (i >= past - 1) return true;
    const bool comes_or_goes = all[i].away != (i > 0 && all[i - 1].away);
    return all[i + 1].from_ms >= old_ms && i >= past - (comes_or_goes ? kMostPastComings : kMostPastDeviations);
  };
  std::ptrdiff_t first_dropped = 0;
  while (first_dropped < past && is_kept(first_dropped)) ++first_dropped;
  if (first_dropped < past) {
    List kept;
    kept.reserve(all.size());
    for (std::ptrdiff_t i = 0; i < std::ssize(all); ++i) {
      if (is_kept(i)) kept.push_back(all[i]);
    }
    store(resident, key, std::move(kept));
  }

  const Deviation& last = all.back();
  const bool lags = key.player.empty() && last.lag_at(now_ms) != 0;
  if (all.size() > 1 || last.order != Deviation::Order::kNone || lags ||
      std::max(last.from_ms, last.held_until_ms) >= old_ms) {
    return;
  }
  // It is still needed if it left her where she cannot get out.
  const Viewing viewing(*plan_, key.player);
  const bool was_touched = deviations().touched.residents.contains(key);
  const Spot with = plan_->leg(resident, now_ms).spot(now_ms);
  List only = all;
  store(resident, key, {});
  if (plan_->leg(resident, now_ms).spot(now_ms) == with) return;
  store(resident, key, std::move(only));
  if (!was_touched) deviations().touched.residents.erase(key);
}

void Edits::sweep(TimeMs now_ms) {
  fit_errands(now_ms);
  const auto& residents = deviations().residents;
  if (residents.empty() || plan_->roster().size() == 0) return;
  // The time picks where to begin, and not a cursor, so a world that has been saved and loaded folds the same lists.
  const auto first = Ref<Resident>::at(Random(0, 0, "sweep", now_ms).below(plan_->roster().size()));
  auto next = residents.lower_bound(key(first, {}));
  if (next == residents.end()) next = residents.begin();
  const auto last = std::find_if(next, residents.end(),
                                 [&](const auto& item) { return item.first.resident != next->first.resident; });
  const std::ptrdiff_t count = std::distance(next, last);
  const std::ptrdiff_t skipped = Random(0, 0, "sweep views", now_ms).below(count);
  // Folding may erase a list, so the keys are copied first.
  std::array<Viewed, kSweptAtOnce> keys;
  const std::ptrdiff_t swept = std::min(std::ssize(keys), count);
  for (std::ptrdiff_t i = 0; i < swept; ++i) keys.at(i) = std::next(next, (skipped + i) % count)->first;
  for (std::ptrdiff_t i = 0; i < swept; ++i) fold(keys.at(i), now_ms);
}

}  // namespace burgh
