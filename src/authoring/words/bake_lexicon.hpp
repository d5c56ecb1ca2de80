#pragma once

#include "authoring/words/translated_words.hpp"
#include "runtime/pack/match_records.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {

/// Adds all that matching needs for the town's language. Call it once the scripts, places and residents are in;
/// `town` is the builder's pack so far.
void bake_lexicon(const Pack& town, PackBuilder& builder);

/// The same for a translation, once the town's own is in.
[[nodiscard]] Ref<Lexicon> bake_lexicon(const Pack& town, const TranslatedWords& words, PackBuilder& builder);
/// For a language that has only its everyday words. It shares all else with the town's own.
[[nodiscard]] Ref<Lexicon> bake_stock_lexicon(const StockPhrases& stock, PackBuilder& builder);

}  // namespace burgh
