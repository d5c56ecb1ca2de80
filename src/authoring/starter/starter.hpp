#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "runtime/core/result.hpp"

namespace burgh {

struct NewFile {
  std::string name;  ///< Within the town's folder.
  std::string content;
};

/// Writes a town's files, an ignore file, and the JSON Schemas that the files point editors at. If the folder holds a
/// town or any of those files already, it writes nothing, and if one cannot be written, it takes the others away again.
[[nodiscard]] Result<void> write_new_town(const std::filesystem::path& folder, std::vector<NewFile> files,
                                          const std::function<void(std::size_t, std::size_t)>& progress = {});

/// Writes a small commented town in that way.
[[nodiscard]] Result<void> write_starter_town(const std::filesystem::path& folder);

}  // namespace burgh
