#pragma once

// How a reply came about, for a writer who asks. Nothing is noted unless it is switched on.

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/talk/match.hpp"
#include "runtime/talk/select.hpp"

namespace burgh {

/// Its views are of the pack.
struct TracedGate {
  std::string_view text;  ///< Empty for no gate.
  bool held = true;
  std::vector<std::pair<std::string, double>> values;  ///< Of the flags, facts and counts that it names.
};

struct TracedAnswer {
  const Answer* answer = nullptr;
  Verdict verdict = Verdict::kGiven;
  TracedGate gate;
};

struct TracedTopic {
  const Topic* topic = nullptr;
  Ref<Script> script;
  bool is_hidden = false;
  TracedGate gate;
  std::vector<TracedAnswer> answers;
};

struct Trace {
  bool is_on = false;

  std::string words;     ///< The typed line, cleaned.
  std::string matched;   ///< Those of its words that found the topic.
  std::string keyword;   ///< What a typo was taken for.
  std::string question;  ///< That was listening.
  std::vector<TracedTopic> topics;

  void begin() {
    if (is_on) *this = {.is_on = true};
  }
  /// With the secrets that the line named and that were passed over.
  void note_match(const Outlook& outlook, std::string_view open_question, std::string_view line, const Match& found) {
    if (is_on) add_match(outlook, open_question, line, found);
  }
  /// Call it before the answer's verbs run. `given` may be null.
  void note_topic(const Outlook& outlook, const Topic& topic, const Answer* given) {
    if (is_on) add_topic(outlook, topic, given);
  }

 private:
  void add_match(const Outlook& outlook, std::string_view open_question, std::string_view line, const Match& found);
  void add_topic(const Outlook& outlook, const Topic& topic, const Answer* given);
};

/// The text of a beat, with {} for each placeholder.
[[nodiscard]] std::string outline_of(const Pack& pack, const Beat& beat);

}  // namespace burgh
