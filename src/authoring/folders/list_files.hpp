#pragma once

// Which files of a folder are read. Hidden files, editors' leavings and copies of another file are not.

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

struct TownFile {
  std::filesystem::path path;
  std::string name;  ///< From the listed folder, in NFC, with `/` and without the extension: `docks/odile`.
  std::string stem;  ///< The last part of `name`.
};

/// The files in and below one of a town's folders, such as `npcs`, that have one of these extensions in any case. They
/// come in the same order on every system.
[[nodiscard]] std::vector<TownFile> list_files(const std::filesystem::path& town, std::string_view folder,
                                               std::initializer_list<std::string_view> extensions,
                                               Diagnostics& diagnostics);

/// What one folder holds, in order.
[[nodiscard]] std::vector<std::filesystem::path> visible_files(const std::filesystem::path& folder,
                                                               Diagnostics& diagnostics);

}  // namespace burgh
