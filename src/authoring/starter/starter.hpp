#pragma once

#include <filesystem>

#include "runtime/core/result.hpp"

namespace burgh {

/// Writes a small commented town, and the JSON Schemas that its files point editors at. If the folder holds a town or
/// any of those files already, it writes nothing.
[[nodiscard]] Result<void> write_starter_town(const std::filesystem::path& folder);

}  // namespace burgh
