#include "harness/crossfire.hpp"

#include <algorithm>
#include <sstream>

#include <nlohmann/json.hpp>

#include "harness/towns.hpp"

namespace burgh::bench {
namespace {

/// Trimmed, and without the empty ones.
std::vector<std::string> parts_of(const std::string& text, char mark) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, mark);) {
    const std::size_t first = part.find_first_not_of(" \t\r");
    if (first != part.npos) parts.push_back(part.substr(first, part.find_last_not_of(" \t\r") + 1 - first));
  }
  return parts;
}

}  // namespace

std::filesystem::path crossfire_file(const std::filesystem::path& data) {
  return data / "words" / "crossfire-match.jsonl";
}

std::vector<CrossfireConversation> read_crossfire(const std::filesystem::path& data) {
  std::vector<CrossfireConversation> conversations;
  for (const std::string& record : parts_of(read_text(crossfire_file(data)), '\n')) {
    CrossfireConversation& topics = conversations.emplace_back();
    for (const std::string& line : parts_of(nlohmann::json::parse(record).at("msg").get<std::string>(), '\n')) {
      if (line.starts_with("@match")) {
        topics.push_back({parts_of(line.substr(6), '|')});
      } else if (!line.starts_with('@') && !topics.empty()) {
        topics.back().answer += (topics.back().answer.empty() ? "" : " ") + line;
      }
    }
    std::erase_if(topics, [](const CrossfireTopic& topic) { return topic.keywords.empty() || topic.answer.empty(); });
  }
  return conversations;
}

std::vector<std::string> sentences_of(const std::string& text) {
  std::string lines = text;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (lines[at] == ' ' && std::string_view(".!?").find(lines[at - 1]) != std::string_view::npos) lines[at] = '\n';
  }
  return parts_of(lines, '\n');
}

}  // namespace burgh::bench
