#include "authoring/words/common_words.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "runtime/talk/clean.hpp"

namespace burgh {
namespace {

struct WordList {
  std::string_view file;
  const char* lines;

  /// SCOWL's files end in a number for how common their words are. The others are named for their language.
  [[nodiscard]] std::string_view language() const {
    if (file.ends_with(".txt")) return file.substr(0, file.find('.'));
    return file.ends_with(".35") ? "en rarer" : "en";
  }
};

const std::initializer_list<WordList> kLists{
#include "english_words.inc"
#include "other_words.inc"
};

}  // namespace

void each_common_word(std::string_view language, const std::function<void(std::string_view)>& visit) {
  CleanLine line;
  for (const WordList& list : kLists) {
    if (list.language() != language) continue;
    for (std::string_view rest = list.lines; !rest.empty();) {
      line.assign(rest.substr(0, rest.find('\n')));
      rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
      for (std::size_t at = 0; at < line.words().size(); ++at) visit(line.phrase(at, 1));
    }
  }
}

void each_rarer_word(std::string_view language, const std::function<void(std::string_view)>& visit) {
  each_common_word(std::string(language) + " rarer", visit);
}

}  // namespace burgh
