// Each thing that the gates read is a variable. A few samples, on either side of every constant that it is compared
// with, stand for all its values. A way through the gates narrows each variable's samples, and fails when none is left.

#include "authoring/story/gate_solver.hpp"
#include "runtime/core/sort_unique.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

namespace burgh {
namespace {

using TermKind = GateTerm::Kind;

constexpr std::size_t kMostSamples = 256;
constexpr int kMostTries = 20'000;
using Samples = std::bitset<kMostSamples>;

bool passes(double left, GateStep::Compare how, double right) {
  // In the order of `Compare`.
  const std::array results{left != right, left == right, (left < right), left <= right, (left > right), left >= right};
  return results.at(static_cast<std::size_t>(how));
}

struct Variable {
  const GateTerm* term = nullptr;  ///< The first that reads it.
  std::vector<double> samples;
  Samples left;
};

class Problem {
 public:
  Problem(const Pack& pack, const Clock& clock, const FlagRanges& flags, std::span<const Demands> ways)
      : pack_(pack), clock_(clock), flags_(flags) {
    for (const Demands& way : ways) {
      for (const Demand& demand : way) {
        if (tests_.size() + demand.gate.count > GateSolver::kMostSteps) return;
        for (const GateStep& step : pack[demand.gate]) add(step);
      }
    }
    for (Variable& variable : variables) {
      if (!settle(variable)) return;
    }
    for (auto& [step, test] : tests_) judge(*step, test);
    is_decidable = true;
  }

  /// Goes on from the step `at` of the first demand.
  bool can_meet(std::span<const Demand> demands, std::size_t at = 0) {
    if (demands.empty() || ++tries_ > kMostTries) return true;
    const std::span<const GateStep> steps = pack_[demands.front().gate];
    if (at >= steps.size()) return (at == steps.size()) == demands.front().holds && can_meet(demands.subspan(1));
    const Test& test = tests_.at(&steps[at]);
    Samples& left = variables[test.variable].left;
    const Samples before = left;
    left = before & test.passing;
    bool is_met = left.any() && can_meet(demands, steps[at].if_true);
    left = before & ~test.passing;
    is_met = is_met || (left.any() && can_meet(demands, steps[at].if_false));
    left = before;
    return is_met;
  }

  std::vector<Variable> variables;
  bool is_decidable = false;

 private:
  struct Test {
    std::size_t variable = 0;
    Samples passing;
  };

  [[nodiscard]] bool is_opaque(const GateStep& step) const {
    return pack_[step.left].kind != TermKind::kNumber && pack_[step.right].kind != TermKind::kNumber;
  }

  void add(const GateStep& step) {
    if (tests_.contains(&step)) return;
    if (is_opaque(step)) {
      tests_[&step] = {variables.size()};
      variables.push_back({&pack_[Ref<GateTerm>{}], {0, 1}});
      return;
    }
    const bool is_reversed = pack_[step.left].kind == TermKind::kNumber;
    const GateTerm& term = pack_[is_reversed ? step.right : step.left];
    const auto [known, is_new] = positions_.try_emplace(identity_of(term), variables.size());
    if (is_new) variables.push_back({&term});
    tests_[&step] = {known->second};
    add_samples(term, pack_[is_reversed ? step.left : step.right].number, variables[known->second].samples);
  }

  using Identity = std::tuple<TermKind, std::uint32_t, std::string_view>;

  [[nodiscard]] Identity identity_of(const GateTerm& term) const {
    const std::string_view name = pack_[term.name];
    switch (term.kind) {
      case TermKind::kSeason:
      case TermKind::kFestival:
      case TermKind::kDayOfSeason:
        return {TermKind::kSeason, 0, ""};
      case TermKind::kWeekday:
      case TermKind::kDoing:
        return {term.kind, 0, ""};
      case TermKind::kArgumentIs:
        return {term.kind, 0, name.substr(0, name.find(' '))};
      default:
        return {term.kind, term.record, name};
    }
  }

  /// The days of the year on which a season, a festival or a comparison of `day_of_season` can change.
  void add_dates(double compared, std::vector<double>& samples) const {
    const auto add = [&](double day) {
      samples.push_back(
          static_cast<double>(floor_mod(std::llround(day), std::max<std::int64_t>(clock_.year_days(), 1))));
    };
    double start = 0;
    for (const Season& season : pack_.all<Season>()) {
      for (const double day : {1.0, std::floor(compared), std::floor(compared) + 1})
        add(start + std::clamp<double>(day, 1, std::max(season.days, 1U)) - 1);
      start += season.days;
    }
    for (const Festival& festival : pack_.all<Festival>()) {
      add(festival.first_day);
      add(festival.first_day + festival.days);
    }
    samples.push_back(0);
  }

