#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "authoring/source/diagnostics.hpp"
#include "authoring/source/encoding.hpp"

namespace burgh {

/// Reads a text file as editors save it (UTF-8 or UTF-16, with or without a byte order mark, any line ends) and gives
/// clean UTF-8 with `\n`. Diagnostics name it by `path`; one that cannot be read is reported at `named_at`.
[[nodiscard]] std::optional<std::string> read_source(const std::filesystem::path& path, const Location& named_at,
                                                     Diagnostics& diagnostics);

/// The two halves of `read_source`, for a file that names its own charset.
[[nodiscard]] std::optional<std::string> read_source_bytes(const std::filesystem::path& path, const Location& named_at,
                                                           Diagnostics& diagnostics);
[[nodiscard]] std::optional<std::string> checked_source(const Recoded& decoded, const std::string& file,
                                                        Diagnostics& diagnostics);

/// Whether version control has left the marks of a conflict in the text. Reports the first, under this code.
bool report_conflict(std::string_view text, const std::string& file, std::string_view code, Diagnostics& diagnostics);

/// Replaces the file whole or not at all. False after reporting why not.
bool write_source(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics);

}  // namespace burgh
