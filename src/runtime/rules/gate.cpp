#include "runtime/rules/gate.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "runtime/core/sort_unique.hpp"

namespace burgh {
namespace {

using Kind = GateTerm::Kind;

/// The time since a visit that never was is neither short nor long: it is not less, more or equal to anything.
constexpr double kNoVisit = std::numeric_limits<double>::quiet_NaN();

bool compare(double left, GateStep::Compare how, double right) {
  switch (how) {
    case GateStep::Compare::kUnequal:
      return left != right;
    case GateStep::Compare::kEqual:
      return left == right;
    case GateStep::Compare::kLess:
      return left < right;
    case GateStep::Compare::kAtMost:
      return left <= right;
    case GateStep::Compare::kMore:
      return left > right;
    case GateStep::Compare::kAtLeast:
      return left >= right;
  }
  return false;
}

/// Text that spells no number counts as 1, so that `arg.item` alone asks whether it was given.
double number_in(std::string_view text) {
  if (text.empty() || text == "false") return 0;
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? number : 1;
}

}  // namespace

bool Gates::holds(Gate gate, TimeMs time_ms, const TownView& town, const TalkView* talk) const {
  const std::span<const GateStep> steps = (*pack_)[gate];
  std::size_t at = 0;
  while (at < steps.size()) {
    const GateStep& step = steps[at];
    const double left = value((*pack_)[step.left], time_ms, town, talk);
    const double right = value((*pack_)[step.right], time_ms, town, talk);
    const std::size_t next = compare(left, step.compare, right) ? step.if_true : step.if_false;
    if (next <= at) return false;  // Only in a damaged pack.
    at = next;
  }
  return at == steps.size();
}

double Gates::value(const GateTerm& term, TimeMs time_ms, const TownView& town, const TalkView* talk) const {
  switch (term.kind) {
    case Kind::kNumber:
      return term.number;
    case Kind::kFact:
      return town.fact({term.record}, time_ms);
    case Kind::kPresent:
      return term.record != 0 && town.present({term.record}, time_ms);
    case Kind::kHours:
      return term.hours.contains(clock_.at(time_ms).time_ms);
    case Kind::kWeekday:
      return clock_.weekday(clock_.date(time_ms)).number == term.record;
    case Kind::kSeason:
      return clock_.season(clock_.date(time_ms)).number == term.record;
    case Kind::kFestival:
      if (term.record == 0) return static_cast<bool>(clock_.festival(clock_.date(time_ms)));
      return clock_.during((*pack_)[Ref<Festival>{term.record}], clock_.date(time_ms));
    case Kind::kDay:
      return static_cast<double>(clock_.date(time_ms));
    case Kind::kDayOfSeason:
      return static_cast<double>(clock_.day_of_season(clock_.date(time_ms)));
    default:
      return talk != nullptr ? talk_value(term, time_ms, *talk) : 0;
  }
}

double Gates::talk_value(const GateTerm& term, TimeMs time_ms, const TalkView& talk) const {
  switch (term.kind) {
    case Kind::kFlag:
      return talk.flag((*pack_)[term.name]);
    case Kind::kGame:
      return talk.game_value((*pack_)[term.name]);
    case Kind::kVisits:
      return talk.visits().all;
    case Kind::kVisitsToday:
      return talk.visits().today;
    case Kind::kVisitsThisWeek:
      return talk.visits().this_week;
    case Kind::kSinceVisit:
    case Kind::kDaysSinceVisit: {
      const Visits visits = talk.visits();
      if (visits.all == 0) return kNoVisit;
      return static_cast<double>(term.kind == Kind::kSinceVisit ? time_ms - visits.last_ms
                                                                : clock_.date(time_ms) - clock_.date(visits.last_ms));
    }
    case Kind::kHeard:
      return talk.heard((*pack_)[term.name]);
    case Kind::kDoing:
      return talk.doing() == (*pack_)[term.name];
    case Kind::kOffDuty:
      return talk.off_duty();
    case Kind::kArgument:
      return number_in(talk.argument((*pack_)[term.name]));
    case Kind::kArgumentIs: {
      const std::string_view both = (*pack_)[term.name];
      const std::size_t space = both.find(' ');
      return talk.argument(both.substr(0, space)) == both.substr(space + 1);
    }
    default:
      return 0;
  }
}

GateReads Gates::reads(Gate gate) const {
  GateReads reads;
  for (const GateStep& step : (*pack_)[gate]) {
    for (const Ref<GateTerm> side : {step.left, step.right}) {
      const GateTerm& term = (*pack_)[side];
      if (term.kind == Kind::kFact) reads.facts.push_back({term.record});
      if (term.kind == Kind::kPresent && term.record != 0) reads.residents.push_back({term.record});
    }
  }
  sort_unique(reads.facts);
  sort_unique(reads.residents);
  return reads;
}

TimeMs Gates::next_clock_change(Gate gate, TimeMs time_ms) const {
  TimeMs first = kNever;
  for (const GateStep& step : (*pack_)[gate]) {
    first = std::min({first, next_change((*pack_)[step.left], time_ms), next_change((*pack_)[step.right], time_ms)});
  }
  return first;
}

TimeMs Gates::next_change(const GateTerm& term, TimeMs time_ms) const {
  switch (term.kind) {
    case Kind::kHours:
      if (term.hours.from_ms == term.hours.to_ms) return kNever;
      return std::min(clock_.next(time_ms, term.hours.from_ms), clock_.next(time_ms, term.hours.to_ms));
    case Kind::kWeekday:
    case Kind::kSeason:
    case Kind::kFestival:
    case Kind::kDay:
    case Kind::kDayOfSeason:
      return clock_.next_date(time_ms);
    default:
      return kNever;
  }
}

}  // namespace burgh
