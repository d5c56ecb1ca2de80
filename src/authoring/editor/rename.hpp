#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "authoring/editor/names.hpp"
#include "runtime/core/result.hpp"

namespace burgh::editor {

struct Edit {
  Span span;
  std::string text;
};

struct Renaming {
  std::vector<Edit> edits;  ///< In order of file, line and column. None overlap.
  /// A character's file, which gives her id, is to be moved after the edits. Empty otherwise.
  std::filesystem::path old_file;
  std::filesystem::path new_file;
};

/// Why the name cannot be changed, or nothing.
[[nodiscard]] std::string rename_obstacle(Names& names, const NameUse& use);

/// Renames a topic's keyword, a flag, a fact, a question, a place or a character throughout the town, and keeps
/// the old name under `was`. The result is checked, and refused if it would add a fault. Without `can_move_files`, a
/// character gets an `id` key instead.
[[nodiscard]] Result<Renaming> rename(Names& names, const NameUse& use, const std::string& new_name,
                                      bool can_move_files);

}  // namespace burgh::editor
