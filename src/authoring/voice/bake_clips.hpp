#pragma once

#include <filesystem>

#include "authoring/source/diagnostics.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {

/// Adds the key and length of each clip under the town's `voice` folder that some line wants. Call it last.
void bake_clips(const std::filesystem::path& town, PackBuilder& builder, Diagnostics& diagnostics);

}  // namespace burgh
