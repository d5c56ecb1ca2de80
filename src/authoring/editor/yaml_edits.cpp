#include "authoring/editor/yaml_edits.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace burgh::editor {

const yaml::Node* value_under(const yaml::Node& map, std::string_view key) {
  const auto found = std::ranges::find_if(map.members, [&](const auto& each) { return each.key->text == key; });
  return found != map.members.end() ? found->value : nullptr;
}

std::string yaml_id(std::string_view id) {
  if (id.find_first_of(":#,[]{}&*!|>'\"%@`?~") == id.npos && !id.starts_with('-')) return std::string(id);
  std::string quoted = "'";
  for (const char byte : id) quoted.append(byte == '\'' ? 2 : 1, byte);
  return quoted + "'";
}

Edit add_key(Names& names, const yaml::Node& map, std::string_view key, std::string_view value) {
  const Location first = map.members.front().key->where();
  const bool is_in_braces = names.text_of({map.where(), map.column + 1}) == "{";
  const std::string end = is_in_braces ? ", " : "\n" + std::string(first.column - 1, ' ');
  return {{first, first.column}, fmt::format("{}: {}{}", key, value, end)};
}

}  // namespace burgh::editor
