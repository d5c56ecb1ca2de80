#include "runtime/world/journal_search.hpp"

#include <algorithm>
#include <set>

namespace burgh {
namespace {

/// Cuts keywords and finds where they overlap, so that the marks are apart.
std::vector<JournalMark> marks_laid_over(const std::vector<JournalMark>& keywords, std::vector<JournalMark> all) {
  all.insert(all.end(), keywords.begin(), keywords.end());
  std::set<std::uint32_t> cuts;
  for (const JournalMark& mark : all) cuts.insert({mark.start, mark.end});
  std::vector<JournalMark> marks;
  std::uint32_t start = 0;
  for (const std::uint32_t end : cuts) {
    JournalMark piece{std::exchange(start, end), end};
    for (const JournalMark& mark : all) {
      if (mark.start > piece.start || mark.end < end || end == piece.start) continue;
      piece.found = piece.found || mark.found;
      if (!mark.found) piece.topic = mark.topic;
    }
    if (piece.found || !piece.topic.empty()) marks.push_back(std::move(piece));
  }
  return marks;
}

}  // namespace

JournalSearch::JournalSearch(std::string_view words) {
  constexpr std::string_view kWideSpace = "\u3000";
  std::string rest(words);
  for (std::size_t at = 0; (at = rest.find(kWideSpace, at)) != std::string::npos;) {
    rest.replace(at, kWideSpace.size(), " ");
  }
  for (std::size_t start = 0; start < rest.size();) {
    const std::size_t end = std::min(rest.find_first_of(" \t\r\n,", start), rest.size());
    std::string term = clean(std::string_view(rest).substr(start, end - start));
    if (!term.empty()) terms_.push_back(std::move(term));
    start = end + 1;
  }
  is_hopeless_ = terms_.empty() && rest.find_first_not_of(" \t\r\n") != std::string::npos;
}

void JournalSearch::find_term(const std::string& term, const JournalLine& line, std::vector<JournalMark>& finds) const {
  const auto words = line_.words();
  const auto further = static_cast<std::size_t>(std::ranges::count(term, ' '));
  for (std::size_t at = 0; at + further < words.size(); ++at) {
    if (line_.text().substr(words[at].start).starts_with(term)) {
      finds.push_back({words[at].typed_start, words[at + further].typed_end, {}, true});
    }
  }
  // A link such as [that man|miller] is found by its keyword too.
  for (const JournalMark& mark : line.marks) {
    const auto shows = [&](const JournalMark& find) { return find.start < mark.end && find.end > mark.start; };
    if (std::ranges::none_of(finds, shows) && clean(mark.topic).starts_with(term)) {
      finds.push_back({mark.start, mark.end, {}, true});
    }
  }
}

std::optional<JournalTurn> JournalSearch::find_in(const JournalTurn& turn) {
  if (is_hopeless_) return std::nullopt;
  if (terms_.empty()) return turn;
  std::vector<std::vector<JournalMark>> finds(turn.lines.size());
  std::set<std::string_view> missing(terms_.begin(), terms_.end());
  for (std::size_t at = 0; at < turn.lines.size(); ++at) {
    line_.assign(turn.lines[at].text);
    for (const std::string& term : terms_) {
      std::vector<JournalMark> own;
      find_term(term, turn.lines[at], own);
      if (!own.empty()) missing.erase(term);
      finds[at].insert(finds[at].end(), own.begin(), own.end());
    }
  }
  if (!missing.empty()) return std::nullopt;
  JournalTurn marked = turn;
  for (std::size_t at = 0; at < finds.size(); ++at) {
    marked.lines[at].marks = marks_laid_over(turn.lines[at].marks, std::move(finds[at]));
  }
  return marked;
}

}  // namespace burgh
