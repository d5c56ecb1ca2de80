#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

/// Reads a text file as editors save it (UTF-8 or UTF-16, with or without a byte order mark, any line ends) and gives
/// clean UTF-8 with `\n`. Diagnostics name it by `path`; one that cannot be read is reported at `named_at`.
[[nodiscard]] std::optional<std::string> read_source(const std::filesystem::path& path, const Location& named_at,
                                                     Diagnostics& diagnostics);

enum class Encoding { kUtf8, kUtf16Little, kUtf16Big };

[[nodiscard]] Encoding find_encoding(std::string_view bytes);

/// Replaces the file whole or not at all. False after reporting why not.
bool write_source(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics);

}  // namespace burgh
