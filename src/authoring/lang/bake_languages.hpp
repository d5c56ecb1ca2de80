#pragma once

#include <span>

#include "authoring/lang/translation.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {

/// Adds the town's own language, its translations, and then each other language that Burgh has phrases for. Call it
/// once the town's own lexicon is in. `town` is the pack from before that.
void bake_languages(const Pack& town, const Catalog& catalog, std::span<const Translation> translations,
                    PackBuilder& builder);

}  // namespace burgh
