#include "authoring/gates/gate_words.hpp"

#include <algorithm>
#include <array>

#include "authoring/gates/gate_tokens.hpp"
#include "runtime/pack/clock_records.hpp"

namespace burgh {
namespace {

using Kind = GateTerm::Kind;

constexpr std::array<std::pair<std::string_view, Kind>, 10> kBuiltIn{{
    {"festival", Kind::kFestival},
    {"day", Kind::kDay},
    {"day_of_season", Kind::kDayOfSeason},
    {"met", Kind::kVisits},
    {"visits", Kind::kVisits},
    {"visits_today", Kind::kVisitsToday},
    {"visits_this_week", Kind::kVisitsThisWeek},
    {"since_visit", Kind::kSinceVisit},
    {"days_since_visit", Kind::kDaysSinceVisit},
    {"off_duty", Kind::kOffDuty},
}};

/// The words that a name or hours must follow.
constexpr std::array<std::string_view, 6> kLeadWords{"time", "weekday", "season", "present", "heard", "doing"};

}  // namespace

GateWords::GateWords(const Pack& draft) {
  for (const Fact& fact : draft.all<Fact>())
    facts_.emplace(draft[fact.id], GateTerm{Kind::kFact, draft.ref(fact).number});
  for (const Period& period : draft.all<Period>()) {
    others_.emplace_back(lower_ascii(draft[period.id]), GateTerm{.kind = Kind::kHours, .hours = period.hours});
  }
  const auto add = [&](const auto& records, Kind kind) {
    for (const auto& record : records) {
      others_.emplace_back(lower_ascii(draft[record.id]), GateTerm{kind, draft.ref(record).number});
    }
  };
  add(draft.all<Weekday>(), Kind::kWeekday);
  add(draft.all<Season>(), Kind::kSeason);
  add(draft.all<Festival>(), Kind::kFestival);
  for (const auto& [name, kind] : kBuiltIn) others_.emplace_back(name, GateTerm{kind});
}

std::optional<GateTerm> GateWords::find(std::string_view name) const {
  if (const auto fact = facts_.find(name); fact != facts_.end()) return fact->second;
  const std::string lower = lower_ascii(name);
  for (const auto& [known, term] : others_) {
    if (known == lower) return term;
  }
  return std::nullopt;
}

std::optional<GateTerm> GateWords::find(Kind kind, std::string_view name) const {
  const std::string lower = lower_ascii(name);
  for (const auto& [known, term] : others_) {
    if (term.kind == kind && known == lower) return term;
  }
  return std::nullopt;
}

bool GateWords::is_taken(std::string_view name) const {
  return find(name) || name.starts_with("game.") || name.starts_with("arg.") || name.starts_with("answer.") ||
         std::ranges::count(kLeadWords, lower_ascii(name)) > 0;
}

std::vector<std::string> GateWords::names(Kind kind) const {
  std::vector<std::string> names;
  for (const auto& [name, term] : others_) {
    if (term.kind == kind) names.push_back(name);
  }
  return names;
}

std::vector<std::string> GateWords::names() const {
  std::vector<std::string> names(facts_.size() + others_.size());
  const auto name_of = [](const auto& item) { return item.first; };
  std::ranges::transform(others_, std::ranges::transform(facts_, names.begin(), name_of).out, name_of);
  names.insert(names.end(), kLeadWords.begin(), kLeadWords.end());
  return names;
}

}  // namespace burgh
