#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "authoring/source/diagnostics.hpp"
#include "runtime/core/files.hpp"

namespace burgh {

class Pack;
struct Catalog;

struct CompileOptions {
  bool use_cache = true;  ///< Keep baked levels between runs.
  /// Reports long work, such as "baking harbour".
  std::function<void(std::string_view task, std::size_t done, std::size_t total)> progress;
  const Pack* against = nullptr;  ///< An earlier pack of the town. What its saves would lose is reported.
  bool check_story = false;       ///< Also warn of dead branches, unreached topics and the like. The pack is the same.
  Catalog* catalog = nullptr;     ///< Receives every text that can be translated.
  bool reads_languages = true;    ///< With false, `lang` and `voice` are left out, so that a tool can mend them.
};

/// Checks a town's folder and compiles it. Reports every fault that it finds, and gives the pack if none is an error.
[[nodiscard]] std::optional<Bytes> compile_town(const std::filesystem::path& folder, Diagnostics& diagnostics,
                                                const CompileOptions& options = {});

}  // namespace burgh
