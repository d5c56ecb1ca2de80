#include "authoring/talk/compile_text.hpp"

#include <array>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/gates/gate_words.hpp"
#include "authoring/source/names_seen.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/numbers.hpp"
#include "runtime/talk/script_view.hpp"

namespace burgh {
namespace {

using Kind = Piece::Kind;

constexpr std::array<std::pair<std::string_view, Kind>, 4> kWords{{{"player", Kind::kPlayer},
                                                                   {"last_topic", Kind::kLastTopic},
                                                                   {"speaker", Kind::kSpeaker},
                                                                   {"this_visit", Kind::kThisVisit}}};
constexpr std::array<std::pair<std::string_view, Kind>, 3> kPrefixes{
    {{"game.", Kind::kGameValue}, {"answer.", Kind::kSavedAnswer}, {"arg.", Kind::kArgument}}};

Piece compile_name(const Snippet& name, TalkContext& context) {
  for (const auto& [word, kind] : kWords) {
    if (name.text == word) return {kind};
  }
  for (const auto& [prefix, kind] : kPrefixes) {
    if (!name.text.starts_with(prefix) || !is_name(name.text.substr(prefix.size()))) continue;
    const Snippet rest = name.part(prefix.size());
    if (kind == Kind::kSavedAnswer) context.index.saved_answers.push_back(rest);
    return {kind, context.builder.text(rest.text)};
  }
  const std::optional<GateTerm> term = context.gates.words().find(name.text);
  if (term && term->kind == GateTerm::Kind::kFact) {
    NamesSeen::note("fact", name.text, NameUse::Role::kReads, name.where);
    return {Kind::kFact, context.builder.text(name.text)};
  }
  if (name.text.starts_with('#')) {
    context.diagnostics.error("bad-line-id", name.where, "a line id stands once, at the end of its text");
  } else {
    context.index.counters.push_back(name);
  }
  return {Kind::kCounter, context.builder.text(name.text)};
}

std::vector<std::string> read_plurals(const Snippet& written, std::string_view language, Diagnostics& diagnostics) {
  std::vector<std::string> forms;
  for (std::size_t start = 0, at = 0; at <= written.text.size(); ++at) {
    if (at + 1 < written.text.size() && written.text[at] == '\\') {
      ++at;
    } else if (at == written.text.size() || written.text[at] == '|') {
      forms.push_back(written.part(start, at - start).text);
      start = at + 1;
    }
  }
  const std::size_t wanted = count_plural_forms(language);
  if (forms.size() != wanted) {
    diagnostics.error("bad-placeholder", written.where,
                      fmt::format("a plural in \"{}\" has {} {}, each after a \"|\", but this has {}", language, wanted,
                                  wanted == 1 ? "form" : "forms", forms.size()));
  }
  return forms;
}

void add_link(const PieceSyntax& piece, TalkContext& context) {
  PackBuilder& builder = context.builder;
  std::string words = clean(piece.target);
  if (words.empty() || piece.text.text.empty()) {
    context.diagnostics.error("bad-link", piece.text.where, "a link needs a word; write \"\\[\" for a plain bracket");
    return;
  }
  const Ref<Piece> link =
      builder.add(Piece{Kind::kLink, builder.text(piece.text.text), builder.text(words), builder.text(piece.target)});
  context.index.links.push_back({link, {std::move(words), piece.text.where}});
}

}  // namespace

Range<Piece> compile_text(const BeatSyntax& beat, std::string_view topic_key, TalkContext& context) {
  PackBuilder& builder = context.builder;
  const auto first = static_cast<std::uint32_t>(builder.all<Piece>().size());
  for (const PieceSyntax& piece : beat.pieces) {
    if (piece.kind == PieceSyntax::Kind::kLiteral) {
      builder.add(Piece{Kind::kLiteral, builder.text(piece.text.text)});
    } else if (piece.kind == PieceSyntax::Kind::kLink) {
      add_link(piece, context);
    } else if (topic_key == kHintKey && piece.text.text == "topic") {
      builder.add(Piece{Kind::kHint});
    } else {
      builder.add(compile_placeholder(piece.text, context));
    }
  }
  return {first, static_cast<std::uint32_t>(builder.all<Piece>().size()) - first};
}

Piece compile_placeholder(const Snippet& written, TalkContext& context) {
  Piece piece = compile_name(written.part(0, written.text.find_first_of("|:")), context);
  const std::vector<std::string> plurals = read_form(written, context.rules.language, piece, context.diagnostics);
  if (!plurals.empty()) piece.plurals = context.builder.words(plurals);
  return piece;
}

std::vector<std::string> read_form(const Snippet& written, std::string_view language, Piece& piece,
                                   Diagnostics& diagnostics) {
  const std::size_t mark = written.text.find_first_of("|:");
  if (mark == std::string::npos) return {};
  const Snippet rest = written.part(mark + 1);
  if (!is_counted(piece) && piece.kind != Kind::kArgument) {
    diagnostics.error("bad-placeholder", written.where, "only a number has a plural or an ordinal");
  } else if (written.text[mark] == '|') {
    piece.form = Piece::Form::kPlural;
    return read_plurals(rest, language, diagnostics);
  } else if (lower_ascii(rest.text) == "ordinal") {
    piece.form = Piece::Form::kOrdinal;
  } else {
    diagnostics.error("bad-placeholder", written.where,
                      "write \"{loaves:ordinal}\" for an ordinal, or \"{loaves|# loaf|# loaves}\" for a plural");
  }
  return {};
}

std::string placeholder_name(const Pack& pack, const Piece& piece) {
  if (piece.kind == Kind::kHint) return "topic";
  for (const auto& [word, kind] : kWords) {
    if (piece.kind == kind) return std::string(word);
  }
  for (const auto& [prefix, kind] : kPrefixes) {
    if (piece.kind == kind) return std::string(prefix).append(pack[piece.text]);
  }
  return std::string(pack[piece.text]);
}

bool is_counted(const Piece& piece) {
  return piece.kind == Kind::kCounter || piece.kind == Kind::kGameValue || piece.kind == Kind::kFact ||
         piece.kind == Kind::kThisVisit;
}

}  // namespace burgh
