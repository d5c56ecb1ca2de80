#include "authoring/testing/test_phrases.hpp"

#include <fmt/core.h>

#include "runtime/talk/select.hpp"
#include "runtime/talk/workspace.hpp"
#include "runtime/world/town_surroundings.hpp"

namespace burgh {
namespace {

Pack copy_of(const Pack& pack) {
  return Pack::open({pack.bytes().begin(), pack.bytes().end()}).value();
}

/// The same town as a player would find it who had opened everything.
Pack with_gates_open(const Pack& original) {
  Pack pack = copy_of(original);
  // Nobody else has this copy yet.
  for (const Topic& topic : pack.all<Topic>()) const_cast<Topic&>(topic).when = {};
  for (const Answer& answer : pack.all<Answer>()) {
    const_cast<Answer&>(answer).when = {};
    const_cast<Answer&>(answer).flags &= ~Answer::kOffDuty;
  }
  return pack;
}

/// Matches lines in one pack, each from a stranger.
class Ear {
 public:
  Ear(const Pack& pack, Surroundings& surroundings, TimeMs time_ms)
      : pack_(pack), clock_(pack), gates_(pack), surroundings_(surroundings), time_ms_(time_ms) {}

  /// The match lasts until the next call.
  Match hear(const Speaker& speaker, std::string_view question, std::string_view line) {
    PlayerMemory stranger;
    Conversation conversation{.open = true, .question = std::string(question), .asked_ms = time_ms_};
    const Turn turn({pack_, clock_, gates_, workspace_}, {time_ms_, speaker, surroundings_, stranger, conversation},
                    reply_);
    const Match found = matcher_.match(turn, line);
    answer_ = found.topic && question.empty() ? select_answer(turn, pack_[found.topic]) : nullptr;
    return found;
  }

  /// What she would have said to the last line, or null.
  [[nodiscard]] const Answer* answer() const { return answer_; }

 private:
  const Pack& pack_;
  Clock clock_;
  Gates gates_;
  Surroundings& surroundings_;
  TimeMs time_ms_;
  Workspace workspace_;
  Matcher matcher_;
  Reply reply_;
  const Answer* answer_ = nullptr;
};

std::string describe_match(const Pack& pack, const Match& found) {
  switch (found.intent) {
    case Match::Intent::kTopic:
      return fmt::format("takes it for the topic \"{}\"{}", pack[pack[found.topic].key],
                         found.typed.empty() ? "" : fmt::format(", by \"{}\"", found.typed));
    case Match::Intent::kHello:
      return "takes it for a greeting";
    case Match::Intent::kGoodbye:
      return "takes it for a farewell";
    case Match::Intent::kBasic:
      return fmt::format("takes it for the basic \"{}\"", found.basic);
    case Match::Intent::kWhereabouts:
      return "takes it for asking the way";
    default:
      return "does not understand it";
  }
}

class PhraseTester {
 public:
  PhraseTester(const Pack& pack, TimeMs time_ms)
      : town_(std::make_shared<const LoadedPack>(copy_of(pack))),
        opened_(with_gates_open(pack)),
        surroundings_(town_, "test", time_ms, {}),
        as_written_(town_.pack(), surroundings_, time_ms),
        when_open_(opened_, surroundings_, time_ms) {
    std::map<Ref<Script>, Hearer> by_script;
    for (const Resident& resident : pack.all<Resident>()) {
      by_script.try_emplace(pack[resident.persona].talk, Hearer{Speaker::of(pack, pack.ref(resident)), true});
    }
    for (const Persona& persona : pack.all<Persona>()) {
      by_script.try_emplace(persona.talk, Hearer{{pack[persona.id], pack[persona.name], pack.ref(persona)}, false});
    }
    for (const auto& [script, hearer] : by_script) {
      for (const ScriptLayer layer : pack[pack[script].layers]) hearers_[layer.script].push_back(hearer);
    }
  }

  void test(const WrittenTopic& written, std::string_view phrase, TestResult& result, ReachedAnswers& reached) {
    const Pack& pack = town_.pack();
    const Topic& topic = pack[written.topic];
    const std::string_view name = pack[topic.name];
    const std::string_view question = topic.kind == Topic::Kind::kResponse ? name.substr(0, name.size() - 1) : "";
    result.outcome = TestResult::Outcome::kSkipped;
    result.message = "nobody has this topic";
    for (const Hearer& hearer : hearers_[written.script]) {
      const ScriptView script(pack, pack[hearer.speaker.persona].talk);
      if (script.winner(written.topic) != written.topic) continue;
      if (!hearer.is_resident || as_written_.hear(hearer.speaker, question, phrase).topic != written.topic) {
        const Match found = when_open_.hear(hearer.speaker, question, phrase);
        if (found.topic != written.topic) {
          if (is_taken_over(written, found)) continue;
          result.outcome = TestResult::Outcome::kFailed;
          result.message = fmt::format("\"{}\" should reach \"{}\", but {} {}", phrase, pack[topic.key],
                                       hearer.speaker.id, describe_match(pack, found));
          return;
        }
      } else if (const Answer* answer = as_written_.answer()) {
        reached.emplace(pack[pack[answer->beats.ref(0)].line_id]);
      }
      result.outcome = TestResult::Outcome::kPassed;
      result.message.clear();
    }
  }

 private:
  /// One of those who speak a script. All who share it match alike.
  struct Hearer {
    Speaker speaker;
    bool is_resident = false;
  };

  /// Whether a file that includes the topic has claimed this very keyword for one of its own.
  [[nodiscard]] bool is_taken_over(const WrittenTopic& written, const Match& found) const {
    const Pack& pack = town_.pack();
    const Range<Topic> own = pack[written.script].topics;
    if (!found.topic || found.topic.index() - own.first < own.count) return false;
    return ScriptView(pack, written.script).find_typed(found.typed) == written.topic;
  }

  RunningTown town_;
  Pack opened_;
  TownSurroundings surroundings_;
  Ear as_written_;
  Ear when_open_;
  std::map<Ref<Script>, std::vector<Hearer>> hearers_;  ///< Of each script and of all that include it.
};

}  // namespace

std::vector<TestResult> test_phrases(const Pack& pack, const std::vector<WrittenTopic>& topics, TimeMs time_ms,
                                     ReachedAnswers& reached) {
  PhraseTester tester(pack, time_ms);
  std::vector<TestResult> results;
  for (const WrittenTopic& written : topics) {
    const Topic& topic = pack[written.topic];
    for (std::size_t i = 0; i < written.tests.size(); ++i) {
      const std::string_view phrase = pack[pack[topic.tests.ref(i)].text];
      results.push_back({fmt::format("{}: {}", pack[topic.key], phrase), written.tests[i]});
      tester.test(written, phrase, results.back(), reached);
    }
  }
  return results;
}

}  // namespace burgh
