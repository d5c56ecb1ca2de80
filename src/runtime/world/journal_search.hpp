#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/talk/clean.hpp"
#include "runtime/world/journal.hpp"

namespace burgh {

/// Finds typed words in a journal's turns. What stands between spaces is one term, whose words must be neighbours, so
/// that "d'or" and a phrase of Japanese are found whole.
class JournalSearch {
 public:
  explicit JournalSearch(std::string_view words);

  /// The turn with its finds marked, if each term is in one of its lines.
  [[nodiscard]] std::optional<JournalTurn> find_in(const JournalTurn& turn);

 private:
  void find_term(const std::string& term, const JournalLine& line, std::vector<JournalMark>& finds) const;

  std::vector<std::string> terms_;  ///< Cleaned.
  bool is_hopeless_ = false;        ///< It is all punctuation.
  CleanLine line_;
};

}  // namespace burgh
