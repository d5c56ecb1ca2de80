// The step and its ticks.

#include "runtime/live/crowd.hpp"

namespace burgh::live {
namespace {

/// A longer step is a jump in time. One a little way back is a clock's jitter, and does nothing.
constexpr TimeMs kLongestStepMs = 5'000;
constexpr TimeMs kMostJitterMs = 250;
constexpr TimeMs kCensusMs = 2 * kBeatMs;
/// How many of one cohort a job steers.
constexpr std::uint32_t kBatch = 128;

}  // namespace

Crowd::Crowd(Plan& plan, Edits& edits, const ReachIndex& index)
    : plan_(&plan),
      edits_(&edits),
      space_(plan.tools().pack, plan.tools().navigator),
      guide_(plan, space_, bodies_, scene_, events_),
      census_(plan, index, scene_),
      neighbours_(space_.walker().radius_m),
      slots_(plan.roster().size(), kNone) {
  plan.tell(&revisions_);
}

Crowd::~Crowd() {
  plan_->tell(nullptr);
}

std::uint32_t Crowd::new_slot(Ref<Resident> resident) {
  if (free_slots_.empty()) {
    const std::size_t size = bodies_.tracks.size() + kCohorts;
    bodies_.tracks.grow();
    bodies_.aims.grow();
    bodies_.wakes_ms.grow(kNever);
    guide_.resize(size);
    positions_.resize(size);
    steered_.resize(size / kCohorts);
    steered_counts_.resize(steered_.size() / kBatch + 1);
    const std::size_t capacity = bodies_.tracks.capacity();
    callers_.reserve(capacity / kCohorts);
    events_.reserve(capacity + 64);
    free_slots_.reserve(capacity);
    for (std::uint32_t i = 1; i <= kCohorts; ++i) free_slots_.push_back(static_cast<std::uint32_t>(size - i));
  }
  const std::uint32_t slot = free_slots_.back();
  free_slots_.pop_back();
  positions_[slot] = static_cast<std::uint32_t>(bodies_.live.size());
  bodies_.live.push_back(slot);
  slots_[resident.index()] = slot;
  return slot;
}

void Crowd::despawn(std::uint32_t slot) {
  Track& track = bodies_.tracks[slot];
  if (!track.resident) return;
  guide_.disembody(slot);
  if (track.resident.index() < slots_.size() && slots_[track.resident.index()] == slot)
    slots_[track.resident.index()] = kNone;
  track.resident = {};
  bodies_.wakes_ms[slot] = kNever;
  neighbours_.drop(slot);
  std::erase_if(callers_, [&](const Steered& caller) { return caller.slot == slot; });
  positions_[bodies_.live.back()] = positions_[slot];
  bodies_.live[positions_[slot]] = bodies_.live.back();
  bodies_.live.pop_back();
  free_slots_.push_back(slot);
}

void Crowd::despawn_departed() {
  for (const std::uint32_t slot : guide_.departed()) despawn(slot);
  guide_.departed().clear();
}

void Crowd::come_and_go() {
  if (now_ms_ >= census_ms_) {
    // Half a beat from the refiling, so that no tick has both.
    census_ms_ = (floor_div(now_ms_, kCensusMs) + 1) * kCensusMs + kBeatMs / 2;
    census_.take(bodies_, slots_, now_ms_);
    for (const std::uint32_t slot : census_.leaving()) despawn(slot);
  }
  for (std::uint32_t spawned = 0; spawned < scene_.settings.spawns_per_tick;) {
    const Ref<Resident> resident = census_.next_to_come();
    if (!resident) break;
    if (slots_[resident.index()] != kNone || !plan_->leg(resident, now_ms_).present) continue;
    guide_.embody(new_slot(resident), resident);
    ++spawned;
  }
}

void Crowd::serve_callers() {
  for (std::size_t i = 0; i < callers_.size(); ++i) {
    if (i + 2 < callers_.size()) guide_.prefetch_body(callers_[i + 2].slot);
    guide_.serve(callers_[i].slot, callers_[i].needs);
  }
}

void Crowd::steer_batch(std::uint32_t batch) {
  const auto cohort = static_cast<std::uint32_t>(floor_mod(now_ms_ / kTickMs, kCohorts));
  const std::span<const TimeMs> wakes_ms = bodies_.wakes_ms.of_cohort(cohort);
  const std::size_t first = std::size_t{batch} * kBatch;
  Steered* due = &steered_[first];
  std::uint32_t count = 0;
  for (std::size_t i = first; i < std::min(first + kBatch, wakes_ms.size()); ++i) {
    due[count].slot = static_cast<std::uint32_t>(i * kCohorts + cohort);
    count += wakes_ms[i] <= now_ms_ ? 1 : 0;
  }
  Steering(bodies_, space_, neighbours_, now_ms_).steer_all({due, count});
  steered_counts_[batch] = count;
}

void Crowd::commit(std::uint32_t batches) {
  callers_.clear();
  for (std::uint32_t batch = 0; batch < batches; ++batch) {
    const auto done = std::span(steered_).subspan(std::size_t{batch} * kBatch, steered_counts_[batch]);
    for (std::size_t i = 0; bodies_.live.size() > kMostCachedBodies && i < done.size(); ++i) {
      prefetch(&bodies_.tracks[done[i].slot], 1);
      neighbours_.prefetch_entry(done[i].slot);
    }
    for (const Steered& steered : done) {
      neighbours_.update(steered.slot, bodies_.tracks[steered.slot]);
      if (steered.nudged != kNone) bodies_.wake(steered.nudged);
      if (steered.needs != 0) callers_.push_back(steered);
    }
  }
}

void Crowd::tick() {
  guide_.begin_tick(now_ms_);
  come_and_go();
  if (now_ms_ >= refile_ms_) {
    refile_ms_ = (floor_div(now_ms_, kBeatMs) + 1) * kBeatMs;
    neighbours_.refile(bodies_, intruders_, now_ms_);
  }
  // The guide serves the last tick's cohort while this one steers. Its answers are not needed until their next turn.
  const auto batches = static_cast<std::uint32_t>((steered_.size() + kBatch - 1) / kBatch);
  const auto work = [&](std::uint32_t job) { job == 0 ? serve_callers() : steer_batch(job - 1); };
  if (batches > 1) {
    jobs_.run(batches + 1, work);
  } else {
    for (std::uint32_t job = 0; job <= batches; ++job) work(job);
  }
  commit(batches);
  despawn_departed();
}

void Crowd::start_over(TimeMs time_ms) {
  started_ = true;
  now_ms_ = floor_div(time_ms, kTickMs) * kTickMs;
  shown_ms_ = time_ms;
  census_ms_ = refile_ms_ = lead_ms_ = -kNever;
  callers_.clear();
  sightings_.clear();
  guide_.begin_tick(now_ms_);
  guide_.forget_times();
}

void Crowd::step(TimeMs time_ms) {
  events_.erase(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(std::exchange(told_, 0)));
  const bool jumps = !started_ || time_ms < shown_ms_ - kMostJitterMs || time_ms > shown_ms_ + kLongestStepMs;
  time_ms = jumps ? time_ms : std::max(time_ms, shown_ms_);
  if (jumps) start_over(time_ms);
  sight_players(time_ms);
  lead_followers(time_ms);
  if (revisions_.roster) renumber();
  if (solids_stale_) absorb_solids();
  if (jumps) {
    revisions_.clear();
    census_.start_afresh();
    for (const std::uint32_t slot : bodies_.live) guide_.warp(slot, now_ms_);
    despawn_departed();
    tick();
  }
  absorb_revisions(time_ms);
  if (std::exchange(alert_, false)) {
    for (const std::uint32_t slot : bodies_.live) guide_.alert(slot);
  }
  while (now_ms_ + kTickMs <= time_ms) {
    now_ms_ += kTickMs;
    tick();
  }
  shown_ms_ = time_ms;
  told_ = events_.size();
}

}  // namespace burgh::live
