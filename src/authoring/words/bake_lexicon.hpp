#pragma once

#include "runtime/pack/pack_builder.hpp"

namespace burgh {

/// Adds all that matching needs for the town's language. Call it once the scripts, places and residents are in;
/// `town` is the builder's pack so far.
void bake_lexicon(const Pack& town, PackBuilder& builder);

}  // namespace burgh
