#include "runtime/talk/wildcards.hpp"

#include <algorithm>

namespace burgh {
namespace {

std::string_view take_until(std::string_view& text, std::string_view mark) {
  const std::string_view part = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(part.size() + mark.size(), text.size()));
  return part;
}

bool word_fits(std::string_view pattern, std::string_view word) {
  if (pattern.empty() || (pattern.front() != '*' && pattern.front() != word.front())) return false;
  const std::size_t first_star = pattern.find('*');
  if (first_star == pattern.npos) return pattern == word;
  if (!word.starts_with(pattern.substr(0, first_star))) return false;
  word.remove_prefix(first_star);
  const std::string_view ending = pattern.substr(pattern.rfind('*') + 1);
  if (!word.ends_with(ending)) return false;
  word.remove_suffix(ending.size());
  for (pattern = pattern.substr(first_star, pattern.size() - ending.size() - first_star); !pattern.empty();) {
    const std::string_view part = take_until(pattern, "*");
    const std::size_t at = word.find(part);
    if (at == word.npos) return false;
    word.remove_prefix(at + part.size());
  }
  return true;
}

bool is_gap(std::string_view word) {
  return word.find_first_not_of('*') == word.npos;
}

/// Takes the pattern's words up to its next gap, and finds where they first fit, side by side, from the word `from`.
std::optional<Stretch> take_run(std::string_view& pattern, const CleanLine& line, std::size_t from) {
  std::string_view after = pattern;
  const std::string_view opening = take_until(after, " ");
  for (std::size_t first = from; first < line.words().size(); ++first) {
    if (!word_fits(opening, line.phrase(first, 1))) continue;
    std::string_view rest = after;
    for (std::size_t at = first + 1;; ++at) {
      const std::string_view word = take_until(rest, " ");
      if (is_gap(word)) {
        pattern = rest;
        return Stretch{first, at - first};
      }
      if (at == line.words().size() || !word_fits(word, line.phrase(at, 1))) break;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Stretch> find_wildcard(std::string_view pattern, const CleanLine& line) {
  std::optional<Stretch> found;
  while (!pattern.empty()) {
    if (is_gap(pattern.substr(0, pattern.find(' ')))) {
      take_until(pattern, " ");
      continue;
    }
    const std::optional<Stretch> run = take_run(pattern, line, found ? found->end() : 0);
    if (!run) return std::nullopt;
    found = found ? Stretch{found->first, run->end() - found->first} : run;
  }
  return found;
}

}  // namespace burgh
