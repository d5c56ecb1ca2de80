#pragma once

#include <string_view>

#include "authoring/words/stock_phrases.hpp"
#include "authoring/words/word_baker.hpp"

namespace burgh {

/// Everything that the places and residents of `town` can be asked after by, but for those who are hidden.
[[nodiscard]] Vocabulary bake_names(const Pack& town, std::string_view language, const StockPhrases& stock,
                                    WordBaker& baker, PackBuilder& builder);

}  // namespace burgh
