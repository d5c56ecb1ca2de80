#include "runtime/plan/free/outing.hpp"

#include <algorithm>

#include "runtime/plan/free/scoring.hpp"

namespace burgh::leisure {
namespace {

using Kind = FreeOption::Kind;
using Bar = FreeOption::Bar;

constexpr int kMostSearches = 2;
constexpr int kAskedInASearch = 3;
/// She sets off this long after her companion.
constexpr TimeMs kBehindMs = 700;
/// She does not join someone whom she would have to wait for any longer.
constexpr TimeMs kLongestWaitMs = 2'000;
/// She cannot keep up with someone who is faster than she can be by more than this share.
constexpr float kOutpaced = 1.15F;
/// Going on together beats nearly anything else.
constexpr float kLoyalty = 2;

}  // namespace

Outing::Outing(const Idler& her, TimeMs time_ms, std::vector<Bid>* notes) : her_(her), own_(her, time_ms, notes) {
  const bool sociable = seeks_company(her, own_.keyframes()) && !her.grounds.haunt().neighbours.empty();
  while (own_.visit().leave_ms <= time_ms) {
    if (sociable && !own_.visit().to_door) {
      step_sociably();
    } else {
      own_.next();
    }
  }
}

bool Outing::try_companion(Ref<Resident> resident, TimeMs now_ms) {
  const Setting& setting = her_.forecast.setting;
  const Subject subject = setting.roster[resident];
  const Persona& persona = her_.town[subject.persona];
  Glance glance(her_.forecast, now_ms);
  if (subject.id == her_.subject.id || !glance.holds(persona.exists, now_ms)) return false;
  const std::span<const Schedule> schedules = her_.town[persona.schedules];
  const auto kept =
      std::ranges::find_if(schedules, [&](const Schedule& one) { return glance.holds(one.when, now_ms); });
  if (kept == schedules.end()) return false;
  const std::optional<FreeSpell> spell = routine_of(setting.tools, subject, her_.town.ref(*kept)).free_spell(now_ms);
  if (!spell || (her_.town[spell->entry].flags & Entry::kAway) != 0) return false;

  const Idler& other = other_.emplace(her_.forecast, resident, her_.town[spell->entry], spell->stay);
  if (seeks_company(other, Keyframes(other).around(now_ms))) return false;
  companion_ = resident;
  others_.emplace(other, now_ms, nullptr);
  return true;
}

void Outing::find_companion(TimeMs now_ms) {
  others_.reset();
  const std::span<const Neighbour> neighbours = her_.town[her_.grounds.haunt().neighbours];
  if (searches_++ >= kMostSearches || neighbours.empty()) return;
  Random random(her_.key, 0, "company", now_ms);
  for (int asked = 0; asked < kAskedInASearch; ++asked) {
    const Range<Resident> household = neighbours[random.below(std::ssize(neighbours))].residents;
    if (!household.empty() && try_companion(household.ref(random.below(household.count)), now_ms)) return;
  }
}

Bid Outing::bid_for_company(TimeMs now_ms, bool alongside) {
  const Pack& town = her_.town;
  Glance glance(her_.forecast, now_ms);
  const float usual = appeal(town, town.only<Customs>().company, her_.hour_at(now_ms), glance, now_ms);
  Bid bid{.option = {.kind = Kind::kCompany,
                     .bar = parted_ ? Bar::kRested : Bar::kNoTime,
                     .companion = companion_,
                     .appeal = company_appeal(her_.traits, usual),
                     .chance = chance(combine(her_.key + 1, now_ms))}};
  if (parted_ || !others_ || !other_) return bid;
  while (others_->visit().leave_ms <= now_ms) others_->next();

  // Only what her companion has decided by now may count.
  const Visit& theirs = others_->visit();
  const Perch* perch = theirs.to.perch;
  const std::optional<std::uint32_t> mark = her_.grounds.mark_of(other_->grounds.site(theirs.to.mark));
  if (!mark || perch == nullptr || !(perch->beside_m > 0) || theirs.spoilt_ms <= now_ms) return bid;
  if (alongside && other_->pace_m_s > kOutpaced * her_.speed_m_s) return bid;

  const Berth& here = own_.visit().to;
  bid.to = {*mark, perch->beside, yaw_towards(perch->beside, perch->at), perch->beside_m};
  bid.pace_m_s = alongside ? std::min(other_->pace_m_s, her_.speed_m_s) : her_.pace_m_s;
  bid.travel_ms = her_.grounds.travel_ms(here, bid.to, bid.pace_m_s);
  bid.latest_ms = own_.due().by_ms - her_.travel_ms(bid.to, own_.due().berth);
  const TimeMs arrive_ms = now_ms + bid.travel_ms;
  const TimeMs enough_ms = alongside ? parting_ms_ : arrive_ms + company_ms(her_.traits);
  bid.stay_ms = std::max<TimeMs>(std::min(theirs.due_ms + kBehindMs, enough_ms) - arrive_ms, 0);
  bid.option.goal = her_.grounds.spot(bid.to);
  const bool meets = alongside || (theirs.arrive_ms <= arrive_ms + kLongestWaitMs && arrive_ms <= theirs.due_ms);
  if (!meets || arrive_ms >= bid.latest_ms) return bid;

  bid.option.bar = Bar::kNone;
  bid.option.nearness = alongside ? 1 : nearness(her_.traits, static_cast<float>(bid.travel_ms) / 1000 * bid.pace_m_s);
  bid.option.novelty = alongside ? kLoyalty : 1;
  return bid;
}

void Outing::step_sociably() {
  const TimeMs now_ms = own_.visit().leave_ms;
  const bool together = parting_ms_ != kNever && !parted_;
  if (together) {
    // She goes on only with someone who has just set off.
    const TimeMs left_ms = others_ ? others_->visit().leave_ms : kNever;
    parted_ = now_ms >= parting_ms_ || left_ms > now_ms || left_ms < now_ms - kLongestWaitMs - kBehindMs ||
              now_ms >= others_->end_ms();
  } else if (!parted_ && (!others_ || now_ms >= others_->end_ms())) {
    find_companion(now_ms);
  }
  const Bid bid = bid_for_company(now_ms, together);
  own_.next(&bid);
  if (own_.visit().bid.option.kind != Kind::kCompany || !others_) {
    parted_ = parted_ || together;
    return;
  }
  if (!together) parting_ms_ = own_.visit().arrive_ms + company_ms(her_.traits);
  own_.keep_company(together, others_->visit().leave_ms + kBehindMs);
}

}  // namespace burgh::leisure
