#pragma once

#include <span>
#include <string>

#include "authoring/lang/catalog.hpp"
#include "authoring/voice/make_clips.hpp"

namespace burgh {

/// CSV with a row for each clip: by language and voice, and then in the order in which the lines were written.
[[nodiscard]] std::string write_actor_script(std::span<const ClipState> clips, const Catalog& catalog);

}  // namespace burgh
