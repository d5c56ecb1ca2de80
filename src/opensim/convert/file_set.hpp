#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "runtime/core/result.hpp"

namespace burgh::opensim {

/// Texts, by their paths from some folder.
using FileSet = std::map<std::filesystem::path, std::string>;

/// Writes each under a hidden name, and only then gives them their own. So a full disk leaves the folder as it was.
[[nodiscard]] Result<void> write_file_set(const std::filesystem::path& folder, const FileSet& files);

/// Whether `inner` is `outer` or lies within it, with symbolic links followed.
[[nodiscard]] bool lies_within(const std::filesystem::path& inner, const std::filesystem::path& outer);

}  // namespace burgh::opensim
