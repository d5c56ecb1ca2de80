#pragma once

// What the checks of a story share.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/story/gate_solver.hpp"
#include "authoring/story/story_checks.hpp"
#include "runtime/pack/street_records.hpp"

namespace burgh {

/// A topic as it was compiled, and as it was written.
struct StoryTopic {
  const Topic& topic;
  const TopicSyntax& written;
  Ref<Script> script;
  bool is_spoken = false;  ///< Someone has its file or includes it, or it belongs to the town.
  std::optional<Patter::Kind> street;

  [[nodiscard]] bool is_scene() const { return street == Patter::Kind::kChat || street == Patter::Kind::kPlaylet; }
  [[nodiscard]] const AnswerSyntax& syntax_of(const Pack& pack, const Answer& answer) const {
    return written.answers[pack.ref(answer).index() - topic.answers.first];
  }
};

class Story {
 public:
  Story(const Pack& draft, const StorySources& read, Diagnostics& diagnostics);

  /// Says nothing of Burgh's own files, which the writer cannot change.
  void warning(std::string_view code, const Location& where, std::string message) const;
  [[nodiscard]] static bool is_burghs(const Location& where) { return where.file.starts_with("(Burgh's "); }
  [[nodiscard]] const TopicSyntax& syntax_of(Ref<Topic> topic) const { return *sources.talk.index.topics.at(topic); }

  const Pack& pack;
  const StorySources& sources;
  GateSolver solver;
  std::string language;  ///< `de` for `de-AT`.
  std::vector<StoryTopic> topics;

 private:
  Diagnostics* diagnostics_;
};

/// `line 12`, or `villager.talk:12` when that is another file than the one of `from`.
[[nodiscard]] std::string refer_to(const Location& where, const Location& from);

void check_flag_uses(const Story& story);
void check_gates(const Story& story);
void check_answers(const Story& story);
void check_keywords(const Story& story);
void check_shops(const Story& story);
void check_leads(const Story& story);

}  // namespace burgh
