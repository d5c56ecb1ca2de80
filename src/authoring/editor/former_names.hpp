#pragma once

// The `was` that carries saved state over a rename.

#include <string>
#include <vector>

#include "authoring/editor/rename.hpp"
#include "authoring/yaml/document.hpp"

namespace burgh::editor {

/// For a topic, a question, a place, a fact or a flag. Where `was` already has the new name, the old takes its place.
[[nodiscard]] std::vector<Edit> keep_former_name(Names& names, const NameUse& use, const std::string& new_name);

/// The same in a map that is known, such as a character's.
[[nodiscard]] Edit add_former_name(Names& names, const yaml::Node& map, const std::string& old_name,
                                   const std::string& new_name);

}  // namespace burgh::editor
