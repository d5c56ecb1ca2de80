#pragma once

// Holds a translation against its source: it must keep the links and the placeholders.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "authoring/talk/talk_syntax.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/talk/stems.hpp"

namespace burgh {

/// The cleaned keywords that a language gives each topic.
using TopicWords = std::map<Ref<Topic>, std::vector<std::string>>;

struct TranslatedPiece {
  Piece source;      ///< A link or a placeholder is the source's, with another text or form.
  std::string text;  ///< Of a literal or a link.
  std::vector<std::string> plurals;
};

class LineReader {
 public:
  /// The pack must outlast it.
  LineReader(const Pack& town, std::string language, const TopicWords& keywords);

  [[nodiscard]] std::vector<TranslatedPiece> read(const Beat& source, const Snippet& text, Diagnostics& diagnostics);

  /// The words of links that were no keywords yet. A player will type them, so they become some.
  [[nodiscard]] const TopicWords& taught() const { return taught_; }

 private:
  struct Link;

  /// Each keyword, with its stems.
  using Stemmed = std::map<std::string, std::string>;

  [[nodiscard]] const Stemmed& keywords_of(const Piece& link);
  [[nodiscard]] std::string stems_of(std::string_view words);
  [[nodiscard]] const Piece* find_target(const std::string& words, const std::vector<const Piece*>& sources);
  void pair_links(std::vector<Link>& links, const std::vector<const Piece*>& sources, const Location& where,
                  Diagnostics& diagnostics);
  [[nodiscard]] TranslatedPiece read_placeholder(const Snippet& written,
                                                 const std::map<std::string, const Piece*>& sources,
                                                 Diagnostics& diagnostics) const;

  const Pack& town_;
  std::string language_;
  std::multimap<std::string_view, Ref<Topic>> topics_;  ///< By the source's keywords.
  TopicWords words_;                                    ///< Of both languages.
  std::set<std::string, std::less<>> all_words_;
  std::map<std::string_view, Stemmed> linked_;                  ///< Of all the topics that a link's keyword leads to.
  std::set<std::pair<std::string_view, std::string>> lessons_;  ///< A source's keyword, and words taught for it.
  TopicWords taught_;
  Stemmer stemmer_;
};

/// The same for one of Burgh's own phrases.
void check_phrase(std::string_view source, const Snippet& text, Diagnostics& diagnostics);

}  // namespace burgh
