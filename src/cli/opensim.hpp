#pragma once

#include <filesystem>

#include "authoring/source/diagnostics.hpp"

namespace burgh::cli {

/// Whether it is a town's folder or a pack, and so no folder of actor files.
bool is_town(const std::filesystem::path& path);
/// Where a town's `opensim.yaml` would be.
std::filesystem::path folder_of_town(const std::filesystem::path& town);
/// Prints them on stderr, and fails unless `is_done`.
void show_actor_faults(const Diagnostics& diagnostics, bool is_done, const std::string& outcome);

}  // namespace burgh::cli
