#include "runtime/plan/free/itinerary.hpp"

#include <algorithm>

#include "runtime/plan/free/scoring.hpp"

namespace burgh::leisure {
namespace {

using Kind = FreeOption::Kind;

/// Time that is too short for another outing is spent where she is.
constexpr TimeMs kOddTimeMs = 14'000;
/// Rather than stand longer than this in the open, she walks more slowly.
constexpr TimeMs kLongestIdleMs = 50'000;
/// Those whose free time begins together set off within this of each other.
constexpr float kFirstPauseMs = 6'000;
/// What the stay before a keyframe may take of the time that is always left over. The rest is enough to go by way of
/// the centre, so she never has to sit through from one keyframe to the next in a slot that is not hers meanwhile.
constexpr TimeMs kSureStayMs = kGapSpareMs - 8'000;

}  // namespace

Itinerary::Itinerary(const Idler& her, TimeMs time_ms, std::vector<Bid>* notes)
    : her_(her),
      notes_(notes),
      all_(her),
      keyframes_(all_.around(time_ms)),
      last_(all_.bid(keyframes_.end)),
      mind_(all_.mind(keyframes_.start)) {
  const TimeMs spare_ms = std::max<TimeMs>(end_ms() - start_ms() - all_.gap_ms(), 0) + kSureStayMs;
  due_ = {last_.to, end_ms() - std::min(last_.stay_ms, spare_ms)};

  visit_.bid = all_.bid(keyframes_.start, notes);
  visit_.from = visit_.to = visit_.bid.to;
  visit_.set_off_ms = visit_.arrive_ms = visit_.leave_ms = start_ms();
  if (keyframes_.start.edge) {
    const auto pause_ms = static_cast<TimeMs>(kFirstPauseMs * share(combine(her.key, start_ms()), 2));
    visit_.leave_ms = std::min(start_ms() + pause_ms, end_ms());
  }
  visit_.due_ms = visit_.leave_ms;
}

void Itinerary::begin(const Bid& bid, const Berth& to, TimeMs travel_ms) {
  const Berth from = visit_.to;
  const TimeMs now_ms = visit_.leave_ms;
  visit_ = {.bid = bid, .from = from, .to = to, .set_off_ms = now_ms, .arrive_ms = now_ms + travel_ms};
  visit_.due_ms = visit_.leave_ms = visit_.arrive_ms;
}

void Itinerary::act_on(const Bid& bid, TimeMs travel_ms, TimeMs chosen_ms) {
  begin(bid, bid.to, travel_ms);
  TimeMs due_ms = std::min(visit_.arrive_ms + bid.stay_ms, bid.latest_ms);
  const Kind kind = bid.option.kind;
  if (kind != Kind::kCompany && due_.by_ms - her_.travel_ms(bid.to, due_.berth) - due_ms < kOddTimeMs) {
    due_ms = bid.latest_ms;
  }
  visit_.due_ms = std::max({due_ms, visit_.arrive_ms, visit_.set_off_ms + 1});
  visit_.earliest_ms = kind == Kind::kPlace ? bid.earliest_ms : visit_.due_ms - kLongestIdleMs;
  visit_.earliest_ms = std::min(visit_.earliest_ms, visit_.arrive_ms);
  visit_.spoilt_ms = spoilt_ms(her_, bid, chosen_ms, visit_.due_ms);
  visit_.leave_ms = std::clamp(visit_.spoilt_ms, std::max(visit_.arrive_ms, visit_.set_off_ms + 1), visit_.due_ms);
}

bool Itinerary::pass_door() {
  const Bid bid = visit_.bid;
  const TimeMs chosen_ms = visit_.set_off_ms;
  const TimeMs now_ms = visit_.leave_ms;
  if (!Glance(her_.forecast, now_ms).holds(her_.town[bid.door->link].open, now_ms)) return false;
  if (spoilt_ms(her_, bid, chosen_ms, now_ms) != kNever) return false;
  act_on(bid, bid.travel_ms - (now_ms - chosen_ms), chosen_ms);
  visit_.through_door = true;
  return true;
}

void Itinerary::head_for_keyframe() {
  if (notes_ != nullptr) static_cast<void>(all_.bid(keyframes_.end, notes_));
  begin(last_, last_.to, her_.travel_ms(visit_.to, last_.to));
  visit_.earliest_ms = last_.option.kind == Kind::kPlace ? last_.earliest_ms : end_ms() - kLongestIdleMs;
  if (last_.option.kind == Kind::kHome && her_.lives_here) visit_.earliest_ms = -kNever;
  if (visit_.arrive_ms > visit_.set_off_ms) visit_.arrive_ms = std::max(visit_.arrive_ms, visit_.earliest_ms);
  visit_.arrive_ms = std::min(visit_.arrive_ms, end_ms());
  visit_.due_ms = visit_.leave_ms = end_ms();
}

void Itinerary::next(const Bid* company) {
  if (visit_.to_door && pass_door()) return;
  const TimeMs now_ms = visit_.leave_ms;
  mind_.leave(visit_.to.mark, now_ms);
  Choice choice(her_, mind_, now_ms, notes_);
  choice.weigh(visit_.to, due_);
  if (company != nullptr) choice.add(*company);
  const std::optional<Bid>& best = choice.best();
  if (!best) return head_for_keyframe();
  if (best->door == nullptr) return act_on(*best, best->travel_ms, now_ms);

  const Berth outside = her_.grounds.berth(best->door->outside);
  begin(*best, outside, std::max<TimeMs>(her_.travel_ms(visit_.to, outside), 1));
  visit_.earliest_ms = visit_.arrive_ms;
  visit_.to_door = true;
}

void Itinerary::keep_company(bool alongside, TimeMs leave_ms) {
  visit_.alongside = alongside;
  visit_.leave_ms = std::min(visit_.leave_ms, std::max({leave_ms, visit_.arrive_ms, visit_.set_off_ms + 1}));
}

bool seeks_company(const Idler& her, const Keyframes::Pair& keyframes) {
  return her.traits.sociable() && ((static_cast<std::uint64_t>(keyframes.start.number) + her.key) & 1U) == 0;
}

}  // namespace burgh::leisure
