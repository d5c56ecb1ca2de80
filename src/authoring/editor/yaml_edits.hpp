#pragma once

// Small additions to a YAML file, in the style of what is there.

#include <string>
#include <string_view>

#include "authoring/editor/rename.hpp"
#include "authoring/yaml/document.hpp"

namespace burgh::editor {

/// The value of a map's key, or null.
[[nodiscard]] const yaml::Node* value_under(const yaml::Node& map, std::string_view key);

/// In quotes, if YAML needs them.
[[nodiscard]] std::string yaml_id(std::string_view id);

/// Puts a key before the first of a map that has some.
[[nodiscard]] Edit add_key(Names& names, const yaml::Node& map, std::string_view key, std::string_view value);

}  // namespace burgh::editor
