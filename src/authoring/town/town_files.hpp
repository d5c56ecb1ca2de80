#pragma once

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
/// come in the same order on every system, without hidden files and editors' leavings.
[[nodiscard]] std::vector<TownFile> list_files(const std::filesystem::path& town, std::string_view folder,
                                               std::initializer_list<std::string_view> extensions,
                                               Diagnostics& diagnostics);

/// What one folder holds, in order, without hidden files and editors' leavings.
[[nodiscard]] std::vector<std::filesystem::path> visible_files(const std::filesystem::path& folder,
                                                               Diagnostics& diagnostics);

/// `STEM.yaml` or `STEM.yml` in the town's folder, in any case. Empty if there is none, or after reporting two.
[[nodiscard]] std::filesystem::path find_yaml_file(const std::filesystem::path& town, std::string_view stem,
                                                   Diagnostics& diagnostics);

/// The town's `town.yaml` or `town.yml`, in any case. Empty after reporting that there is not exactly one.
[[nodiscard]] std::filesystem::path find_town_file(const std::filesystem::path& town, Diagnostics& diagnostics);

}  // namespace burgh
