#include "runtime/live/census.hpp"

#include "runtime/plan/nearby.hpp"

namespace burgh::live {
namespace {

/// The candidates are good until an observer has moved this far.
constexpr float kMarginM = 16;
constexpr float kUnseenM = 1e30F;
constexpr float kClaimM = -1e6F;

}  // namespace

void Census::note(Ref<Resident> resident) {
  stale_ = stale_ || !std::ranges::binary_search(candidates_, resident);
}

bool Census::has_claim(const Persona& persona) const {
  return (persona.flags & Persona::kKeepalive) != 0 || std::ranges::any_of(zones_, [&](const std::string& zone) {
           return plan_->tools().pack.contains(persona.zones, zone);
         });
}

void Census::list_candidates() {
  stale_ = false;
  zones_.clear();
  listed_from_.clear();
  std::vector<Ref<Persona>> personas;
  scene_->observers.each([&](auto /*key*/, const Observer& observer) {
    listed_from_.push_back(observer.spot);
    if (!observer.zone.empty()) zones_.push_back(observer.zone);
    const std::vector<Ref<Persona>> near = index_->near(observer.spot, scene_->settings.radius_m + kMarginM);
    personas.insert(personas.end(), near.begin(), near.end());
  });
  const Pack& pack = plan_->tools().pack;
  claims_.assign(plan_->roster().size(), false);
  for (const Persona& persona : pack.all<Persona>()) {
    if (scene_->settings.everyone || has_claim(persona)) personas.push_back(pack.ref(persona));
  }
  candidates_ = candidates(*plan_, *index_, personas);
  for (const Ref<Resident> resident : candidates_) {
    claims_[resident.index()] = has_claim(pack[plan_->subject(resident).persona]);
  }
}

float Census::distance_m(Ref<Resident> resident, Spot spot) const {
  if (claims_[resident.index()]) return kClaimM;
  float least = scene_->settings.everyone ? 0 : kUnseenM;
  for (const Watcher& watcher : watchers_) {
    Vec3 apart = spot.at - watcher.spot.at;
    if (!watcher.has_height) apart.y = 0;
    if (watcher.spot.map == spot.map) least = std::min(least, dot(apart, apart));
  }
  return std::sqrt(least);
}

void Census::take(const Bodies& bodies, const std::vector<std::uint32_t>& slots, TimeMs now_ms) {
  watchers_.clear();
  scene_->observers.each([&](auto /*key*/, const Observer& observer) {
    const std::size_t number = watchers_.size();
    stale_ = stale_ || number >= listed_from_.size() || listed_from_[number].map != observer.spot.map ||
             flat_distance(listed_from_[number].at, observer.spot.at) > kMarginM;
    watchers_.push_back({observer.spot, observer.has_height});
  });
  if (stale_) list_candidates();
  const Settings& settings = scene_->settings;
  coming_.clear();
  staying_.clear();
  leaving_.clear();
  coming_.reserve(candidates_.size());
  staying_.reserve(bodies.tracks.size());
  leaving_.reserve(bodies.tracks.size());
  const std::size_t count = bodies.live.size();
  if (settings.everyone && count == plan_->roster().size() && count <= settings.most_bodies) return;

  for (const std::uint32_t slot : bodies.live) {
    const Track& track = bodies.tracks[slot];
    const float away_m = distance_m(track.resident, {track.map, track.at});
    away_m > settings.radius_m + settings.hysteresis_m ? leaving_.push_back(slot) : staying_.push_back({away_m, slot});
  }
  for (const Ref<Resident> resident : candidates_) {
    if (slots[resident.index()] != kNone) continue;
    const Leg& leg = plan_->leg(resident, now_ms);
    const float away_m = leg.present ? distance_m(resident, leg.spot(now_ms)) : kUnseenM;
    if (away_m <= settings.radius_m) coming_.push_back({away_m, resident.number});
  }
  std::ranges::sort(coming_);
  if (staying_.size() + coming_.size() > settings.most_bodies) keep_to_cap();
  std::ranges::reverse(coming_);
}

void Census::keep_to_cap() {
  const Settings& settings = scene_->settings;
  std::ranges::make_heap(staying_);
  const auto dismiss_furthest = [&] {
    std::ranges::pop_heap(staying_);
    leaving_.push_back(staying_.back().number);
    staying_.pop_back();
  };
  while (staying_.size() > settings.most_bodies) dismiss_furthest();
  std::size_t admitted = 0;
  for (; admitted < coming_.size(); ++admitted) {
    if (staying_.size() + admitted < settings.most_bodies) continue;
    if (staying_.empty() || staying_[0].distance_m <= coming_[admitted].distance_m + settings.hysteresis_m) break;
    dismiss_furthest();
  }
  coming_.resize(admitted);
}

Ref<Resident> Census::next_to_come() {
  if (coming_.empty()) return {};
  const Ref<Resident> resident{coming_.back().number};
  coming_.pop_back();
  return resident;
}

}  // namespace burgh::live
