#include "authoring/checks/itinerary.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace burgh {
namespace {

using Kind = GateTerm::Kind;

constexpr std::int64_t kLongestTrialDays = 1'000;

}  // namespace

std::vector<Gate> gates_of(const Pack& pack, const Persona& persona) {
  std::vector<Gate> gates{persona.exists};
  for (const Schedule& schedule : pack[persona.schedules]) {
    gates.push_back(schedule.when);
    for (const Day& day : pack[schedule.days]) {
      for (const Entry& entry : pack[day.entries]) gates.push_back(pack[entry.place].exists);
    }
  }
  std::erase_if(gates, [](Gate gate) { return gate.empty(); });
  return gates;
}

std::vector<Trial> trials_for(const PlanTools& tools, const Persona& persona, const std::vector<Gate>& gates) {
  const Pack& pack = tools.pack;
  std::int64_t days = 1;
  const auto repeat_every = [&](std::int64_t period_days) {
    days = std::min(std::lcm(days, std::clamp<std::int64_t>(period_days, 1, kLongestTrialDays)), kLongestTrialDays);
  };
  for (const Schedule& schedule : pack[persona.schedules]) {
    repeat_every(schedule.days.count);
    for (const Day& day : pack[schedule.days]) {
      if (std::ranges::any_of(pack[day.entries], &Entry::weekdays)) repeat_every(tools.clock.week_days());
    }
  }
  std::set<std::int64_t> first_dates{0};
  const double last_date = static_cast<double>(kTimeLimitMs) / static_cast<double>(tools.clock.day_length_ms());
  const auto look_at = [&](const GateTerm& term, const GateTerm& other) {
    if (term.kind == Kind::kWeekday || term.kind == Kind::kPresent) repeat_every(tools.clock.week_days());
    if (term.kind == Kind::kSeason || term.kind == Kind::kFestival || term.kind == Kind::kDayOfSeason)
      repeat_every(tools.clock.year_days());
    const double date = starting_value(pack, other);
    if (term.kind == Kind::kDay && date > 0 && date < last_date)
      first_dates.insert(static_cast<std::int64_t>(date) - 1);
  };
  for (const Gate gate : gates) {
    for (const GateStep& step : pack[gate]) {
      look_at(pack[step.left], pack[step.right]);
      look_at(pack[step.right], pack[step.left]);
    }
  }
  std::vector<Trial> trials;
  trials.reserve(first_dates.size());
  // The extra days hold the walks that start the trial, and the day that a gate names with its neighbours.
  for (const std::int64_t date : first_dates) trials.push_back({date, days + 2});
  return trials;
}

std::vector<Outing> itinerary(const PlanTools& tools, const Persona& persona, const Supposition& town, Trial trial) {
  const Pack& pack = tools.pack;
  const TimeMs end_ms = tools.clock.into_date(trial.first_date + trial.days);
  const TimeMs horizon_ms = tools.clock.into_date(trial.first_date + 2 * trial.days);
  std::vector<Outing> outings;
  for (TimeMs now_ms = tools.clock.into_date(trial.first_date); now_ms < horizon_ms; now_ms = outings.back().end_ms) {
    const Phase phase = town.phase(persona, now_ms);
    const Entry& entry = pack[phase.entry];
    const Gate stands = pack[entry.place].exists;
    const Outing next{town.holds(stands, now_ms) ? entry.place : persona.home,
                      phase.entry,
                      now_ms,
                      std::min({phase.end_ms, town.next_change(stands, now_ms), horizon_ms}),
                      town.holds(persona.exists, now_ms),
                      phase.on_way && (entry.flags & Entry::kLeaves) == 0};
    if (!outings.empty() && outings.back().place == next.place && outings.back().exists == next.exists) {
      outings.back().end_ms = next.end_ms;
    } else if (now_ms < end_ms) {
      outings.push_back(next);
    } else {
      break;
    }
  }
  return outings;
}

}  // namespace burgh
