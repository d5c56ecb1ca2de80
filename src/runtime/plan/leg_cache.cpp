#include "runtime/plan/leg_cache.hpp"

namespace burgh {
namespace {

/// About 250 MB. Past it, only a resident's current leg is kept.
constexpr std::size_t kMostLegs = 4'000'000;

}  // namespace

LegCache::Page& LegCache::page(Ref<Resident> resident) {
  const std::size_t number = resident.index() / kPageSize;
  if (number >= pages_.size()) pages_.resize(number + 1);
  if (!pages_[number]) pages_[number] = std::make_unique<Page>();
  return *pages_[number];
}

const Leg* LegCache::advance(Ref<Resident> resident, TimeMs time_ms) {
  Page& kept = page(resident);
  const Legs& stretch = kept.stretches[resident.index() % kPageSize];
  if (stretch.empty() || time_ms < stretch.front().start_ms || time_ms >= stretch.back().end_ms) return nullptr;
  return &(kept.current[resident.index() % kPageSize] = leg_at(stretch, time_ms));
}

const Leg& LegCache::keep(Ref<Resident> resident, TimeMs time_ms, const Legs& stretch) {
  Page& kept = page(resident);
  Legs& old = kept.stretches[resident.index() % kPageSize];
  kept_legs_ -= old.size();
  if (stretch.size() > 1 && kept_legs_ < kMostLegs) {
    old = stretch;
  } else {
    old = Legs();
  }
  kept_legs_ += old.size();
  return kept.current[resident.index() % kPageSize] = leg_at(stretch, time_ms);
}

void LegCache::forget(Ref<Resident> resident) {
  keep(resident, 0, {Leg{}});
}

}  // namespace burgh
