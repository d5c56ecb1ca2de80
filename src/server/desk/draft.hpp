#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/desk/town_folder.hpp"
#include "server/http/json_value.hpp"

namespace burgh::server::desk {

/// A file as an editor has it. Since a body is small, it can be sent as edits to a version on disk.
struct Draft {
  struct Edit {
    std::size_t line = 1;  ///< Of that version, from 1.
    std::size_t remove = 0;
    std::vector<std::string> insert;
  };

  std::string path;
  std::optional<std::string> version;
  std::optional<std::string> text;
  std::vector<Edit> edits;

  /// From `path`, `version`, and `text` or `edits`.
  [[nodiscard]] static Draft of(const JsonValue& object);
  [[nodiscard]] std::string applied_to(std::string_view base) const;
  /// Its whole text.
  [[nodiscard]] std::string text_in(const TownFolder& folder) const;
};

}  // namespace burgh::server::desk
