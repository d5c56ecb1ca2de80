#pragma once

#include <filesystem>
#include <string_view>

#include "authoring/folders/list_files.hpp"
#include "authoring/source/diagnostics.hpp"

namespace burgh {

/// `STEM.yaml` or `STEM.yml` in the town's folder, in any case. Empty if there is none, or after reporting two.
[[nodiscard]] std::filesystem::path find_yaml_file(const std::filesystem::path& town, std::string_view stem,
                                                   Diagnostics& diagnostics);

/// The town's `town.yaml` or `town.yml`, in any case. Empty after reporting that there is not exactly one.
[[nodiscard]] std::filesystem::path find_town_file(const std::filesystem::path& town, Diagnostics& diagnostics);

}  // namespace burgh
