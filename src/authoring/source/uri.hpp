#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace burgh {

/// A path with `/` between its parts, as a URI holds it.
[[nodiscard]] std::string percent_encoded(std::string_view path);

/// Of an absolute path.
[[nodiscard]] std::string file_uri(const std::filesystem::path& path);

/// Nothing unless the URI names a file on this machine.
[[nodiscard]] std::optional<std::filesystem::path> path_of_uri(std::string_view uri);

}  // namespace burgh
