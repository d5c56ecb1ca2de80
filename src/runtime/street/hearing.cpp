#include "runtime/street/hearing.hpp"

#include <algorithm>
#include <limits>

#include "runtime/plan/nearby.hpp"
#include "runtime/street/ties.hpp"

namespace burgh::street {
namespace {

/// A game may listen every frame, but the street is looked over no more often than this.
constexpr TimeMs kScanMs = 100;
/// What fell due before this, while nobody listened, has been missed.
constexpr TimeMs kLongestScanMs = 5'000;
/// The list of those near serves for this long, and for this far.
constexpr TimeMs kNearListMs = 2'000;
constexpr float kNearListM = 5;

}  // namespace

Hearing::Hearing(Street& street, const Passerby& passerby, Listener& listener)
    : street_(street),
      plan_(*street.plan_),
      pack_(*street.pack_),
      passerby_(passerby),
      listener_(listener),
      now_ms_(passerby.time_ms),
      earshot_m_(pack_.only<StreetSettings>().earshot_m),
      converses_(passerby.talking_to && now_ms_ < talks_until_ms(passerby.talking_to)) {}

void Hearing::run() {
  if (now_ms_ - listener_.scanned_ms < kScanMs) return;
  since_ms_ = listener_.scanned_ms == -kNever ? now_ms_ - 1 : std::max(listener_.scanned_ms, now_ms_ - kLongestScanMs);
  listener_.scanned_ms = now_ms_;
  find_people();
  scan_scenes();
  scan_events();
  for (const Person& her : people_) {
    scan_barks(her);
    scan_greetings(her);
  }
  std::ranges::sort(still_spent_);
  listener_.spent = std::move(still_spent_);
  deliver();
}

void Hearing::find_people() {
  Listener::Near& near = listener_.near;
  const Spot spot = passerby_.spot;
  if (now_ms_ > near.until_ms || near.from.map != spot.map || distance(near.from.at, spot.at) > kNearListM ||
      near.population != plan_.roster().size()) {
    const Vicinity vicinity{spot, earshot_m_ + kNearListM, true};
    near = {nearby(plan_, *street_.index_, vicinity, now_ms_, now_ms_ + kNearListMs), spot, now_ms_ + kNearListMs,
            plan_.roster().size()};
  }
  people_.reserve(near.residents.size());
  for (const Ref<Resident> resident : near.residents) {
    if (const std::optional<Person> her = in_earshot(resident)) people_.push_back(*her);
  }
}

std::optional<Hearing::Person> Hearing::in_earshot(Ref<Resident> resident) {
  if (!resident) return std::nullopt;
  const Leg& leg = plan_.leg(resident, now_ms_);
  if (!leg.present) return std::nullopt;
  const Spot spot = passerby_.body_of(resident).value_or(leg.spot(now_ms_));
  const float away_m = from_player_m(spot);
  if (away_m > earshot_m_) return std::nullopt;
  const Subject subject = plan_.subject(resident);
  return Person{resident, subject, hash_text(subject.id), spot, away_m, leg.kind == Leg::Kind::kWalk};
}

std::vector<const Hearing::Person*> Hearing::ties_of(const Person& her) const {
  std::vector<const Person*> known;
  for (const Tie& tie : pack_[standing_of(pack_, her.subject.persona).ties]) {
    for (auto other = std::ranges::lower_bound(people_, tie.whom.ref(0), {}, &Person::ref);
         other != people_.end() && other->ref.index() - tie.whom.first < tie.whom.count; ++other) {
      if (other->ref != her.ref) known.push_back(&*other);
    }
  }
  return known;
}

float Hearing::from_player_m(Spot spot) const {
  if (spot.map != passerby_.spot.map) return std::numeric_limits<float>::max();
  return passerby_.has_height ? distance(spot.at, passerby_.spot.at) : flat_distance(spot.at, passerby_.spot.at);
}

bool Hearing::is_in_sight(Spot spot) {
  Spot feet = passerby_.spot;
  if (!passerby_.has_height) {
    const std::optional<Spot> ground = plan_.tools().navigator.ground(feet.map, {feet.at.x, feet.at.z}, kNearListM);
    feet.at.y = ground.value_or(spot).at.y;
  }
  return street_.sight_.is_clear(feet, spot, now_ms_);
}

TimeMs Hearing::talks_until_ms(Ref<Resident> resident) const {
  const std::string_view id = plan_.subject(resident).id;
  TimeMs until_ms = street_.hushes_.until(hash_text(id)) - kHushMs;
  if (!plan_.overlay().deviates(resident)) return until_ms;
  const auto& lists = plan_.overlay().deviations().residents;
  for (const std::string_view viewer : {std::string_view(), passerby_.player}) {
    const auto list = lists.find({std::string(id), std::string(viewer)});
    if (list == lists.end()) continue;
    // A later deviation cuts an earlier one's conversation short, or carries it on.
    TimeMs held_ms = -kNever;
    for (const Deviation& deviation : list->second) {
      if (deviation.from_ms > now_ms_) break;
      held_ms = std::max(std::min(held_ms, deviation.from_ms), deviation.held_until_ms);
    }
    until_ms = std::max(until_ms, held_ms);
  }
  return until_ms;
}

bool Hearing::is_free(Ref<Resident> resident, const Patter& patter) {
  return std::ranges::count(on_stage_, resident) == 0 && !is_hushed(resident) &&
         is_about(plan_, resident, patter, now_ms_);
}

std::optional<TimeMs> Hearing::turn_of(std::uint64_t key, TimeMs every_ms) const {
  every_ms = std::max<TimeMs>(every_ms, 1);
  const TimeMs turn_ms = now_ms_ - floor_mod(now_ms_ - chance(key, "phase", 0).below(every_ms), every_ms);
  return turn_ms > since_ms_ ? std::optional(turn_ms) : std::nullopt;
}

}  // namespace burgh::street
