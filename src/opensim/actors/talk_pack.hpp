#pragma once

#include <optional>
#include <string>

#include "opensim/actors/actor_folder.hpp"
#include "runtime/core/files.hpp"

namespace burgh::opensim {

/// Her id in the talk pack, by which avatars are remembered.
[[nodiscard]] std::string talker_id(const RegionFiles& region, const ActorFile& file);

/// A town of those actors who have a `.talk` file. It has their words and no places, and its day is one frame long.
[[nodiscard]] std::optional<Bytes> compile_talk_pack(const ActorFolder& folder, Diagnostics& diagnostics);

[[nodiscard]] bool has_talk(const ActorFolder& folder);

}  // namespace burgh::opensim
