#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "authoring/talk/talk_syntax.hpp"
#include "authoring/testing/test_result.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh {

/// A topic of the town's own, and where its parts stand. For a town that is only a pack, lines are 0.
struct WrittenTopic {
  Ref<Script> script;
  Ref<Topic> topic;
  std::vector<Location> tests;
  std::vector<Location> answers;
};

/// `town` is the folder that the pack was compiled from, or else the pack's file. A folder's topics leave out the
/// archetypes that Burgh ships.
[[nodiscard]] std::vector<WrittenTopic> written_topics(const Pack& pack, const std::filesystem::path& town);

struct UnreachedAnswer {
  Location where;
  std::string topic;
  std::string line_id;
  std::string text;
};

struct AnswerCoverage {
  std::size_t answers = 0;
  std::vector<UnreachedAnswer> unreached;
};

[[nodiscard]] AnswerCoverage answer_coverage(const Pack& pack, const std::vector<WrittenTopic>& topics,
                                             const ReachedAnswers& reached);

}  // namespace burgh
