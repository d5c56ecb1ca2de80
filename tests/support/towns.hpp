#pragma once

// Compiles towns for tests. Link burgh_test_towns.

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "authoring/town/compile.hpp"
#include "runtime/pack/pack.hpp"
#include "support/folders.hpp"

namespace burgh::testing {

/// Files beside `town.yaml`, such as `{{"npcs/odile.yaml", "place: bakery"}}`.
struct TownText {
  std::string name;
  std::string content;
};
using TownTexts = std::vector<TownText>;

struct CheckedTown {
  std::optional<Bytes> bytes;
  std::vector<Diagnostic> diagnostics;  ///< In order, with file names from the town's folder.

  /// The diagnostics, a line each.
  [[nodiscard]] std::string report() const {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) lines += to_string(diagnostic) + '\n';
    return lines;
  }

  [[nodiscard]] std::vector<std::string> codes() const {
    std::vector<std::string> all;
    all.reserve(diagnostics.size());
    for (const Diagnostic& diagnostic : diagnostics) all.push_back(diagnostic.code);
    return all;
  }

  /// Throws the diagnostics if there is no pack, which fails the test.
  [[nodiscard]] Pack pack() const {
    if (!bytes) throw std::runtime_error("the town has errors:\n" + report());
    return Pack::open(*bytes).value();
  }
};

/// Compiles a folder without touching the user's cache.
inline CheckedTown check_folder(const std::filesystem::path& folder) {
  Diagnostics diagnostics;
  CheckedTown town{compile_town(folder, diagnostics, {.use_cache = false}), diagnostics.sorted()};
  const std::string prefix = (folder / "").string();
  for (Diagnostic& diagnostic : town.diagnostics) {
    if (diagnostic.where.file.starts_with(prefix)) diagnostic.where.file.erase(0, prefix.size());
  }
  return town;
}

inline CheckedTown check_town(std::string_view town_yaml, const TownTexts& files = {}) {
  const TempFolder folder;
  folder.write("town.yaml", town_yaml);
  for (const TownText& file : files) folder.write(file.name, file.content);
  return check_folder(folder.path());
}

/// The pack of a town that has no errors.
inline Pack make_town(std::string_view town_yaml, const TownTexts& files = {}) {
  return check_town(town_yaml, files).pack();
}

}  // namespace burgh::testing
