#pragma once

// What an editor knows of a town: its faults, and every name in its files.

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "authoring/source/names_seen.hpp"
#include "authoring/source/unsaved_files.hpp"

namespace burgh::editor {

/// The names of each kind, to complete from.
using Vocabulary = std::map<std::string, std::set<std::string>, std::less<>>;

struct Analysis {
  std::filesystem::path town;
  UnsavedFiles::Texts texts;  ///< As they were when it began.
  std::vector<Diagnostic> diagnostics;
  std::vector<NameUse> names;
  Vocabulary vocabulary;

  [[nodiscard]] bool has_errors() const;
};

/// Checks a town's folder as `burgh check` does. A lone `.talk` file is only parsed. `is_stale` is asked now and then
/// during long work, and if it says so there is no result.
[[nodiscard]] std::optional<Analysis> analyse(const std::filesystem::path& town, UnsavedFiles::Texts texts,
                                              const std::function<bool()>& is_stale = {});

/// Whether it is a talk file, YAML or a transcript: one in which names are found and changed.
[[nodiscard]] bool is_edited(std::string_view file);

/// The folder of the town that reads this file. For a `.talk` file in no town, the file itself. Otherwise empty.
[[nodiscard]] std::filesystem::path town_of(const std::filesystem::path& file);

}  // namespace burgh::editor
