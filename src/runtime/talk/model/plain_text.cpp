#include "runtime/talk/model/plain_text.hpp"

#include <algorithm>

#include <utf8proc.h>

#include "runtime/pack/model_records.hpp"
#include "runtime/talk/kept_text.hpp"
#include "runtime/talk/wildcards.hpp"

namespace burgh {
namespace {

/// Copies what can be seen, with one space for each run of blanks. `written` gives what stands for a letter. False if
/// some of the text was not UTF-8, or was left out for its length.
template <class Written>
bool copy_as_line(std::string_view text, std::size_t most_letters, std::string& line, const Written& written) {
  bool is_utf8 = true;
  bool owes_space = false;
  for (std::size_t letters = 0; !text.empty();) {
    std::int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    const std::string_view bytes = written(text.substr(0, size > 0 ? size : 1));
    text.remove_prefix(size > 0 ? size : 1);
    is_utf8 = is_utf8 && size > 0;
    if (size <= 0 || is_blank_letter(letter)) {
      owes_space = !line.empty();
    } else if (!is_unseen_letter(letter) && !bytes.empty()) {
      letters += owes_space ? 2 : 1;
      if (letters > most_letters) return false;
      line.append(std::exchange(owes_space, false) ? " " : "").append(bytes);
    }
  }
  return is_utf8;
}

}  // namespace

std::string for_prompt(std::string_view text, std::size_t most_letters) {
  std::string line;
  copy_as_line(text, most_letters, line, [](std::string_view letter) -> std::string_view {
    return letter == "<" ? "‹" : letter == ">" ? "›" : letter == "[" ? "(" : letter == "]" ? ")" : letter;
  });
  return line;
}

std::optional<std::string> for_player(std::string_view text) {
  std::string line;
  const auto without_brackets = [](std::string_view letter) { return letter == "[" || letter == "]" ? "" : letter; };
  if (!copy_as_line(text, kLongestGeneratedLetters, line, without_brackets) || line.empty()) return std::nullopt;
  std::string lower = line;
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  for (const std::string_view mark : {"<", ">", "{", "}", "://"}) {
    if (lower.find(mark) != lower.npos) return std::nullopt;
  }
  // "Awww." is no address.
  if ((" " + lower).find(" www.") != lower.npos) return std::nullopt;
  return line;
}

bool has_blocked_word(const Pack& pack, std::string_view text) {
  CleanLine line;
  line.assign(text);
  return std::ranges::any_of(pack[pack.only<ModelSettings>().blocked],
                             [&](const Word& word) { return find_wildcard(pack[word.text], line).has_value(); });
}

std::string json_quoted(std::string_view line) {
  std::string quoted = "\"";
  for (const char letter : line) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace burgh
