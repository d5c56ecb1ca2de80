#pragma once

// The keyword conversations of the game Crossfire, from `words/crossfire-match.jsonl` in the data folder.

#include <filesystem>
#include <string>
#include <vector>

namespace burgh::bench {

struct CrossfireTopic {
  std::vector<std::string> keywords;  ///< As written: `*` is the catch-all, and a few are regular expressions.
  std::string answer;                 ///< On one line.
};

using CrossfireConversation = std::vector<CrossfireTopic>;

std::filesystem::path crossfire_file(const std::filesystem::path& data);
std::vector<CrossfireConversation> read_crossfire(const std::filesystem::path& data);

/// The text, cut after each run of `.`, `!` and `?` that a space follows.
std::vector<std::string> sentences_of(const std::string& text);

}  // namespace burgh::bench
