#include "runtime/live/neighbours.hpp"

#include <bit>
#include <numeric>

namespace burgh::live {
namespace {

/// For the usual walker. A larger one sees further.
constexpr float kSightM = 2.5F;
constexpr Neighbours::Motion kNobody{{1e15F, 1e15F}};

}  // namespace

Neighbours::Neighbours(float radius_m)
    : radius_m_(radius_m),
      sight_m_(kSightM * std::max(1.0F, radius_m / Walker{}.radius_m)),
      rows_per_m_(1 / (2 * sight_m_)),
      columns_per_m_((kColumnsInSight - 1) * rows_per_m_) {}

void Neighbours::refile(const Bodies& bodies, std::span<const Intruder> intruders, TimeMs now_ms) {
  filed_ms_ = now_ms;
  widest_m_ = radius_m_;
  const std::size_t count = bodies.live.size() + intruders.size();
  mask_ = static_cast<std::uint32_t>(std::bit_ceil(3 * count + 256) - 1);
  starts_.assign(mask_ + 1 + kColumnsInSight, 0);
  entries_.assign(bodies.tracks.size(), kNone);

  cells_.clear();
  for (const std::uint32_t slot : bodies.live) {
    const Track& track = bodies.tracks[slot];
    cells_.push_back(cell(track.map, flat(track.at)));
  }
  for (const Intruder& intruder : intruders) cells_.push_back(cell(intruder.spot.map, flat(intruder.spot.at)));
  for (const std::uint32_t home : cells_) ++starts_[home];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

  const std::uint32_t repeated = starts_[kColumnsInSight - 2];
  motions_.reserve(2 * count + 3);
  details_.reserve(2 * count);
  motions_.resize(count + repeated + 3);
  details_.resize(count + repeated);
  std::fill(motions_.end() - 3, motions_.end(), kNobody);
  for (std::size_t i = 0; i < bodies.live.size(); ++i) {
    if (count > kMostCachedBodies && i + 16 < count) {
      prefetch(&starts_[cells_[i + 16]], 1);
      const std::uint32_t coming = starts_[cells_[i + 8]] - 1;
      prefetch(&motions_[coming], 1);
      prefetch(&details_[coming], 1);
    }
    const std::uint32_t slot = bodies.live[i];
    const std::uint32_t entry = entries_[slot] = --starts_[cells_[i]];
    motions_[entry] = motion_of(bodies.tracks[slot]);
    details_[entry] = detail_of(slot, bodies.tracks[slot]);
  }
  for (std::size_t i = 0; i < intruders.size(); ++i) {
    const auto& [spot, velocity_m_s, radius_m] = intruders[i];
    widest_m_ = std::max(widest_m_, radius_m);
    const std::uint32_t entry = --starts_[cells_[bodies.live.size() + i]];
    motions_[entry] = {flat(spot.at), velocity_m_s};
    details_[entry] = {spot.at.y, spot.map, kNone, {}, 2 * kCohorts};
    details_[entry].intent.steps = static_cast<std::uint8_t>(std::ceil(radius_m / Intent::kStepM - 0.01F));
  }
  for (std::uint32_t column = 0; column < kColumnsInSight; ++column) starts_[mask_ + 1 + column] += starts_[column];
  for (std::uint32_t entry = 0; entry < repeated; ++entry) repeat(entry);
}

void Neighbours::repeat(std::uint32_t entry) {
  motions_[starts_[mask_ + 1] + entry] = motions_[entry];
  details_[starts_[mask_ + 1] + entry] = details_[entry];
}

void Neighbours::drop(std::uint32_t slot) {
  if (entry_of(slot) == kNone) return;
  const std::uint32_t entry = std::exchange(entries_[slot], kNone);
  motions_[entry] = kNobody;
  if (entry < starts_[kColumnsInSight - 1]) repeat(entry);
}

}  // namespace burgh::live
