// What makes one person want the floor.

#include <algorithm>
#include <limits>

#include "runtime/plan/lot_ground.hpp"
#include "runtime/street/hearing.hpp"
#include "runtime/street/ties.hpp"

namespace burgh::street {
namespace {

using Rank = Prompt::Rank;

/// A trigger that has fired is ready again once he is this far outside its reach.
constexpr float kRearmM = 1;
/// How long each kind of prompt waits for the floor.
constexpr TimeMs kHelloWaitsMs = 4'000;
constexpr TimeMs kBarkWaitsMs = 10'000;
constexpr TimeMs kEventWaitsMs = 20'000;
constexpr TimeMs kEssentialWaitsMs = 120'000;
/// Listeners who see two meet within one of these draw the same line.
constexpr TimeMs kMeetingMs = 60'000;

}  // namespace

bool Hearing::offer(const Person& her, const Patter& patter, Prompt prompt, Random roll) {
  const std::uint64_t key = combine(combine(her.id, patter.id), hash_text(prompt.to));
  // Chance decides whether she says hello, but not whether she returns one.
  const bool is_owed = prompt.rank == Rank::kAnswer;
  if (!is_owed && listener_.failures.holds(key, now_ms_)) return false;
  prompt.patter = patter.id;
  prompt.speaker = her.subject.id;
  const bool comes_up = roll.unit() < patter.chance || is_owed;
  prompt.draw = roll.next();
  const Answer* line = choose_line(her, patter, prompt);
  if (line == nullptr || !is_free(her.ref, patter) || !is_in_sight(her.spot)) return false;
  if (!comes_up) {
    if (patter.trigger != Patter::Trigger::kCadence) listener_.failures.set(key, now_ms_ + patter.recheck_ms, now_ms_);
    return false;
  }
  if ((patter.flags & Patter::kEssential) != 0 || (line->flags & Answer::kEssential) != 0) {
    prompt.rank = std::min(prompt.rank, Rank::kEssential);
    if (patter.kind == Patter::Kind::kBark) prompt.lapses_ms = now_ms_ + kEssentialWaitsMs;
  }
  enqueue(std::move(prompt));
  return true;
}

bool Hearing::stays_spent(std::uint64_t key) {
  if (std::ranges::count(still_spent_, key) > 0) return true;
  if (!std::ranges::binary_search(listener_.spent, key)) return false;
  still_spent_.push_back(key);
  return true;
}

float Hearing::outside_m(const Person& her, const Patter& patter) const {
  if (patter.trigger == Patter::Trigger::kNear) return her.away_m - patter.within_m;
  const std::string_view id = pack_[patter.subject];
  if (const Ref<Place> place = pack_.find<Place>(id)) return from_player_m(pack_[place].spot) - patter.within_m;
  const Precinct& area = pack_[pack_.find<Precinct>(id)];
  const Lot ground{.outline = area.outline, .bottom_m = area.bottom_m, .top_m = area.top_m};
  Vec3 at = passerby_.spot.at;
  if (!passerby_.has_height) at.y = area.bottom_m;
  return area.map == passerby_.spot.map && is_on_lot(pack_, ground, at) ? 0 : std::numeric_limits<float>::max();
}

void Hearing::scan_trigger(const Person& her, const Patter& patter) {
  const float outside = outside_m(her, patter);
  // One coming gets one of her hails, and one of her reactions.
  const bool is_bark = patter.kind == Patter::Kind::kBark;
  const std::uint64_t key = combine(her.id, is_bark ? patter.id : static_cast<std::uint64_t>(patter.kind));
  if (outside > kRearmM || stays_spent(key) || outside > 0) return;
  const Prompt prompt{is_bark ? Rank::kTriggered : Rank::kHello, now_ms_,
                      now_ms_ + (is_bark ? kBarkWaitsMs : kHelloWaitsMs)};
  const Random roll = chance(combine(combine(her.id, patter.id), hash_text(passerby_.player)), "trigger", now_ms_);
  // A hello that could not be said as he came is not said a minute later, to someone who has not moved.
  const bool is_past = !is_bark && (is_hushed(her.ref) || listener_.rests.holds(key, now_ms_));
  if (is_past || offer(her, patter, prompt, roll)) still_spent_.push_back(key);
}

void Hearing::scan_barks(const Person& her) {
  for (const Patter* patter : street_.repertoire_.barks(her.subject.persona)) {
    if (patter->trigger == Patter::Trigger::kEvent) continue;
    const std::uint64_t key = combine(her.id, patter->id);
    if (patter->trigger != Patter::Trigger::kCadence) {
      scan_trigger(her, *patter);
    } else if (const std::optional<TimeMs> turn_ms = turn_of(key, patter->every_ms)) {
      offer(her, *patter, {Rank::kCadence, *turn_ms, *turn_ms + kBarkWaitsMs}, chance(key, "bark", *turn_ms));
    }
  }
}

void Hearing::scan_events() {
  for (const auto& [name, announcement] : street_.board_->announcements.items()) {
    if (now_ms_ < announcement.from_ms || now_ms_ >= announcement.until_ms) continue;
    if (announcement.player != 0 && announcement.player != hash_text(passerby_.player)) continue;
    const std::uint64_t key = combine(hash_text(name), static_cast<std::uint64_t>(announcement.from_ms));
    if (listener_.passing.holds(key, now_ms_)) continue;
    const Spot centre = spot_of(pack_, announcement.where);
    const bool is_everywhere = announcement.where.map.empty();
    if (!is_everywhere && (centre.map != passerby_.spot.map ||
                           flat_distance(centre.at, passerby_.spot.at) > announcement.radius_m + earshot_m_)) {
      continue;
    }
    listener_.passing.set(key, announcement.until_ms, now_ms_);
    for (const Person& her : people_) {
      if (!is_everywhere && flat_distance(centre.at, her.spot.at) > announcement.radius_m) continue;
      for (const Patter* patter : street_.repertoire_.barks(her.subject.persona)) {
        if (patter->trigger != Patter::Trigger::kEvent || pack_[patter->subject] != announcement.event) continue;
        const Prompt prompt{.rank = Rank::kEvent,
                            .due_ms = announcement.from_ms,
                            .lapses_ms = now_ms_ + kEventWaitsMs,
                            .echo = key,
                            .arguments = announcement.arguments};
        offer(her, *patter, prompt, chance(combine(her.id, patter->id), "event", announcement.from_ms));
      }
    }
  }
}

bool Hearing::greet(const Person& her, const Person& other, const Answer* heard) {
  const Closeness listed = closeness(plan_, her.ref, other.ref, now_ms_);
  if (listed == Closeness::kNone) return false;
  const bool answers = heard != nullptr;
  for (const Patter* patter : street_.repertoire_.greetings(her.subject.persona)) {
    if (!answers && (!are_together(plan_, her.ref, other.ref, patter->within_m, now_ms_) ||
                     !is_free(other.ref, *patter) || !street_.sight_.is_clear(her.spot, other.spot, now_ms_))) {
      continue;
    }
    const TimeMs due_ms = answers ? listener_.floor_ms : now_ms_;
    Prompt prompt{answers ? Rank::kAnswer : Rank::kHello, due_ms, due_ms + kHelloWaitsMs};
    if (answers) prompt.answers = heard->id;
    prompt.to = other.subject.id;
    prompt.arguments.push_back({"other", std::string(other.subject.name)});
    if (listed == Closeness::kFriend) prompt.arguments.push_back({"friend", std::string(other.subject.name)});
    prompt.named.assign(prompt.arguments.size(), prompt.to);
    const std::uint64_t key = combine(combine(her.id, other.id), patter->id);
    const TimeMs stretch = floor_div(now_ms_ - static_cast<TimeMs>(key % kMeetingMs), kMeetingMs);
    if (offer(her, *patter, std::move(prompt), chance(key, "greeting", stretch))) return true;
  }
  return false;
}

void Hearing::scan_greetings(const Person& her) {
  for (const Person* other : ties_of(her)) {
    float reach_m = 0;
    for (const Patter* patter : street_.repertoire_.greetings(her.subject.persona)) {
      reach_m = std::max(reach_m, patter->within_m);
    }
    const std::uint64_t key = combine(std::min(her.id, other->id), std::max(her.id, other->id));
    if (!are_together(plan_, her.ref, other->ref, reach_m + kRearmM, now_ms_) || stays_spent(key)) continue;
    if (!her.walks && !other->walks) continue;
    const bool is_first = goes_first(plan_, pack_, her.ref, other->ref);
    const Person& first = is_first ? her : *other;
    const Person& second = is_first ? *other : her;
    const bool is_past = listener_.rests.holds(combine(first.id, second.id), now_ms_) ||
                         listener_.rests.holds(combine(second.id, first.id), now_ms_);
    if (is_past || greet(first, second) || greet(second, first)) still_spent_.push_back(key);
  }
}

}  // namespace burgh::street
