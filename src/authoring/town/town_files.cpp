#include "authoring/town/town_files.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "authoring/source/files_read.hpp"
#include "authoring/yaml/value.hpp"

namespace burgh {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> entries_of(const fs::path& folder, Diagnostics& diagnostics) {
  FilesRead::note(folder);
  std::vector<fs::path> entries;
  std::error_code fault;
  for (fs::directory_iterator it(folder.empty() ? "." : folder, fault); !fault && it != fs::directory_iterator();
       it.increment(fault))
    entries.push_back(folder / it->path().filename());
  if (fault) diagnostics.error("unreadable-file", {folder.string()}, "cannot read this folder: " + fault.message());
  std::ranges::sort(entries);
  return entries;
}

bool is_leaving(std::string_view name) {
  return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name.ends_with('~') ||
         name == "__MACOSX";
}

class Lister {
 public:
  Lister(std::initializer_list<std::string_view> extensions, Diagnostics& diagnostics)
      : extensions_(extensions), diagnostics_(diagnostics) {}

  void list(const fs::path& folder, const std::string& prefix, std::vector<TownFile>& files) {
    std::error_code fault;
    // A symbolic link may lead back to a folder above it.
    if (!seen_.insert(fs::weakly_canonical(folder, fault)).second) return;
    for (const fs::path& path : entries_of(folder, diagnostics_)) {
      const std::string name = yaml::composed(path.filename().string());
      if (is_leaving(name)) continue;
      if (fs::is_directory(path, fault)) {
        list(path, prefix + name + '/', files);
      } else if (wanted(path)) {
        const std::string stem = yaml::composed(path.stem().string());
        files.push_back({path, prefix + stem, stem});
      } else if (yaml::lower_ascii(path.extension().string()) == ".txt" && wanted(path.stem())) {
        diagnostics_.warning("ignored-file", {path.string()}, "this file is not read; take \".txt\" off its name");
      }
    }
  }

 private:
  [[nodiscard]] bool wanted(const fs::path& path) const {
    return std::ranges::count(extensions_, yaml::lower_ascii(path.extension().string())) > 0;
  }

  std::vector<std::string_view> extensions_;
  Diagnostics& diagnostics_;
  std::set<fs::path> seen_;
};

}  // namespace

std::vector<TownFile> list_files(const fs::path& town, std::string_view folder,
                                 std::initializer_list<std::string_view> extensions, Diagnostics& diagnostics) {
  std::vector<TownFile> files;
  Lister lister(extensions, diagnostics);
  for (const fs::path& path : entries_of(town, diagnostics)) {
    if (yaml::lower_ascii(path.filename().string()) == folder) lister.list(path, "", files);
  }
  std::ranges::stable_sort(files, {}, &TownFile::name);
  return files;
}

std::vector<fs::path> visible_files(const fs::path& folder, Diagnostics& diagnostics) {
  std::vector<fs::path> paths = entries_of(folder, diagnostics);
  std::erase_if(paths, [](const fs::path& path) { return is_leaving(path.filename().string()); });
  return paths;
}

fs::path find_yaml_file(const fs::path& town, std::string_view stem, Diagnostics& diagnostics) {
  std::vector<fs::path> found = entries_of(town, diagnostics);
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
