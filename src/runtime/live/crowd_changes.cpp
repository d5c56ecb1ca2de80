// What the game changes between steps.

#include "runtime/core/hash.hpp"
#include "runtime/core/sort_unique.hpp"
#include "runtime/live/crowd.hpp"

namespace burgh::live {
namespace {

/// A player who moves faster than this has jumped.
constexpr float kFastestPlayerMS = 15;
/// Someone who follows a player is told where he is this often, if he has gone this far.
constexpr TimeMs kLeadMs = 1'000;
constexpr float kLeaderMovedM = 2;

/// The same map in another pack, if it has one.
Ref<Map> same_map(const Pack& from, Ref<Map> map, const Pack& to) {
  return map ? to.find_renamed<Map>(from[from[map].id]) : Ref<Map>();
}

}  // namespace

void Crowd::watchers_changed() {
  census_.start_afresh();
  census_ms_ = -kNever;
  alert_ = true;
}

std::uint32_t Crowd::slot_of(Ref<Resident> resident) const {
  const std::uint64_t id = hash_text(plan_->subject(resident).id);
  const std::uint32_t slot = resident.index() < slots_.size() ? slots_[resident.index()] : kNone;
  if (slot != kNone && guide_.id(slot) == id) return slot;
  if (!revisions_.roster) return kNone;
  const auto found = std::ranges::find(bodies_.live, id, [&](std::uint32_t other) { return guide_.id(other); });
  return found == bodies_.live.end() ? kNone : *found;
}

const Track* Crowd::track_of(Ref<Resident> resident) const {
  const std::uint32_t slot = slot_of(resident);
  return slot == kNone ? nullptr : &bodies_.tracks[slot];
}

void Crowd::renumber() {
  revisions_.roster = false;
  const Roster& roster = plan_->roster();
  std::vector<std::pair<std::uint64_t, Ref<Resident>>> newcomers;
  for (std::uint32_t index = roster.natives(); index < roster.size(); ++index) {
    newcomers.emplace_back(hash_text(roster[Ref<Resident>::at(index)].id), Ref<Resident>::at(index));
  }
  std::ranges::sort(newcomers);
  slots_.resize(roster.natives());
  slots_.resize(roster.size(), kNone);
  for (const std::uint32_t slot : bodies_.live) {
    Ref<Resident>& resident = bodies_.tracks[slot].resident;
    if (resident.index() < roster.natives()) continue;
    const auto found = std::ranges::lower_bound(newcomers, std::pair(guide_.id(slot), Ref<Resident>()));
    if (found == newcomers.end() || found->first != guide_.id(slot)) {
      guide_.departed().push_back(slot);
    } else {
      resident = found->second;
      slots_[resident.index()] = slot;
    }
  }
  despawn_departed();
  census_.start_afresh();
  census_ms_ = -kNever;
}

void Crowd::absorb_revisions(TimeMs time_ms) {
  if (revisions_.everyone) {
    census_.note_everyone();
    for (const std::uint32_t slot : bodies_.live) guide_.refresh(slot, time_ms, revisions_.loaded);
  } else {
    std::vector<Ref<Resident>>& revised = revisions_.residents;
    sort_unique(revised);
    for (const Ref<Resident> resident : revised) {
      if (resident.index() >= slots_.size()) continue;
      census_.note(resident);
      if (slots_[resident.index()] != kNone) guide_.refresh(slots_[resident.index()], time_ms, false);
    }
  }
  revisions_.clear();
  despawn_departed();
}

void Crowd::absorb_solids() {
  solids_stale_ = false;
  space_.set_solids(scene_.solids);
  guide_.solids_changed();
  for (const std::uint32_t slot : bodies_.live) {
    Track& track = bodies_.tracks[slot];
    const Stance end = bodies_.stance(slot);
    if (bodies_.aims[slot].mode == Aim::Mode::kStand) guide_.mind_solids(slot);
    if (end.face == kNone || !space_.has_solids_near(end)) continue;
    const bool leaps = track.lift != 0 && track.until_ms > shown_ms_;
    const Vec2 rest = flat(track.velocity_m_s) * (leaps ? 0 : track.left_s(shown_ms_));
    const Stance here = space_.after(end, rest * -1, space_.ground(end.map).sweep(end.face, flat(end.at), rest * -1));
    if (space_.block_at(here.spot()) != nullptr || space_.sweep(here, rest).block != nullptr) {
      // She stops, and whatever has come onto her shoves her out.
      const Stance free = space_.outside_solids(here).value_or(here);
      track.at = free.at;
      track.velocity_m_s = {};
      track.lift = 0;
      bodies_.aims[slot].face = free.face;
      guide_.cut_short(slot, now_ms_);
      guide_.displaced(slot, false);
      neighbours_.update(slot, track);
    }
  }
}

void Crowd::sight_players(TimeMs time_ms) {
  if (time_ms == shown_ms_ && !sightings_.empty()) return;
  const float per_s = 1000 / static_cast<float>(std::max<TimeMs>(time_ms - shown_ms_, 1));
  intruders_.clear();
  sightings_.resize(scene_.observers.slot_count());
  scene_.observers.each([&](auto key, const Observer& observer) {
    const Sighting last = std::exchange(sightings_[key.slot - 1], {key, observer.spot});
    const Vec2 velocity_m_s = flat(observer.spot.at - last.spot.at) * per_s;
    const bool walks = last.key == key && last.spot.map == observer.spot.map && length(velocity_m_s) < kFastestPlayerMS;
    if (observer.body_radius_m > 0)
      intruders_.push_back({observer.spot, walks ? velocity_m_s : Vec2{}, observer.body_radius_m});
  });
}

void Crowd::lead_followers(TimeMs time_ms) {
  if (time_ms < lead_ms_ || scene_.observers.empty()) return;
  lead_ms_ = time_ms + kLeadMs;
  scene_.observers.each([&](auto /*key*/, const Observer& observer) {
    if (observer.player.empty() || !edits_->is_followed(observer.player)) return;
    if (const std::optional<Stance> ground = space_.stance(observer.spot, kNearGroundM)) {
      edits_->lead(observer.player, ground->spot(), kLeaderMovedM, time_ms);
    }
  });
}

void Crowd::halt(Ref<Resident> resident, float yaw, TimeMs until_ms) {
  if (revisions_.roster) renumber();
  if (solids_stale_) absorb_solids();
  const std::uint32_t slot = slot_of(resident);
  if (slot == kNone) return;
  guide_.halt(slot, yaw, until_ms);
  neighbours_.update(slot, bodies_.tracks[slot]);
}

bool Crowd::report(Ref<Resident> resident, Spot spot) {
  if (revisions_.roster) renumber();
  if (solids_stale_) absorb_solids();
  const std::uint32_t slot = slot_of(resident);
  Track& track = bodies_.tracks[slot];
  Aim& aim = bodies_.aims[slot];
  std::optional<Stance> here = space_.stance(spot, kNearGroundM);
  if (!here) return false;
  if (aim.face == kNone || (track.lift != 0 && track.until_ms > shown_ms_)) return true;
  guide_.cut_short(slot, now_ms_);
  const bool other_map = spot.map != track.map;
  if (!other_map && space_.ground(track.map).is_doorway(aim.face) && flat_distance(track.at, spot.at) < kNearGroundM) {
    const Vec2 move = flat(spot.at - track.at);
    here = space_.after(bodies_.stance(slot), move, space_.sweep(bodies_.stance(slot), move));
  } else {
    here = space_.outside_solids(*here).value_or(*here);
  }
  const float left_s = track.left_s(shown_ms_);
  const Vec2 rest = flat(track.velocity_m_s) * left_s;
  const Stance end = space_.after(*here, rest, space_.sweep(*here, rest));
  if (left_s > 0) track.velocity_m_s = (end.at - here->at) * (1 / left_s);
  const bool moved = end.at != track.at;
  track.at = end.at;
  track.map = end.map;
  aim.face = end.face;
  neighbours_.update(slot, track);
  if (moved || other_map) guide_.displaced(slot, other_map);
  return true;
}

void Crowd::take_over(Crowd& old) {
  const Pack& from = old.plan_->tools().pack;
  const Pack& pack = plan_->tools().pack;
  if (old.revisions_.roster) old.renumber();
  scene_ = old.scene_;
  jobs_.configure_like(old.jobs_);
  scene_.observers.each([&](auto /*key*/, Observer& it) { it.spot.map = same_map(from, it.spot.map, pack); });
  scene_.solids.each([&](auto /*key*/, Solid& it) { it.base.map = same_map(from, it.base.map, pack); });
  scene_.attractions.each([&](auto /*key*/, Attraction& it) { it.spot.map = same_map(from, it.spot.map, pack); });
  absorb_solids();
  if (!old.started_) return;
  start_over(old.shown_ms_);
  // Events that the game has not seen yet go on naming people by their old handles, and name no place.
  events_.assign(old.events_.begin() + static_cast<std::ptrdiff_t>(old.told_), old.events_.end());
  for (Event& event : events_) event.place = {};

  for (const std::uint32_t slot : old.bodies_.live) {
    const Track& was = old.bodies_.tracks[slot];
    const Spot spot{same_map(from, was.map, pack), was.pose(shown_ms_).at};
    const Ref<Resident> resident = plan_->find(old.plan_->subject(was.resident).id);
    const bool kept = resident && slots_[resident.index()] == kNone && plan_->leg(resident, now_ms_).present;
    if (kept && resident == was.resident && hash_text(plan_->subject(resident).id) == old.guide_.id(slot)) {
      guide_.embody_at(new_slot(resident), resident, was, spot);
      continue;
    }
    // Her handle has changed, so the game hears of one body going and another coming.
    events_.push_back({Event::Kind::kDespawn,
                       was.activity,
                       was.resident,
                       was.tag,
                       now_ms_,
                       {spot.map ? spot.map : Ref<Map>::at(0), spot.at}});
    if (!kept) continue;
    const std::size_t told = events_.size();
    guide_.embody_at(new_slot(resident), resident, was, spot);
    events_.resize(told);
    guide_.tell(Event::Kind::kSpawn, slots_[resident.index()]);
  }
}

}  // namespace burgh::live
