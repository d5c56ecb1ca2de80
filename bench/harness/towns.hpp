#pragma once

// Towns that benchmarks write as files and compile, as `burgh build` does.

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "runtime/core/files.hpp"

namespace burgh::bench {

/// A folder in the build tree.
std::filesystem::path town_folder(std::string_view name);

void write_text(const std::filesystem::path& file, const std::string& text);
std::string read_text(const std::filesystem::path& file);

enum class Warnings { kFail, kAllow };
Bytes build_town(const std::filesystem::path& folder, Warnings warnings = Warnings::kFail);

/// A small square with one resident for each `.talk` text, in their order.
Bytes build_talkers(std::string_view name, std::span<const std::string> scripts, Warnings warnings = Warnings::kFail);

}  // namespace burgh::bench
