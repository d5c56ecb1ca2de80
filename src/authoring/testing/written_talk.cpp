#include "authoring/testing/written_talk.hpp"

#include "authoring/talk/street_syntax.hpp"
#include "authoring/talk/talk_files.hpp"
#include "runtime/talk/trace.hpp"

namespace burgh {
namespace {

void locate(WrittenTopic& topic, const TopicSyntax& syntax) {
  std::size_t test = 0;
  for (const FieldSyntax& field : syntax.fields) {
    if (field.key == "test" && test < topic.tests.size()) topic.tests[test++] = field.value.where;
  }
  for (std::size_t i = 0; i < std::min(topic.answers.size(), syntax.answers.size()); ++i) {
    topic.answers[i] = syntax.answers[i].beats.front().where;
  }
}

}  // namespace

std::vector<WrittenTopic> written_topics(const Pack& pack, const std::filesystem::path& town) {
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(town, ignored);
  std::map<std::string, ScriptSyntax, std::less<>> files;
  if (Diagnostics said_before; is_folder) {
    for (TalkFile& file : read_talk_files(town / "talk", said_before, {})) {
      if (!file.is_shipped) files.emplace(file.id, std::move(file.syntax));
    }
  }
  std::vector<WrittenTopic> topics;
  for (const Script& script : pack.all<Script>()) {
    const auto file = files.find(pack[script.id]);
    if (is_folder && file == files.end()) continue;
    const Location somewhere{"talk/" + std::string(pack[script.id]) + ".talk", 0};
    for (std::size_t i = 0; i < script.topics.count; ++i) {
      const Topic& topic = pack[script.topics.ref(i)];
      topics.push_back({pack.ref(script), script.topics.ref(i), std::vector(topic.tests.count, somewhere),
                        std::vector(topic.answers.count, somewhere)});
      if (is_folder && i < file->second.topics.size()) locate(topics.back(), file->second.topics[i]);
    }
  }
  return topics;
}

AnswerCoverage answer_coverage(const Pack& pack, const std::vector<WrittenTopic>& topics,
                               const ReachedAnswers& reached) {
  AnswerCoverage coverage;
  for (const WrittenTopic& written : topics) {
    const Topic& topic = pack[written.topic];
    if (is_street_topic(pack[topic.key])) continue;  // No test can hear it.
    for (std::size_t i = 0; i < written.answers.size(); ++i, ++coverage.answers) {
      const Beat& beat = pack[pack[topic.answers.ref(i)].beats.ref(0)];
      if (reached.contains(pack[beat.line_id])) continue;
      coverage.unreached.push_back(
          {written.answers[i], std::string(pack[topic.key]), std::string(pack[beat.line_id]), outline_of(pack, beat)});
    }
  }
  return coverage;
}

}  // namespace burgh
