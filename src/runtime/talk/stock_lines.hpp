#pragma once

// Everything that Burgh says in words of its own, in English. Say them through a `Tongue`. A new one needs an entry in
// each file of src/authoring/lang/built_in.

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>

namespace burgh {

enum class Phrase {
  kHello,
  kHelloAgain,
  kGoodbye,
  kUnknown,
  kNotYet,
  kTooLong,
  kHint,
  kHintBasic,
  kChatter,
  kConfirmed,
  kDeclined,
  kName,
  kJob,
  kNoJob,
  kHealth,
  kNoHealth,
  kHelp,
  kSelf,
  kAway,
  kUsually,
  kAtUsual,
  kAt,
  kSomewhere,
  kNowAt,
  kNowSomewhere,
  kNowWalking,
  kPlace,
  // Parts of lines, and labels.
  kWayHere,
  kWayAbove,
  kWayBelow,
  kWayTowards,
  kWayDoor,
  kWayDoorHere,
  kWayNone,
  kNorth,
  kNortheast,
  kEast,
  kSoutheast,
  kSouth,
  kSouthwest,
  kWest,
  kNorthwest,
  kStranger,
  kNoLastTopic,
  kNameLabel,
  kJobLabel,
  kHealthLabel,
  kHelpLabel,
  kGoodbyeLabel,
};

struct PhraseText {
  Phrase phrase;
  std::string_view id;    ///< Its line id, which never changes.
  std::string_view text;  ///< A `{word}` is a blank, and a `[word]` a link to one of the basics.
};

/// In the order of `Phrase`.
[[nodiscard]] std::span<const PhraseText> phrases();
[[nodiscard]] const PhraseText& phrase_text(Phrase phrase);

/// What fills one of a phrase's blanks. It is never read for blanks or links itself.
struct Blank {
  std::string_view name;
  std::string_view text;
  std::string_view topic;  ///< Makes it a link to the topic of this name.
};
using Blanks = std::initializer_list<Blank>;

/// Calls `write` with each stretch of a phrase's text in turn, as a `Blank`. A `[word]` or a `[shown|word]` has that
/// word as its topic.
template <class Write>
void fill_phrase(std::string_view rest, Blanks blanks, const Write& write) {
  const auto opens = [](char letter) { return letter == '{' || letter == '['; };
  while (!rest.empty()) {
    const auto open = static_cast<std::size_t>(std::ranges::find_if(rest, opens) - rest.begin());
    if (open == rest.size()) break;
    const std::size_t close = rest.find(rest[open] == '{' ? '}' : ']', open);
    if (close == std::string_view::npos) break;
    const std::string_view word = rest.substr(open + 1, close - open - 1);
    write(Blank{"", rest.substr(0, open)});
    if (rest[open] == '[') write(Blank{"", word.substr(0, word.find('|')), word.substr(word.find('|') + 1)});
    for (const Blank& blank : blanks) {
      if (rest[open] == '{' && blank.name == word) write(blank);
    }
    rest.remove_prefix(close + 1);
  }
  write(Blank{"", rest});
}

}  // namespace burgh
