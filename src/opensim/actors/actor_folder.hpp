#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "opensim/actors/actor.hpp"
#include "opensim/actors/names.hpp"
#include "opensim/actors/settings.hpp"

namespace burgh::opensim {

struct ActorFile {
  std::filesystem::path path;  ///< From the folder, as is `talk`.
  std::filesystem::path talk;  ///< Empty for none.
  std::string name;
  JsonNode json;
  std::optional<Actor> actor;
  std::string fault;  ///< Why there is no actor. It names no folder above the region's.
};

struct RegionFiles {
  std::string name;
  std::vector<ActorFile> actors;
  NameIndex names;  ///< Each actor is there by her name, and by her file's.
};

/// An owner's actor files, originals or working copies.
struct ActorFolder {
  std::filesystem::path path;
  Settings settings;
  bool is_usable = true;  ///< The folder and its settings could be read.
  std::vector<RegionFiles> regions;
  std::vector<std::filesystem::path> shared_talk;  ///< The files under `talk`, from the folder.
};

/// Reads `[regions/]REGION/[LETTER/]Name.json`. A faulty actor is reported, and kept with her fault.
[[nodiscard]] ActorFolder read_actor_folder(const std::filesystem::path& path, Diagnostics& diagnostics);

/// A town's folder has settings, and no actors.
[[nodiscard]] ActorFolder read_town_settings(const std::filesystem::path& path, Diagnostics& diagnostics);

[[nodiscard]] bool has_extension(const std::filesystem::path& path, std::string_view extension);

}  // namespace burgh::opensim
