// Gates that can never hold: in themselves, under their topic's gate, or with the values that the flags can come to
// have.

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "authoring/story/story.hpp"

namespace burgh {
namespace {

bool changes_flag(const Action& action) {
  return action.verb == Action::Verb::kSet || action.verb == Action::Verb::kAdd;
}

std::vector<std::string_view> flags_read_by(const Pack& pack, const Demands& demands) {
  std::vector<std::string_view> flags;
  for (const Demand& demand : demands) {
    for (const GateStep& step : pack[demand.gate]) {
      for (const Ref<GateTerm> side : {step.left, step.right}) {
        if (pack[side].kind == GateTerm::Kind::kFlag) flags.push_back(pack[pack[side].name]);
      }
    }
  }
  return flags;
}

/// Starts from a player with no flags, and gives every answer that can be given until no flag takes a new value.
class FlagSpread {
 public:
  explicit FlagSpread(const Story& story) : story_(story), pack_(story.pack) {
    // A flag that nothing sets is left free: it has a warning of its own, and what follows from it needs none.
    for (const Action& action : pack_.all<Action>()) {
      if (changes_flag(action) && !story.sources.game_flags.contains(std::string(pack_[action.name])))
        ranges_[pack_[action.name]];
    }
    std::vector<bool> is_gated(pack_.all<Action>().size());
    for (const StoryTopic& topic : story.topics) {
      for (const Answer& answer : pack_[topic.topic.answers]) {
        const Demands demands{{topic.topic.when}, {answer.when}};
        if (std::ranges::none_of(pack_[answer.actions], changes_flag) || !waits_on_flags(demands)) continue;
        std::fill_n(is_gated.begin() + answer.actions.first, answer.actions.count, true);
        Waiter& waiter = waiters_.emplace_back(Waiter{demands, answer.actions});
        for (const std::string_view flag : flags_read_by(pack_, demands)) readers_[flag].push_back(&waiter);
        queue_.push_back(&waiter);
      }
    }
    for (const Action& action : pack_.all<Action>()) {
      if (!is_gated[pack_.ref(action).index()]) run(action);
    }
    spread();
  }

  [[nodiscard]] const FlagRanges& ranges() const { return ranges_; }

 private:
  struct Waiter {
    Demands demands;
    Range<Action> actions;
    bool is_queued = true;
    bool is_given = false;
  };

  [[nodiscard]] bool waits_on_flags(const Demands& demands) const {
    return !flags_read_by(pack_, demands).empty() && story_.solver.can_meet(demands);
  }

  void spread() {
    while (!queue_.empty()) {
      Waiter& waiter = *queue_.front();
      queue_.pop_front();
      waiter.is_queued = false;
      waiter.is_given = story_.solver.can_meet(waiter.demands, ranges_);
      if (!waiter.is_given) continue;
      for (const Action& action : pack_[waiter.actions]) run(action);
    }
  }

  void run(const Action& action) {
    const auto found = changes_flag(action) ? ranges_.find(pack_[action.name]) : ranges_.end();
    if (found == ranges_.end()) return;
    FlagRange& range = found->second;
    const bool is_news = action.verb == Action::Verb::kSet
                             ? range.values.insert(action.amount).second
                             : !std::exchange(action.amount < 0 ? range.shrinks : range.grows, true);
    if (!is_news) return;
    // A long chain of stages wakes each later one at every step, so past some length the flag is taken to be free.
    constexpr std::size_t kMostValues = 64;
    if (range.values.size() > kMostValues) ranges_.erase(found);
    for (Waiter* reader : readers_[pack_[action.name]]) {
      if (!reader->is_given && !std::exchange(reader->is_queued, true)) queue_.push_back(reader);
    }
  }

