#pragma once

#include <filesystem>

#include "authoring/levels/level_spec.hpp"
#include "authoring/yaml/value.hpp"

namespace burgh {

/// Reads the geometry of a `level` or of one of `maps`, checking types alone. Files are relative to `folder`.
[[nodiscard]] LevelSpec read_level_spec(const yaml::Value& level, const std::filesystem::path& folder);

}  // namespace burgh
