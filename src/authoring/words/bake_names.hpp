#pragma once

#include "authoring/words/translated_words.hpp"
#include "authoring/words/word_baker.hpp"

namespace burgh {

/// Everything that the places and residents of `town` can be asked after by, but for those who are hidden.
[[nodiscard]] Vocabulary bake_names(const Pack& town, const TranslatedWords& words, WordBaker& baker,
                                    PackBuilder& builder);

}  // namespace burgh