  const Story& story_;
  const Pack& pack_;
  FlagRanges ranges_;
  std::deque<Waiter> waiters_;
  std::deque<Waiter*> queue_;
  std::unordered_map<std::string_view, std::vector<Waiter*>> readers_;
};

std::string describe_range(std::string_view flag, const FlagRange& range) {
  if (range.grows) return fmt::format("\"{}\" is never below {}", flag, *range.values.begin());
  if (range.shrinks) return fmt::format("\"{}\" is never above {}", flag, *range.values.rbegin());
  if (range.values.size() == 1) return fmt::format("no answer that can be given sets \"{}\"", flag);
  std::string values;
  for (const double value : range.values)
    values += fmt::format("{}{}", values.empty() ? "" : value == *range.values.rbegin() ? " or " : ", ", value);
  return fmt::format("\"{}\" is only ever {}", flag, values);
}

/// Why demands that agree with each other cannot be met.
std::string blame_flags(const Story& story, const Demands& demands, const FlagRanges& ranges) {
  for (const std::string_view flag : flags_read_by(story.pack, demands)) {
    const auto range = ranges.find(flag);
    if (range != ranges.end() && !story.solver.can_meet(demands, {*range})) return describe_range(flag, range->second);
  }
  return "no answers that can be given bring its flags to these values";
}

/// `open: false` is how a door is kept for those with keys.
bool is_switched_off(const Pack& pack, const WrittenGate& written) {
  const GateStep& step = pack[written.gate].front();
  return written.use == GateUse::kPlan && written.gate.count == 1 && !step.right &&
         pack[step.left].kind == GateTerm::Kind::kNumber;
}

/// A scene's line is about its own speaker, and comes after the verbs of the lines before it.
bool is_read_with_its_topic(const Pack& pack, const StoryTopic& topic, Gate gate) {
  if (!topic.is_scene()) return true;
  const auto changes_state = [&](const Answer& line) {
    return std::ranges::any_of(pack[line.actions], [](const Action& action) {
      return changes_flag(action) || action.verb == Action::Verb::kClear || action.verb == Action::Verb::kFact;
    });
  };
  const bool has_changes = std::ranges::any_of(pack[topic.topic.answers], changes_state);
  const auto may_differ = [&](Ref<GateTerm> term) {
    using enum GateTerm::Kind;
    const GateTerm::Kind kind = pack[term].kind;
    return kind == kDoing || kind == kOffDuty || (has_changes && (kind == kFlag || kind == kFact));
  };
  return std::ranges::none_of(pack[gate],
                              [&](const GateStep& step) { return may_differ(step.left) || may_differ(step.right); });
}

}  // namespace

void check_gates(const Story& story) {
  const Pack& pack = story.pack;
  const FlagSpread spread(story);
  std::unordered_map<std::uint32_t, Gate> topic_gates;  // By the first step of a gate that stands under it.
  for (const StoryTopic& topic : story.topics) {
    if (topic.topic.when.empty() || !story.solver.can_meet({{topic.topic.when}}, spread.ranges())) continue;
    for (const Answer& answer : pack[topic.topic.answers]) {
      if (!answer.when.empty() && is_read_with_its_topic(pack, topic, answer.when))
        topic_gates[answer.when.first] = topic.topic.when;
    }
    if (!topic.topic.listed_when.empty()) topic_gates[topic.topic.listed_when.first] = topic.topic.when;
  }

  // A gate that characters inherit is compiled for each of them.
  std::set<std::tuple<std::string_view, int, int>> seen;
  for (const WrittenGate& written : story.sources.gates.written()) {
    const Location& where = written.where;
    if (!seen.emplace(where.file, where.line, where.column).second || is_switched_off(pack, written)) continue;
    Demands demands{{written.gate}};
    if (const auto outer = topic_gates.find(written.gate.first); outer != topic_gates.end())
      demands.push_back({outer->second});
    if (story.solver.can_meet(demands, spread.ranges())) continue;
    const std::string cause = !story.solver.can_meet({demands.front()}) ? ""
                              : !story.solver.can_meet(demands)         ? " while its topic's does"
                                                                : ": " + blame_flags(story, demands, spread.ranges());
    story.warning("impossible-gate", where, "this gate can never hold" + cause);
  }
}

}  // namespace burgh
