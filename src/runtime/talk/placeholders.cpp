#include "runtime/talk/placeholders.hpp"

#include <algorithm>

#include "runtime/talk/numbers.hpp"
#include "runtime/talk/stock_lines.hpp"

namespace burgh {
namespace {

std::string_view player_term(const Outlook& outlook, const Tongue& tongue) {
  return outlook.recalled.known_as.empty() ? tongue.stranger(outlook.script.own()) : outlook.recalled.known_as;
}

std::string_view last_topic(const Outlook& outlook, const Tongue& tongue) {
  const Ref<Topic> topic = outlook.script.find(outlook.recalled.last_topic);
  return topic ? tongue.word(outlook.pack[topic]) : tongue.phrase(Phrase::kNoLastTopic).text;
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

void append_counted(std::string& text, const Pack& pack, const Piece& piece, std::string_view language, double number) {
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
  const Tongue source = outlook.tongue.source();
  append_piece(text, outlook, piece, source, source.tag());
}

void append_piece(std::string& text, const Outlook& outlook, const Piece& piece, const Tongue& tongue,
                  std::string_view language) {
  const Pack& pack = outlook.pack;
  const std::string_view name = pack[piece.text];
  switch (piece.kind) {
    case Piece::Kind::kPlayer:
      text += player_term(outlook, tongue);
      return;
    case Piece::Kind::kLastTopic:
      text += last_topic(outlook, tongue);
      return;
    case Piece::Kind::kSpeaker:
      text += tongue.name(outlook.speaker.id, outlook.speaker.name, outlook.speaker.persona);
      return;
    case Piece::Kind::kSavedAnswer:
      text += outlook.memory.kept(name);
      return;
    case Piece::Kind::kCounter:
      return append_counted(text, pack, piece, language, outlook.flag(name));
    case Piece::Kind::kGameValue:
      return append_counted(text, pack, piece, language, outlook.game_value(name));
    case Piece::Kind::kFact: {
      const Ref<Fact> fact = pack.find<Fact>(name);
      return append_counted(text, pack, piece, language, fact ? outlook.town.fact(fact, outlook.time_ms) : 0);
    }
    case Piece::Kind::kThisVisit:
      return append_counted(text, pack, piece, language, outlook.visits().all + 1.0);
    case Piece::Kind::kArgument:
      if (piece.form != Piece::Form::kPlain) {
        return append_counted(text, pack, piece, language, spelt_number(outlook.argument(name)).value_or(0));
      }
      if (const std::string_view person = name_among(outlook.named, name, tongue); !person.empty()) {
        text += person;
      } else {
        text += outlook.argument(name);
      }
      return;
    default:
      text += name;
  }
}

}  // namespace burgh
