#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/story/story.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/select.hpp"
#include "runtime/talk/whereabouts.hpp"

namespace burgh {
namespace {

bool is_marked(const Answer& answer, std::uint32_t flags) {
  return (answer.flags & flags) != 0;
}

const Location& start_of(const Story& story, const StoryTopic& topic, const Answer& answer) {
  return topic.syntax_of(story.pack, answer).beats.front().where;
}

/// Whether `rival` is given in place of `answer` whenever both their gates hold.
bool always_beats(const Pack& pack, const Answer& rival, const Answer& answer) {
  if (!outranks(rival, answer) || is_marked(rival, Answer::kOnce | Answer::kDaily)) return false;
  if (is_marked(rival, Answer::kOffDuty) && !is_marked(answer, Answer::kOffDuty)) return false;
  return rival.next.empty() || !is_bare(pack, rival);
}

bool passes_mute(const Pack& pack, const Answer& answer) {
  return is_marked(answer, Answer::kEssential) ||
         std::ranges::all_of(pack[answer.beats], [](const Beat& beat) { return beat.pieces.empty(); });
}

void check_shadow(const Story& story, const StoryTopic& topic, const Answer& answer) {
  // A scene says all its lines, a bark's line rests by itself, and a greeting is not said back.
  if (topic.street && topic.street != Patter::Kind::kHail && topic.street != Patter::Kind::kReaction) return;
  const Demands own{{topic.topic.when}, {answer.when}};
  Demands demands = own;
  std::vector<const Answer*> rivals;
  for (const Answer& rival : story.pack[topic.topic.answers]) {
    if (rivals.size() == GateSolver::kMostSteps) break;
    if (!always_beats(story.pack, rival, answer)) continue;
    if (topic.street && passes_mute(story.pack, answer) && !passes_mute(story.pack, rival)) continue;
    rivals.push_back(&rival);
    demands.push_back({rival.when, false});
  }
  if (rivals.empty() || story.solver.can_meet(demands) || !story.solver.can_meet(own)) return;
  // Leave out each rival that the others do not need.
  for (std::size_t at = rivals.size(); at-- > 0;) {
    Demands fewer = demands;
    fewer.erase(fewer.begin() + std::ssize(own) + static_cast<std::ptrdiff_t>(at));
    if (story.solver.can_meet(fewer)) continue;
    demands = std::move(fewer);
    rivals.erase(rivals.begin() + static_cast<std::ptrdiff_t>(at));
  }
  std::string lines;
  for (const Answer* rival : rivals) {
    lines += fmt::format("{}{}",
                         lines.empty()            ? ""
                         : rival == rivals.back() ? " or "
                                                  : ", ",
                         start_of(story, topic, *rival).line);
  }
  story.warning("shadowed-answer", start_of(story, topic, answer),
                fmt::format("this answer is never given: whenever it could be, the one at line {} comes first", lines));
}

void check_directions(const Story& story, const StoryTopic& topic, const Answer& answer) {
  const Pack& pack = story.pack;
  for (const Action& action : pack[answer.actions]) {
    if (action.verb != Action::Verb::kDirections) continue;
    const Namesake sought = find_namesake(pack, pack[action.name]);
    const Gate exists = sought.resident ? pack[pack[sought.resident].persona].exists : pack[sought.place].exists;
    if (exists.empty() || story.solver.can_meet({{topic.topic.when}, {answer.when}, {exists}})) continue;
    if (!story.solver.can_meet({{topic.topic.when}, {answer.when}})) continue;
    story.warning("absent-directions", start_of(story, topic, answer),
                  fmt::format("this answer gives directions to \"{}\", whose `exists` never holds when it is given",
                              pack[action.name]));
  }
}

/// The verb and its first argument, or nothing if the player gains nothing by it. A sale that can be repeated is no
/// reward: shops keep hours.
std::string reward_of(const Pack& pack, const Answer& answer, const Action& action) {
  const auto arguments = pack[action.arguments];
  const auto named = [&](std::string_view name) {
    return std::ranges::find_if(arguments, [&](const ActionArgument& each) { return pack[each.name] == name; });
  };
  if (action.verb == Action::Verb::kExchange) {
    const bool is_sale = named("take") != arguments.end() && !is_marked(answer, Answer::kOnce);
    return is_sale || named("give") == arguments.end() ? "" : fmt::format("give {}", pack[named("give")->value.text]);
  }
  constexpr std::array<std::string_view, 4> kGiving{"give", "grant", "reward", "award"};
  const std::string verb = lower_ascii(pack[action.word]);
  if (action.verb != Action::Verb::kDeclared || std::ranges::count(kGiving, verb.substr(0, verb.find('_'))) == 0)
    return "";
  if (is_marked(answer, Answer::kExchanges) && !is_marked(answer, Answer::kOnce)) return "";
  return arguments.empty() ? verb : fmt::format("{} {}", verb, pack[arguments.front().value.text]);
}

/// What shuts the player out of every answer that gives one reward, or nothing.
std::string obstacle_to(const Story& story, const Topic& topic, const std::vector<const Answer*>& givers) {
  using enum GateTerm::Kind;
  if (std::ranges::all_of(givers, [](const Answer* giver) { return is_marked(*giver, Answer::kOffDuty); }))
    return "the speaker's working hours";
  std::vector<Demands> ways;
  ways.reserve(givers.size());
  for (const Answer* giver : givers) ways.push_back({{topic.when}, {giver->when}});
  const GateTerm* term = story.solver.find_bottleneck(ways, std::array{kHours, kPresent, kDoing, kOffDuty});
  if (term == nullptr) return "";
  if (term->kind == kPresent) return fmt::format("the whereabouts of \"{}\"", story.pack[term->name]);
  return term->kind == kHours ? "the hour" : "the speaker's schedule";
}

void check_rewards(const Story& story, const StoryTopic& topic) {
  std::map<std::string, std::vector<const Answer*>> rewards;
  for (const Answer& answer : story.pack[topic.topic.answers]) {
    for (const Action& action : story.pack[answer.actions]) {
      if (std::string reward = reward_of(story.pack, answer, action); !reward.empty())
        rewards[reward].push_back(&answer);
    }
  }
  for (const auto& [reward, givers] : rewards) {
    const std::string obstacle =
        topic.is_scene() ? "the whereabouts of the cast" : obstacle_to(story, topic.topic, givers);
    if (obstacle.empty()) continue;
    story.warning(
        "timed-reward", start_of(story, topic, *givers.front()),
        fmt::format("\"{}\" hangs on {}, so a player who comes at the wrong time misses it", reward, obstacle));
  }
}

}  // namespace

void check_answers(const Story& story) {
  for (const StoryTopic& topic : story.topics) {
    for (const Answer& answer : story.pack[topic.topic.answers]) {
      check_shadow(story, topic, answer);
      check_directions(story, topic, answer);
    }
    check_rewards(story, topic);
  }
}

}  // namespace burgh
