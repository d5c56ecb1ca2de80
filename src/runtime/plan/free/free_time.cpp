#include "runtime/plan/free/free_time.hpp"

#include <algorithm>

#include "runtime/plan/free/outing.hpp"
#include "runtime/plan/free/scoring.hpp"

namespace burgh {
namespace {

using leisure::Bid;
using leisure::Idler;
using Kind = FreeOption::Kind;

constexpr float kSameGoalM = 1;

std::optional<FreeSpell> spell_of(Plan& plan, Ref<Resident> resident, TimeMs time_ms) {
  if (plan.overlay().command(resident, time_ms).order != nullptr) return std::nullopt;
  return routine_of(plan.tools(), plan.subject(resident), plan.schedule(resident, time_ms)).free_spell(time_ms);
}

bool is_blocked(const Situation& situation, Spot goal) {
  return std::ranges::any_of(situation.blocked, [&](Spot blocked) {
    return blocked.map == goal.map && distance(blocked.at, goal.at) <= kSameGoalM;
  });
}

Thought thought_of(const Idler& her, const Prospect& prospect, Spot body, TimeMs drawn_ms, TimeMs now_ms) {
  const std::uint64_t luck = combine(combine(her.key, prospect.key), drawn_ms);
  const float distance_m = flat_distance(body.at, prospect.spot.at);
  Thought thought{.option = {.kind = prospect.kind,
                             .goal = prospect.spot,
                             .appeal = prospect.appeal,
                             .nearness = leisure::nearness(her.traits, distance_m),
                             .chance = leisure::chance(luck)},
                  .pace_m_s = her.pace_m_s};
  if (prospect.kind == Kind::kCompany) {
    leisure::Glance glance(her.forecast, now_ms);
    const float usual =
        appeal(her.town, her.town.only<leisure::Customs>().company, her.hour_at(now_ms), glance, now_ms);
    thought.option.appeal *= leisure::company_appeal(her.traits, usual);
    if (prospect.since_ms < leisure::kCompanyCooldownMs) thought.option.bar = FreeOption::Bar::kRested;
    thought.stay_ms = leisure::company_ms(her.traits);
  } else {
    thought.option.novelty = leisure::novelty(her.traits, prospect.since_ms);
    thought.stay_ms = leisure::dwell_ms(her.traits, luck);
  }
  const Spot centre = her.grounds.site(leisure::Grounds::kCentre).spot;
  const float out_m = centre.map == body.map ? flat_distance(centre.at, prospect.spot.at) : 0;
  thought.until_ms = her.stay.until_ms - walk_ms(out_m, her.pace_m_s);
  // Nothing lures her further than a place of the plan could.
  const bool too_far = prospect.spot.map != body.map || out_m > leisure::kDrawInLeashes * her.leash_m;
  if (too_far || now_ms + walk_ms(distance_m, her.pace_m_s) >= thought.until_ms) {
    thought.option.bar = FreeOption::Bar::kNoTime;
  }
  return thought;
}

}  // namespace

Traits traits_of(Plan& plan, Ref<Resident> resident) {
  const Pack& pack = plan.tools().pack;
  const Subject her = plan.subject(resident);
  return traits_of(pack.only<Town>().seed, pack[her.persona], hash_text(her.id));
}

std::optional<Reasons> why(Plan& plan, Ref<Resident> resident, TimeMs time_ms) {
  const std::optional<FreeSpell> spell = spell_of(plan, resident, time_ms);
  if (!spell) return std::nullopt;
  GateReads reads;
  const Forecast forecast{plan.setting(), resident, reads};
  const Idler her(forecast, resident, plan.tools().pack[spell->entry], spell->stay);
  std::vector<Bid> notes;
  const leisure::Outing outing(her, time_ms, &notes);
  const leisure::Visit& visit = outing.visit();

  Reasons reasons{visit.set_off_ms, visit.leave_ms};
  for (const Bid& bid : notes) {
    const FreeOption& option = bid.option;
    const FreeOption& chosen = visit.bid.option;
    if (option.kind == chosen.kind && option.place == chosen.place) reasons.chosen = reasons.options.size();
    reasons.options.push_back(option);
  }
  return reasons;
}

std::optional<Thought> think_again(Plan& plan, Ref<Resident> resident, TimeMs time_ms, const Situation& situation) {
  const std::optional<FreeSpell> spell = spell_of(plan, resident, time_ms);
  if (!spell) return std::nullopt;
  GateReads reads;
  const Forecast forecast{plan.setting(), resident, reads};
  const Idler her(forecast, resident, plan.tools().pack[spell->entry], spell->stay);
  const leisure::Outing outing(her, time_ms);
  const leisure::Visit& visit = outing.visit();

  std::optional<Thought> best;
  const auto consider = [&](const Thought& thought) {
    if (is_blocked(situation, thought.option.goal) || !(thought.option.score() > 0 || thought.planned)) return;
    if (!best || thought.option.score() > best->option.score()) best = thought;
  };
  consider({.option = visit.bid.option,
            .planned = true,
            .pace_m_s = visit.bid.pace_m_s,
            .stay_ms = visit.leave_ms - visit.arrive_ms,
            .until_ms = visit.leave_ms});
  if (!best) {
    std::vector<Bid> notes;
    const leisure::Due due{her.grounds.berth(leisure::Grounds::kCentre), her.stay.until_ms};
    leisure::Choice(her, outing.mind(), time_ms, &notes)
        .weigh_for_body(situation.body, visit.from, due, visit.set_off_ms);
    for (const Bid& bid : notes) {
      consider({.option = bid.option, .pace_m_s = bid.pace_m_s, .stay_ms = bid.stay_ms, .until_ms = bid.latest_ms});
    }
  }
  for (std::size_t index = 0; index < situation.prospects.size(); ++index) {
    Thought thought = thought_of(her, situation.prospects[index], situation.body, visit.set_off_ms, time_ms);
    thought.prospect = index;
    consider(thought);
  }
  return best;
}

}  // namespace burgh
