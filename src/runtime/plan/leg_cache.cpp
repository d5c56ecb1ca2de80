#include "runtime/plan/leg_cache.hpp"

#include <algorithm>
#include <utility>

#include "runtime/core/prefetch.hpp"

namespace burgh {
namespace {

/// Of the next page. The processor fetches the rest of it unasked.
constexpr std::size_t kPrefetchedBytes = 1024;
constexpr std::size_t kChunksToASlab = 256;
/// About 370 MB. Past it, a stretch is cut short, or only a resident's current leg is kept.
constexpr std::size_t kMostSlabs = 4'000;

}  // namespace

LegCache::Page& LegCache::page(Ref<Resident> resident) {
  const std::size_t number = resident.index() / kPageSize;
  if (number >= pages_.size()) pages_.resize(number + 1);
  if (!pages_[number]) pages_[number] = std::make_unique<Page>();
  return *pages_[number];
}

LegCache::Chunk* LegCache::take_chunk() {
  if (spare_ != nullptr) return std::exchange(spare_, std::exchange(spare_->next, nullptr));
  if (slabs_.empty() || slabs_.back().size() == kChunksToASlab) {
    if (slabs_.size() == kMostSlabs) return nullptr;
    std::vector<Chunk> slab;
    slab.reserve(kChunksToASlab);
    slabs_.push_back(std::move(slab));
  }
  return &slabs_.back().emplace_back();
}

void LegCache::release(Stretch& stretch) {
  for (Chunk* chunk = std::exchange(stretch, {}).first; chunk != nullptr;) {
    Chunk* const next = std::exchange(chunk->next, spare_);
    spare_ = std::exchange(chunk, next);
  }
}

std::span<const Leg> LegCache::last_given(Ref<Resident> first, std::size_t most) {
  const std::size_t position = first.index() % kPageSize;
  const std::size_t next = first.index() / kPageSize + 1;
  if (most > kPageSize && next < pages_.size() && pages_[next]) prefetch(pages_[next].get(), kPrefetchedBytes);
  return std::span(page(first).current).subspan(position, std::min(most, kPageSize - position));
}

const Leg* LegCache::advance(Ref<Resident> resident, TimeMs time_ms) {
  Page& kept = page(resident);
  Stretch& stretch = kept.stretches[resident.index() % kPageSize];
  if (stretch.first == nullptr || time_ms < stretch.first->legs[0].start_ms) return nullptr;
  const bool goes_on = stretch.latest != nullptr && time_ms >= stretch.latest->legs[0].start_ms;
  for (const Chunk* chunk = goes_on ? stretch.latest : stretch.first; chunk != nullptr; chunk = chunk->next) {
    for (const Leg& leg : chunk->legs) {
      if (time_ms >= leg.end_ms) continue;
      stretch.latest = chunk;
      return &(kept.current[resident.index() % kPageSize] = leg);
    }
  }
  return nullptr;
}

const Leg& LegCache::keep(Ref<Resident> resident, TimeMs time_ms, const Legs& stretch) {
  Page& kept = page(resident);
  Stretch& chain = kept.stretches[resident.index() % kPageSize];
  release(chain);
  Chunk** end = &chain.first;
  for (std::size_t done = 0; done < stretch.size() && stretch.size() > 1; end = &(*end)->next) {
    *end = take_chunk();
    if (*end == nullptr) break;
    for (Leg& leg : (*end)->legs) leg = stretch[std::min(done++, stretch.size() - 1)];
  }
  return kept.current[resident.index() % kPageSize] = leg_at(stretch, time_ms);
}

void LegCache::forget(Ref<Resident> resident) {
  Page& kept = page(resident);
  release(kept.stretches[resident.index() % kPageSize]);
  kept.current[resident.index() % kPageSize] = {};
}

}  // namespace burgh
