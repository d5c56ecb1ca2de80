#include "runtime/plan/lookout/lookout.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/core/hash.hpp"
#include "runtime/core/prefetch.hpp"
#include "runtime/core/sort_unique.hpp"
#include "runtime/plan/exposure.hpp"

namespace burgh {
namespace {

constexpr TimeMs kTrackedStretchMs = 30'000;
constexpr float kLookoutCellM = 256;
constexpr std::size_t kMostPrefetched = 64;
constexpr std::int64_t kMostCellsOfATrack = 64;
/// Past this many stretches and cells beyond those of the loose, all are dropped.
constexpr std::size_t kMostSpareStretches = 250'000;
/// A deviation has no effect on where she can be after this many of the town's settling times.
constexpr TimeMs kSettlesToForget = 4;

std::int32_t lookout_cell(float metres) {
  return static_cast<std::int32_t>(std::floor(metres / kLookoutCellM));
}

}  // namespace

std::size_t Lookout::KeyHash::operator()(const Key& key) const noexcept {
  return mix(static_cast<std::uint64_t>(key[0]) * 0x9e3779b97f4a7c15U + (static_cast<std::uint64_t>(key[1]) << 32U) +
             static_cast<std::uint32_t>(key[2]));
}

template <class Visit>
void Lookout::for_each_cell(const Track& track, Visit visit) {
  const auto map = static_cast<std::int32_t>(track.points.front().spot.map.number);
  const std::int32_t west = lookout_cell(track.min.x);
  const std::int32_t east = lookout_cell(track.max.x);
  const std::int32_t north = lookout_cell(track.min.z);
  const std::int32_t south = lookout_cell(track.max.z);
  if (std::int64_t{east - west + 1} * (south - north + 1) > kMostCellsOfATrack) return visit(wide_);
  for (std::int32_t column = west; column <= east; ++column) {
    for (std::int32_t row = north; row <= south; ++row) visit(cells_[{map, column, row}]);
  }
}

void Lookout::unfile(Ref<Resident> resident) {
  if (!stretches_[resident.index()]) return;
  std::vector<Track>& tracks = stretches_[resident.index()]->tracks;
  for (const Track& track : tracks) {
    for_each_cell(track, [&](Cell& cell) {
      *std::ranges::find(cell.filed, &track, &Filed::track) = cell.filed.back();
      cell.filed.pop_back();
    });
  }
  tracks.clear();
}

bool Lookout::is_loose(Ref<Resident> resident, TimeMs time_ms) const {
  if (resident.index() >= plan_->roster().natives()) return true;
  if (Exposure(plan_->tools().pack, plan_->subject(resident).persona).changeable()) return true;
  const Command command = plan_->overlay().command(resident, time_ms);
  if (command.order != nullptr || command.next_ms != kNever) return true;
  return command.origin != nullptr &&
         std::max(command.since_ms, command.origin->held_until_ms) > time_ms - kSettlesToForget * plan_->settle_ms();
}

void Lookout::plan_again(Ref<Resident> resident, TimeMs time_ms) {
  unfile(resident);
  std::unique_ptr<Stretch>& stretch = stretches_[resident.index()];
  if (!stretch) {
    stretch = std::make_unique<Stretch>();
    ++kept_;
  }
  const TimeMs phase_ms = Random(0, hash_text(plan_->subject(resident).id), "track").below(kTrackedStretchMs);
  const TimeMs from_ms = time_ms - floor_mod(time_ms - phase_ms, kTrackedStretchMs);
  const TimeMs until_ms = from_ms + kTrackedStretchMs;
  const TimeMs still_until_ms = lay_tracks(*plan_, resident, from_ms, until_ms + kLookAheadMs, stretch->tracks);
  fresh_until_ms_[resident.index()] = until_ms;
  for (Track& track : stretch->tracks) {
    for_each_cell(track, [&](Cell& cell) {
      cell.filed.push_back({track.min, track.max, track.points.front().spot.map, resident, &track});
      cell.fresh_until_ms = std::min(cell.fresh_until_ms, until_ms);
    });
  }

  // While she stands still her old tracks are filed in the right cells, and a look at one plans her again.
  const TimeMs due_ms = still_until_ms == kNever || !is_loose(resident, from_ms)
                            ? kNever
                            : std::max(until_ms, still_until_ms - kTrackedStretchMs - kLookAheadMs);
  if (due_ms != kNever && due_ms != stretch->due_ms) due_.emplace(due_ms, resident.number);
  stretch->due_ms = due_ms;
}

void Lookout::drop_caches() {
  const std::uint64_t stamps = stamps_;
  *this = Lookout(*plan_, *reach_, *haunts_);
  stamps_ = stamps;
}

void Lookout::start_afresh(TimeMs time_ms) {
  drop_caches();
  const Roster& roster = plan_->roster();
  fresh_until_ms_.resize(roster.size(), -kNever);
  stretches_.resize(roster.size());
  std::vector<Ref<Resident>> loose = plan_->overlay().deviants();
  for (std::uint32_t i = roster.natives(); i < roster.size(); ++i) loose.push_back(Ref<Resident>::at(i));
  add_residents_of(plan_->tools().pack, reach_->changeable(), loose);
  for (const Ref<Resident> resident : loose) {
    if (!stretches_[resident.index()] && is_loose(resident, time_ms - kTrackedStretchMs)) plan_again(resident, time_ms);
  }
  most_kept_ = 2 * (kept_ + cells_.size()) + kMostSpareStretches;
}

void Lookout::catch_up(TimeMs time_ms) {
  Plan::Forgotten forgotten = plan_->take_forgotten();
  // If planning throws, the next look starts afresh.
  const TimeMs latest_ms = std::exchange(latest_ms_, kNever);
  if (forgotten.everyone || time_ms < latest_ms || kept_ + cells_.size() > most_kept_) return start_afresh(time_ms);

  sort_unique(forgotten.residents);
  for (const Ref<Resident> resident : forgotten.residents) {
    fresh_until_ms_.resize(std::max<std::size_t>(fresh_until_ms_.size(), resident.number), -kNever);
    stretches_.resize(fresh_until_ms_.size());
    if (resident.index() >= plan_->roster().size()) {
      unfile(resident);
      if (stretches_[resident.index()]) stretches_[resident.index()]->due_ms = kNever;
    } else if (stretches_[resident.index()] || is_loose(resident, time_ms - kTrackedStretchMs)) {
      plan_again(resident, time_ms);
    }
  }
  while (!due_.empty() && due_.top().first <= time_ms) {
    const auto [due_ms, number] = due_.top();
    due_.pop();
    if (stretches_[number - 1]->due_ms == due_ms) plan_again({number}, time_ms);
  }
}

std::vector<Ref<Resident>> Lookout::locals_of(const Key& key) const {
  const auto middle_m = [](std::int32_t cell) { return (static_cast<float>(cell) + 0.5F) * kLookoutCellM; };
  const Spot middle{{static_cast<std::uint32_t>(key[0])}, {middle_m(key[1]), 0, middle_m(key[2])}};
  constexpr float kPastTheCornersM = 0.71F * kLookoutCellM;
  std::vector<Ref<Resident>> locals;
  add_residents_of(plan_->tools().pack, reach_->near(middle, kPastTheCornersM), locals);
  add_residents_of(plan_->tools().pack, haunts_->near(middle, kPastTheCornersM), locals);
  sort_unique(locals);
  return locals;
}

void Lookout::freshen(Cell& cell, TimeMs time_ms) {
  stale_.clear();
  if (cell.locals) stale_ = *cell.locals;
  for (const Filed& filed : cell.filed) stale_.push_back(filed.resident);
  TimeMs until_ms = kNever;
  for (const Ref<Resident> resident : stale_) {
    if (fresh_until_ms_[resident.index()] <= time_ms) plan_again(resident, time_ms);
    until_ms = std::min(until_ms, fresh_until_ms_[resident.index()]);
  }
  cell.fresh_until_ms = until_ms;
}

void Lookout::find_cells(const Vicinity& vicinity, TimeMs time_ms) {
  const Vec2 min{vicinity.centre.at.x - vicinity.radius_m, vicinity.centre.at.z - vicinity.radius_m};
  const Vec2 max{vicinity.centre.at.x + vicinity.radius_m, vicinity.centre.at.z + vicinity.radius_m};

  looked_at_.assign(1, &wide_);
  if (wide_.fresh_until_ms <= time_ms) freshen(wide_, time_ms);
  for (std::int32_t column = lookout_cell(min.x), east = lookout_cell(max.x); column <= east; ++column) {
    for (std::int32_t row = lookout_cell(min.z), south = lookout_cell(max.z); row <= south; ++row) {
      const Key key{static_cast<std::int32_t>(vicinity.centre.map.number), column, row};
      Cell& cell = cells_[key];
      if (!cell.locals) cell.locals = locals_of(key);
      if (cell.fresh_until_ms <= time_ms) freshen(cell, time_ms);
      prefetch(cell.filed.data(), std::min(cell.filed.size(), kMostPrefetched) * sizeof(Filed));
      looked_at_.push_back(&cell);
    }
  }
}

std::span<Track* const> Lookout::candidates(const Vicinity& vicinity) {
  // With a margin for rounding.
  const float reach_squared = vicinity.radius_m * vicinity.radius_m * 1.001F + 0.01F;
  const Spot centre = vicinity.centre;
  std::size_t count = 0;
  for (const Cell* cell : looked_at_) {
    if (candidates_.size() < count + cell->filed.size()) candidates_.resize(count + cell->filed.size());
    // No branch, since which way each goes cannot be predicted.
    for (const Filed& filed : cell->filed) {
      const float east_m = centre.at.x - std::min(std::max(centre.at.x, filed.min.x), filed.max.x);
      const float south_m = centre.at.z - std::min(std::max(centre.at.z, filed.min.z), filed.max.z);
      candidates_[count] = filed.track;
      count += static_cast<std::size_t>(east_m * east_m + south_m * south_m <= reach_squared) &
               static_cast<std::size_t>(filed.map == centre.map);
    }
  }
  const auto found = std::span(candidates_).first(count);
  for (const Track* track : found) prefetch(track, Track::kLookedAtBytes);
  return found;
}

std::span<const Track* const> Lookout::look(const Vicinity& vicinity, TimeMs time_ms) {
  seen_.clear();
  catch_up(time_ms);
  find_cells(vicinity, time_ms);
  ++looks_;
  outside_.clear();
  for (Track* track : candidates(vicinity)) {
    if (std::exchange(track->last_look, looks_) == looks_) continue;
    if (track->until_ms <= time_ms || track->from_ms > time_ms + kLookAheadMs) continue;
    if (track->told.until_ms <= time_ms) {
      track->tell(*plan_, time_ms);
      track->told.stamp = ++stamps_;
    }
    if (track->is_in(vicinity, time_ms)) {
      seen_.push_back(track);
    } else if (!track->told.keeps_to_haunt) {
      prefetch(track->told.first, track->told_points().size_bytes());
      outside_.push_back(track);
    }
  }
  for (const Track* track : outside_) {
    if (track->enters(vicinity, time_ms)) seen_.push_back(track);
  }

  // Of someone who leaves and comes back, only the first track is told.
  std::ranges::sort(seen_, {}, [](const Track* track) { return std::pair(track->resident.number, track->from_ms); });
  const auto later = std::ranges::unique(seen_, {}, &Track::resident);
  seen_.erase(later.begin(), later.end());
  latest_ms_ = time_ms;
  return seen_;
}

}  // namespace burgh
