#include "authoring/talk/parse_text.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace burgh {
namespace {

using Kind = PieceSyntax::Kind;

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
    if (piece_.kind != Kind::kLiteral) {
      const char bracket = piece_.kind == Kind::kLink ? '[' : '{';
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
      begin(letter == '[' ? Kind::kLink : Kind::kPlaceholder, where);
    } else if ((letter == ']' && piece_.kind == Kind::kLink) || (letter == '}' && piece_.kind == Kind::kPlaceholder)) {
      if (!in_target_) piece_.target = piece_.text.text;
      piece_.text.text = piece_.text.part(0).text;
      pieces_->push_back(std::move(piece_));
      begin(Kind::kLiteral, {where.file, where.line, where.column + 1});
    } else if (letter == '|' && piece_.kind == Kind::kLink) {
      in_target_ = true;
    } else {
      add(letter);
    }
  }

  void begin(Kind kind, const Location& where) {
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

}  // namespace

void parse_text(BeatSyntax& beat, Diagnostics& diagnostics) {
  PieceReader reader(beat.pieces, diagnostics);
  for (Snippet& line : beat.lines) {
    take_line_id(beat, line, diagnostics);
    reader.read(line);
  }
  reader.finish();
}

}  // namespace burgh
