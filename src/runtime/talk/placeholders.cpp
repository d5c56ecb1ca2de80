#include "runtime/talk/placeholders.hpp"

#include <algorithm>

#include "runtime/talk/numbers.hpp"
#include "runtime/talk/stock_lines.hpp"

namespace burgh {
namespace {

std::string_view player_term(const Outlook& outlook) {
  if (!outlook.recalled.known_as.empty()) return outlook.recalled.known_as;
  const Str term = outlook.script.own().stranger;
  return term.empty() ? phrase_text(Phrase::kStranger).text : outlook.pack[term];
}

std::string_view last_topic(const Outlook& outlook) {
  const Ref<Topic> topic = outlook.script.find(outlook.recalled.last_topic);
  if (!topic) return phrase_text(Phrase::kNoLastTopic).text;
  const std::string_view name = outlook.pack[outlook.pack[topic].name];
  return name.find('*') == name.npos ? name : outlook.pack[outlook.pack[topic].label];
}

void append_plural(std::string& text, std::string_view form, double number) {
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form[at] == '#') {
      append_number(text, number);
    } else {
      text += form[at] == '\\' && at + 1 < form.size() ? form[++at] : form[at];
    }
  }
}

void append_counted(std::string& text, const Pack& pack, const Piece& piece, double number) {
  const std::string_view language = pack[pack.only<Town>().language];
  const auto forms = pack[piece.plurals];
  if (piece.form == Piece::Form::kOrdinal) {
    append_ordinal(text, number, language);
  } else if (piece.form == Piece::Form::kPlural && !forms.empty()) {
    append_plural(text, pack[forms[std::min(plural_form(number, language), forms.size() - 1)].text], number);
  } else {
    append_number(text, number);
  }
}

}  // namespace

void append_piece(std::string& text, const Outlook& outlook, const Piece& piece) {
  const Pack& pack = outlook.pack;
  const std::string_view name = pack[piece.text];
  switch (piece.kind) {
    case Piece::Kind::kPlayer:
      text += player_term(outlook);
      return;
    case Piece::Kind::kLastTopic:
      text += last_topic(outlook);
      return;
    case Piece::Kind::kSpeaker:
      text += outlook.speaker.name.empty() ? outlook.speaker.id : outlook.speaker.name;
      return;
    case Piece::Kind::kSavedAnswer:
      text += outlook.memory.kept(name);
      return;
    case Piece::Kind::kCounter:
      return append_counted(text, pack, piece, outlook.flag(name));
    case Piece::Kind::kGameValue:
      return append_counted(text, pack, piece, outlook.game_value(name));
    case Piece::Kind::kFact: {
      const Ref<Fact> fact = pack.find<Fact>(name);
      return append_counted(text, pack, piece, fact ? outlook.town.fact(fact, outlook.time_ms) : 0);
    }
    case Piece::Kind::kThisVisit:
      return append_counted(text, pack, piece, outlook.visits().all + 1.0);
    case Piece::Kind::kArgument:
      if (piece.form != Piece::Form::kPlain) {
        return append_counted(text, pack, piece, spelt_number(outlook.argument(name)).value_or(0));
      }
      text += outlook.argument(name);
      return;
    default:
      text += name;
  }
}

}  // namespace burgh