  void add_amounts(const GateTerm& term, double compared, std::vector<double>& samples) const {
    constexpr double kEndless = std::numeric_limits<double>::infinity();
    const auto known = term.kind == TermKind::kFlag ? flags_.find(pack_[term.name]) : flags_.end();
    const FlagRange* range = known != flags_.end() ? &known->second : nullptr;
    for (const double value : {std::nextafter(compared, -kEndless), compared, std::nextafter(compared, kEndless)}) {
      if (range == nullptr || (range->grows && value > *range->values.begin()) ||
          (range->shrinks && value < *range->values.rbegin()))
        samples.push_back(value);
    }
    if (range == nullptr) return;
    auto near = range->values.lower_bound(compared);
    if (near != range->values.begin()) --near;
    for (int count = 0; count < 3 && near != range->values.end(); ++count) samples.push_back(*near++);
  }

  void add_samples(const GateTerm& term, double compared, std::vector<double>& samples) const {
    switch (term.kind) {
      case TermKind::kHours:
        samples.push_back(term.hours.from_ms % kTownDayMs);
        samples.push_back(term.hours.to_ms % kTownDayMs);
        break;
      case TermKind::kWeekday:
        for (std::int64_t day = 1; day <= clock_.week_days(); ++day) samples.push_back(static_cast<double>(day));
        break;
      case TermKind::kSeason:
      case TermKind::kFestival:
      case TermKind::kDayOfSeason:
        add_dates(compared, samples);
        break;
      case TermKind::kDoing:
      case TermKind::kArgumentIs:
        // Equal texts have one offset, and none has this one.
        samples.insert(samples.end(), {-1, static_cast<double>(term.name.offset)});
        break;
      case TermKind::kNumber:
      case TermKind::kPresent:
      case TermKind::kHeard:
      case TermKind::kOffDuty:
        samples.insert(samples.end(), {0, 1});
        break;
      case TermKind::kVisits:
      case TermKind::kVisitsToday:
      case TermKind::kVisitsThisWeek:
        for (const double step : {-1, 0, 1}) samples.push_back(std::max(std::floor(compared) + step, 0.0));
        break;
      default:
        add_amounts(term, compared, samples);
    }
  }

  static bool settle(Variable& variable) {
    std::vector<double>& samples = variable.samples;
    sort_unique(samples);
    if (variable.term->kind == TermKind::kSinceVisit || variable.term->kind == TermKind::kDaysSinceVisit)
      samples.push_back(std::numeric_limits<double>::quiet_NaN());  // A stranger's.
    if (samples.size() > kMostSamples) return false;
    for (std::size_t at = 0; at < samples.size(); ++at) variable.left.set(at);
    return true;
  }

  [[nodiscard]] double value_of(const GateTerm& term, double sample) const {
    const auto whole = [&] { return static_cast<std::int64_t>(sample); };
    switch (term.kind) {
      case TermKind::kNumber:
        return term.number;
      case TermKind::kHours:
        return term.hours.contains(static_cast<TownMs>(sample));
      case TermKind::kWeekday:
        return sample == term.record;
      case TermKind::kSeason:
        return clock_.season(whole()).number == term.record;
      case TermKind::kFestival:
        return term.record == 0 ? static_cast<bool>(clock_.festival(whole()))
                                : clock_.during(pack_[Ref<Festival>{term.record}], whole());
      case TermKind::kDayOfSeason:
        return static_cast<double>(clock_.day_of_season(whole()));
      case TermKind::kDoing:
      case TermKind::kArgumentIs:
        return sample == term.name.offset;
      default:
        return sample;
    }
  }

  void judge(const GateStep& step, Test& test) const {
    const std::vector<double>& samples = variables[test.variable].samples;
    for (std::size_t at = 0; at < samples.size(); ++at) {
      test.passing[at] = is_opaque(step) ? at == 1
                                         : passes(value_of(pack_[step.left], samples[at]), step.compare,
                                                  value_of(pack_[step.right], samples[at]));
    }
  }

  const Pack& pack_;
  const Clock& clock_;
  const FlagRanges& flags_;
  std::map<Identity, std::size_t> positions_;
  std::map<const GateStep*, Test> tests_;
  int tries_ = 0;
};

}  // namespace

bool GateSolver::can_meet(const Demands& demands, const FlagRanges& flags) const {
  Problem problem(*pack_, clock_, flags, {&demands, 1});
  return !problem.is_decidable || problem.can_meet(demands);
}

const GateTerm* GateSolver::find_bottleneck(std::span<const Demands> ways, std::span<const TermKind> kinds) const {
  const FlagRanges any;
  Problem problem(*pack_, clock_, any, ways);
  const auto is_open = [&] {
    return std::ranges::any_of(ways, [&](const Demands& way) { return problem.can_meet(way); });
  };
  if (!problem.is_decidable || !is_open()) return nullptr;
  for (Variable& variable : problem.variables) {
    if (std::ranges::count(kinds, variable.term->kind) == 0) continue;
    const Samples all = variable.left;
    for (std::size_t at = 0; at < variable.samples.size(); ++at) {
      variable.left = Samples().set(at);
      if (!is_open()) return variable.term;
    }
    variable.left = all;
  }
  return nullptr;
}

}  // namespace burgh
