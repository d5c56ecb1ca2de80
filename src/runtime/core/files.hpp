#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <vector>

#include "runtime/core/result.hpp"

namespace burgh {

using Bytes = std::vector<std::byte>;

[[nodiscard]] Result<Bytes> read_file(const std::filesystem::path& path);

/// Replaces the file in one step: a reader, or a crash, finds either the old bytes or the new.
[[nodiscard]] Result<void> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

}  // namespace burgh
