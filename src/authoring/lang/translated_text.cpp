#include "authoring/lang/translated_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "authoring/lang/built_in.hpp"
#include "authoring/talk/compile_text.hpp"
#include "authoring/talk/parse_text.hpp"
#include "authoring/words/word_baker.hpp"
#include "runtime/talk/basics.hpp"
#include "runtime/talk/wildcards.hpp"

namespace burgh {
namespace {

void report_lost_placeholder(std::string_view name, const Location& where, Diagnostics& diagnostics) {
  diagnostics.error("lost-placeholder", where,
                    fmt::format("the source has {{{}}}, and the translation must too, spelt the same", name));
}

void report_lost_link(std::string_view word, const Location& where, Diagnostics& diagnostics) {
  diagnostics.error(
      "lost-link", where,
      fmt::format("the source links to \"{0}\", and the translation must too; write [your word|{0}]", word));
}

void report_addition(char bracket, std::string_view words, const Location& where, Diagnostics& diagnostics) {
  if (bracket == '[') {
    diagnostics.error("bad-link", where, fmt::format("the source has no link that [{}] could stand for", words));
  } else {
    diagnostics.error("unknown-placeholder", where, fmt::format("the source has no {{{}}}", words));
  }
}

/// Each blank and link of a phrase, by its bracket and its word.
std::set<std::pair<char, std::string>> marks_of(std::string_view text) {
  std::set<std::pair<char, std::string>> marks;
  for (std::size_t open = text.find_first_of("{["); open != text.npos; open = text.find_first_of("{[", open + 1)) {
    const std::size_t close = text.find(text[open] == '{' ? '}' : ']', open);
    // One that is never closed matches nothing.
    const std::string_view word = close == text.npos ? "" : text.substr(open + 1, close - open - 1);
    marks.emplace(text[open], text[open] == '[' ? word.substr(word.find('|') + 1) : word);
  }
  return marks;
}

}  // namespace

struct LineReader::Link {
  std::size_t position = 0;
  std::string words;  ///< What it asks, cleaned.
  bool names_target = false;
  const Piece* source = nullptr;
};

LineReader::LineReader(const Pack& town, std::string language, const TopicWords& keywords)
    : town_(town), language_(std::move(language)), words_(keywords) {
  stemmer_.set_language(base_language(language_));
  for (const Script& script : town.all<Script>()) {
    for (const Range<Keyword> range : {town[script.keywords].plain, town[script.keywords].wildcards}) {
      for (const Keyword& keyword : town[range]) {
        topics_.emplace(town[keyword.words], keyword.topic);
        words_[keyword.topic].emplace_back(town[keyword.words]);
      }
    }
  }
  for (const auto& [topic, words] : words_) {
    if (town[topic].kind == Topic::Kind::kTyped) all_words_.insert(words.begin(), words.end());
  }
}

const LineReader::Stemmed& LineReader::keywords_of(const Piece& link) {
  const std::string_view own = town_[link.words];
  const auto [found, is_new] = linked_.try_emplace(own);
  Stemmed& keywords = found->second;
  if (!is_new) return keywords;
  keywords[std::string(own)];
  if (const Basic* basic = find_basic(own)) keywords[clean(built_in_phrase(base_language(language_), basic->label))];
  const auto [first, last] = topics_.equal_range(own);
  for (auto at = first; at != last; ++at) {
    for (const std::string& words : words_.at(at->second)) keywords[words];
  }
  keywords.erase("");
  for (auto& [words, stems] : keywords) stems = stems_of(words);
  return keywords;
}

std::string LineReader::stems_of(std::string_view words) {
  std::string stems = " ";
  for (const std::string_view word : words_of(words)) stems.append(stemmer_.stem(word)).append(" ");
  return stems;
}

const Piece* LineReader::find_target(const std::string& words, const std::vector<const Piece*>& sources) {
  for (const Piece* source : sources) {
    if (town_[source->words] == words) return source;
  }
  for (const Piece* source : sources) {
    if (keywords_of(*source).contains(words) || (!words.empty() && clean(town_[source->text]) == words)) return source;
  }
  CleanLine line;
  line.assign(words);
  const std::string stems = stems_of(words);
  const Piece* best = nullptr;
  std::size_t best_size = 0;
  for (const Piece* source : sources) {
    const auto consider = [&](const std::string& keyword, const std::string& its_stems) {
      if (keyword.size() <= best_size) return;
      const bool fits = keyword.find('*') != std::string::npos ? find_wildcard(keyword, line).has_value()
                                                               : stems.find(its_stems) != std::string::npos;
      if (!fits) return;
      best = source;
      best_size = keyword.size();
    };
    for (const auto& [keyword, its_stems] : keywords_of(*source)) consider(keyword, its_stems);
    const std::string shown = clean(town_[source->text]);
    consider(shown, stems_of(shown));
  }
  return best;
}

void LineReader::pair_links(std::vector<Link>& links, const std::vector<const Piece*>& sources, const Location& where,
                            Diagnostics& diagnostics) {
  std::vector<Link*> loose;
  for (Link& link : links) {
    link.source = find_target(link.words, sources);
    if (link.source == nullptr && !link.names_target && !link.words.empty() && !all_words_.contains(link.words))
      loose.push_back(&link);
  }
  std::vector<const Piece*> lost;
  for (const Piece* source : sources) {
    const auto is_alike = [&](const Piece* other) {
      return other != nullptr && town_[other->topic] == town_[source->topic];
    };
    if (std::ranges::none_of(links, is_alike, &Link::source) && std::ranges::none_of(lost, is_alike))
      lost.push_back(source);
  }
  if (loose.size() != lost.size()) {
    for (const Piece* source : lost) report_lost_link(town_[source->topic], where, diagnostics);
    return;
  }
  for (std::size_t at = 0; at < loose.size(); ++at) {
    loose[at]->source = lost[at];
    if (lessons_.emplace(town_[lost[at]->words], loose[at]->words).second) {
      const auto [first, last] = topics_.equal_range(town_[lost[at]->words]);
      for (auto topic = first; topic != last; ++topic) taught_[topic->second].push_back(loose[at]->words);
    }
    if (loose.size() == 1) continue;
    diagnostics.warning(
        "guessed-link", where,
        fmt::format("\"{0}\" is taken for \"{1}\" only by its place in the line; translate that keyword, "
                    "or write [your word|{1}]",
                    loose[at]->words, town_[lost[at]->topic]));
  }
}

TranslatedPiece LineReader::read_placeholder(const Snippet& written, const std::map<std::string, const Piece*>& sources,
                                             Diagnostics& diagnostics) const {
  const std::string name = written.part(0, written.text.find_first_of("|:")).text;
  TranslatedPiece piece;
  if (const auto found = sources.find(name); found != sources.end()) {
    piece.source = {found->second->kind, found->second->text};
  } else if (name == "player" || name == "speaker") {
    piece.source.kind = name == "player" ? Piece::Kind::kPlayer : Piece::Kind::kSpeaker;
  } else {
    report_addition('{', name, written.where, diagnostics);
    return piece;
  }
  piece.plurals = read_form(written, language_, piece.source, diagnostics);
  return piece;
}

std::vector<TranslatedPiece> LineReader::read(const Beat& source, const Snippet& text, Diagnostics& diagnostics) {
  std::vector<const Piece*> source_links;
  std::map<std::string, const Piece*> placeholders;
  for (const Piece& piece : town_[source.pieces]) {
    if (piece.kind == Piece::Kind::kLink) {
      source_links.push_back(&piece);
    } else if (piece.kind != Piece::Kind::kLiteral) {
      placeholders.emplace(placeholder_name(town_, piece), &piece);
    }
  }

  BeatSyntax syntax{text.where, {text}};
  parse_text(syntax, diagnostics);
  std::vector<TranslatedPiece> pieces;
  std::vector<Link> links;
  std::set<std::string> kept;
  for (const PieceSyntax& written : syntax.pieces) {
    if (written.kind == PieceSyntax::Kind::kPlaceholder) {
      pieces.push_back(read_placeholder(written.text, placeholders, diagnostics));
      kept.insert(placeholder_name(town_, pieces.back().source));
      continue;
    }
    if (written.kind == PieceSyntax::Kind::kLink) {
      const bool names_target = written.text.text.find(Snippet{written.target}.part(0).text) == std::string::npos;
      links.push_back({pieces.size(), written.text.text.empty() ? "" : clean(written.target), names_target});
    }
    pieces.push_back({{}, written.text.text});
  }
  for (const auto& [name, piece] : placeholders) {
    if (!kept.contains(name)) report_lost_placeholder(name, text.where, diagnostics);
  }
  const std::size_t errors = diagnostics.error_count();
  pair_links(links, source_links, text.where, diagnostics);
  const bool has_lost = diagnostics.error_count() != errors;
  for (const Link& link : links) {
    if (link.source != nullptr) pieces[link.position].source = *link.source;
    if (link.source == nullptr && !has_lost) report_addition('[', pieces[link.position].text, text.where, diagnostics);
  }
  return pieces;
}

void check_phrase(std::string_view source, const Snippet& text, Diagnostics& diagnostics) {
  const auto wanted = marks_of(source);
  const auto given = marks_of(text.text);
  const std::size_t errors = diagnostics.error_count();
  for (const auto& mark : wanted) {
    if (!given.contains(mark))
      (mark.first == '[' ? report_lost_link : report_lost_placeholder)(mark.second, text.where, diagnostics);
  }
  if (diagnostics.error_count() != errors) return;
  for (const auto& mark : given) {
    if (!wanted.contains(mark)) report_addition(mark.first, mark.second, text.where, diagnostics);
  }
}

}  // namespace burgh
