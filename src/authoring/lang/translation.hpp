#pragma once

// A town's PO files, read and checked against its catalog.

#include <span>
#include <string>
#include <vector>

#include "authoring/lang/catalog.hpp"
#include "authoring/lang/translated_text.hpp"

namespace burgh {

struct TranslatedText {
  std::string text;                     ///< Empty when the file has none that can be used.
  bool needs_review = false;            ///< Its source has been reworded since.
  std::vector<TranslatedPiece> pieces;  ///< Of a line.
};

struct Translation {
  LanguageFile file;
  std::vector<TranslatedText> texts;  ///< In the order of the catalog's messages.
  TopicWords keywords;                ///< With those of its parents, and those that its links teach.
};

/// One for each of the catalog's files. What is at fault is reported and left out.
[[nodiscard]] std::vector<Translation> read_translations(const Pack& town, const Catalog& catalog,
                                                         Diagnostics& diagnostics);

/// Those for the tag and its parents, the nearest first.
[[nodiscard]] std::vector<const Translation*> lineage(std::span<const Translation> translations, std::string_view tag);

}  // namespace burgh
