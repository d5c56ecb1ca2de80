#include "authoring/town/town_files.hpp"

#include <fmt/core.h>

#include "authoring/yaml/value.hpp"

namespace burgh {

namespace fs = std::filesystem;

fs::path find_yaml_file(const fs::path& town, std::string_view stem, Diagnostics& diagnostics) {
  std::vector<fs::path> found = visible_files(town, diagnostics);
  std::erase_if(found, [&](const fs::path& path) {
    const std::string extension = yaml::lower_ascii(path.extension().string());
    return yaml::lower_ascii(path.stem().string()) != stem || (extension != ".yaml" && extension != ".yml");
  });
  if (found.size() > 1) {
    diagnostics.error("two-towns", {found[1].string()},
                      fmt::format("there is also {}; keep one of them", found[0].filename().string()));
  }
  return found.size() == 1 ? found.front() : fs::path();
}

fs::path find_town_file(const fs::path& town, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  fs::path found = find_yaml_file(town, "town", diagnostics);
  if (diagnostics.error_count() != errors) return {};
  if (found.empty())
    diagnostics.error("no-town", {(town / "town.yaml").string()}, "there is no such file; `burgh new` starts a town");
  return found;
}

}  // namespace burgh
