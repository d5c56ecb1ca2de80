#include "authoring/talk/parse_text.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <utf8proc.h>

namespace burgh {
namespace {

constexpr std::string_view kEscaped = "[]{}\\|:#+-=";
constexpr std::string_view kIdLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

void take_line_id(BeatSyntax& beat, Snippet& line, Diagnostics& diagnostics) {
  const std::size_t open = line.text.rfind("{#");
  if (open == std::string::npos || line.text.find('}', open) != line.text.size() - 1) return;
  const std::string_view before = std::string_view(line.text).substr(0, open);
  const std::size_t backslashes = before.size() - (before.find_last_not_of('\\') + 1);
  if (backslashes % 2 == 1) return;
  Snippet id = line.part(open + 2, line.text.size() - open - 3);
  if (id.text.empty() || id.text.find_first_not_of(kIdLetters) != std::string::npos) {
    diagnostics.error("bad-line-id", id.where, "a line id has only the letters a to z, digits, \"_\" and \"-\"");
  } else if (!beat.line_id.text.empty()) {
    diagnostics.error("bad-line-id", id.where, "this beat already has a line id");
  } else {
    beat.line_id = std::move(id);
  }
  line = line.part(0, open);
}

/// Reads letter by letter, since a link may run on into the next line.
class PieceReader {
 public:
  PieceReader(std::vector<PieceSyntax>& pieces, Diagnostics& diagnostics)
      : pieces_(&pieces), diagnostics_(&diagnostics) {}

  void read(const Snippet& line) {
    if (line.text.empty()) return;
    if (started_) add(' ');
    if (!started_) piece_.text.where = line.where;
    started_ = true;
    Location where = line.where;
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      const char letter = line.text[at];
      if (letter == '\\' && at + 1 < line.text.size() && kEscaped.find(line.text[at + 1]) != kEscaped.npos) {
        if (piece_.kind == PieceSyntax::Kind::kPlaceholder) add(letter);
        add(line.text[++at]);
        ++where.column;
      } else {
        read(letter, where);
      }
      if ((letter & 0xC0) != 0x80) ++where.column;
    }
  }

  /// Ends the last piece, which is plain text unless a bracket was left open.
  void finish() {
    if (piece_.kind != PieceSyntax::Kind::kLiteral) {
      const char bracket = piece_.kind == PieceSyntax::Kind::kLink ? '[' : '{';
      diagnostics_->error("unclosed-bracket", piece_.text.where,
                          fmt::format("this \"{0}\" is never closed; write \"\\{0}\" for a plain one", bracket));
    } else if (!piece_.text.text.empty()) {
      pieces_->push_back(std::move(piece_));
    }
  }

 private:
  void read(char letter, const Location& where) {
    if (letter == '[' || letter == '{') {
      finish();
      begin(letter == '[' ? PieceSyntax::Kind::kLink : PieceSyntax::Kind::kPlaceholder, where);
    } else if ((letter == ']' && piece_.kind == PieceSyntax::Kind::kLink) ||
               (letter == '}' && piece_.kind == PieceSyntax::Kind::kPlaceholder)) {
      if (!in_target_) piece_.target = piece_.text.text;
      piece_.text.text = piece_.text.part(0).text;
      pieces_->push_back(std::move(piece_));
      begin(PieceSyntax::Kind::kLiteral, {where.file, where.line, where.column + 1});
    } else if (letter == '|' && piece_.kind == PieceSyntax::Kind::kLink) {
      in_target_ = true;
    } else {
      add(letter);
    }
  }

  void begin(PieceSyntax::Kind kind, const Location& where) {
    piece_ = {kind, {"", where}};
    in_target_ = false;
  }

  void add(char letter) { (in_target_ ? piece_.target : piece_.text.text) += letter; }

  std::vector<PieceSyntax>* pieces_;
  Diagnostics* diagnostics_;
  PieceSyntax piece_;
  bool in_target_ = false;
  bool started_ = false;
};

/// The bytes of the letter that the text starts with, or 0 if it would not carry a word on. In scripts without spaces,
/// and where particles cling to nouns as in Korean, a link may end anywhere.
std::size_t word_letter_size(std::string_view text) {
  utf8proc_int32_t letter = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
  const bool is_spaced =
      letter < 0x0E00 || (letter >= 0x10A0 && letter < 0x1100) || (letter >= 0x1C80 && letter < 0x2000);
  if (size <= 0 || !is_spaced) return 0;
  const utf8proc_category_t category = utf8proc_category(letter);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND ? size : 0;
}

std::size_t last_letter_at(std::string_view text) {
  std::size_t at = text.empty() ? 0 : text.size() - 1;
  while (at > 0 && (text[at] & 0xC0) == 0x80) --at;
  return at;
}

/// Makes `[sack]s` cover "sacks".
void widen_links(std::vector<PieceSyntax>& pieces) {
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    std::string& link = pieces[at].text.text;
    if (pieces[at].kind != PieceSyntax::Kind::kLink) continue;
    if (at > 0 && pieces[at - 1].kind == PieceSyntax::Kind::kLiteral && word_letter_size(link) > 0) {
      std::string& before = pieces[at - 1].text.text;
      std::string_view kept = before;
      while (word_letter_size(kept.substr(last_letter_at(kept))) > 0) kept = kept.substr(0, last_letter_at(kept));
      link.insert(0, before, kept.size());
      before.resize(kept.size());
    }
    if (at + 1 < pieces.size() && pieces[at + 1].kind == PieceSyntax::Kind::kLiteral &&
        word_letter_size(link.substr(last_letter_at(link))) > 0) {
      std::string& after = pieces[at + 1].text.text;
      std::size_t size = 0;
      while (const std::size_t more = word_letter_size(std::string_view(after).substr(size))) size += more;
      link.append(after, 0, size);
      after.erase(0, size);
    }
  }
}

}  // namespace

void parse_text(BeatSyntax& beat, Diagnostics& diagnostics) {
  PieceReader reader(beat.pieces, diagnostics);
  for (Snippet& line : beat.lines) {
    take_line_id(beat, line, diagnostics);
    reader.read(line);
  }
  reader.finish();
  widen_links(beat.pieces);
}

}  // namespace burgh
