#include "authoring/checks/suppositions.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

namespace burgh {
namespace {

using Kind = GateTerm::Kind;

constexpr std::size_t kMostSuppositions = 256;
/// People's gates may ask after each other in a ring.
constexpr int kDeepestPresence = 3;

/// A value at each mark, between each two, and beyond them. A fact that is only ever on or off stays so, and one that
/// nothing takes to be negative stays at 0 or more.
std::vector<double> values_round(const std::set<double>& marks, bool is_ordered) {
  std::vector<double> values(marks.begin(), marks.end());
  if (!is_ordered) return values;
  for (auto mark = marks.begin(); std::next(mark) != marks.end(); ++mark) {
    const double gap = *std::next(mark) - *mark;
    if (gap != 1) values.push_back(*mark + (gap > 1 ? 1 : gap / 2));
  }
  values.push_back(*marks.rbegin() + 1);
  if (*marks.begin() < 0) values.push_back(*marks.begin() - 1);
  return values;
}

}  // namespace

double starting_value(const Pack& pack, const GateTerm& term) {
  return term.kind == Kind::kFact ? pack[Ref<Fact>{term.record}].start : term.number;
}

double Supposition::fact(Ref<Fact> fact, TimeMs /*time_ms*/) const {
  const auto changed = std::ranges::find(facts, fact, [](const auto& each) { return each.first; });
  return changed != facts.end() ? changed->second : tools_->pack[fact].start;
}

bool Supposition::present(Ref<Resident> resident, TimeMs time_ms) const {
  if (std::ranges::count(absent, resident) != 0) return false;
  if (depth_ >= kDeepestPresence) return true;
  const Pack& pack = tools_->pack;
  const Persona& persona = pack[pack[resident].persona];
  ++depth_;
  const Phase now = phase(persona, time_ms);
  const bool there = holds(persona.exists, time_ms) && (now.on_way || (pack[now.entry].flags & Entry::kAway) == 0);
  --depth_;
  return there;
}

TimeMs Supposition::next_change(Gate gate, TimeMs time_ms) const {
  const Pack& pack = tools_->pack;
  TimeMs first_ms = gates_.next_clock_change(gate, time_ms);
  if (depth_ >= kDeepestPresence) return first_ms;
  ++depth_;
  for (const GateStep& step : pack[gate]) {
    const GateTerm& term = pack[step.left];
    if (term.kind != Kind::kPresent || term.record == 0) continue;
    first_ms = std::min(first_ms, phase(pack[pack[Ref<Resident>{term.record}].persona], time_ms).end_ms);
  }
  --depth_;
  return first_ms;
}

Phase Supposition::phase(const Persona& persona, TimeMs time_ms) const {
  TimeMs until_ms = next_change(persona.exists, time_ms);
  const Schedule* kept = nullptr;
  for (const Schedule& schedule : tools_->pack[persona.schedules]) {
    kept = &schedule;
    until_ms = std::min(until_ms, next_change(schedule.when, time_ms));
    if (holds(schedule.when, time_ms)) break;
  }
  Phase now = kept != nullptr ? Routine(*tools_, persona, *kept, 0).phase_at(time_ms) : Phase{.end_ms = kNever};
  now.end_ms = std::max(std::min(now.end_ms, until_ms), time_ms + 1);
  return now;
}

std::string Supposition::text() const {
  const Pack& pack = tools_->pack;
  std::string words;
  for (const auto& [ref, value] : facts) words += fmt::format(" and {} = {:g}", pack[pack[ref].id], value);
  for (const Ref<Resident> ref : absent) words += fmt::format(" and {} away", pack[pack[ref].id]);
  return words.erase(0, std::string_view(" and ").size());
}

Supposer::Supposer(PlanTools& tools) : tools_(&tools) {
  const Pack& pack = tools.pack;
  std::map<Ref<Fact>, std::set<double>> marks;
  std::set<Ref<Fact>> ordered;
  for (const GateStep& step : pack.all<GateStep>()) {
    for (const auto& [side, other] : {std::pair(step.left, step.right), std::pair(step.right, step.left)}) {
      if (pack[side].kind != Kind::kFact) continue;
      const Ref<Fact> fact{pack[side].record};
      marks[fact].insert({0, 1, pack[fact].start, starting_value(pack, pack[other])});
      if (step.compare >= GateStep::Compare::kLess) ordered.insert(fact);
    }
  }
  for (const auto& [fact, numbers] : marks) {
    std::erase(other_values_[fact] = values_round(numbers, ordered.contains(fact)), pack[fact].start);
  }
}

std::vector<Supposition> Supposer::suppose(const std::vector<Gate>& gates) const {
  std::set<Ref<Fact>> facts;
  std::set<Ref<Resident>> residents;
  for (const Gate gate : gates) {
    const GateReads reads = Gates(tools_->pack).reads(gate);
    facts.insert(reads.facts.begin(), reads.facts.end());
    residents.insert(reads.residents.begin(), reads.residents.end());
  }
  // Each is an earlier one with one more change, to something that comes after all that it has changed.
  std::vector<Supposition> all{Supposition(*tools_)};
  for (std::size_t i = 0; i < all.size() && all.size() < kMostSuppositions; ++i) {
    const Supposition base = all[i];
    for (const Ref<Fact> fact : facts) {
      if (!base.absent.empty() || (!base.facts.empty() && fact <= base.facts.back().first)) continue;
      for (const double value : other_values_.at(fact)) all.emplace_back(base).facts.emplace_back(fact, value);
    }
    for (const Ref<Resident> resident : residents) {
      if (base.absent.empty() || resident > base.absent.back()) all.emplace_back(base).absent.push_back(resident);
    }
  }
  return all;
}

}  // namespace burgh
