#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "runtime/core/result.hpp"

namespace burgh {

using Bytes = std::vector<std::byte>;

/// Is shown all the bytes so far, each time that more have come and are still in the processor's cache.
using Arrivals = std::function<void(std::span<const std::byte> so_far)>;

[[nodiscard]] Result<Bytes> read_file(const std::filesystem::path& path, const Arrivals& arrivals = {});
[[nodiscard]] Bytes copy_bytes(std::span<const std::byte> bytes, const Arrivals& arrivals);

/// Replaces the file in one step: a reader, or a crash, finds either the old bytes or the new.
[[nodiscard]] Result<void> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

}  // namespace burgh
