#include "opensim/actors/actor_folder.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "authoring/folders/list_files.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/yaml/document.hpp"

namespace burgh::opensim {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

/// In any script, as one to four bytes.
bool is_one_letter(const std::string& name) {
  return std::ranges::count_if(yaml::composed(name), [](char c) { return (c & 0xC0) != 0x80; }) == 1;
}

class FolderReader {
 public:
  FolderReader(ActorFolder& folder, Diagnostics& diagnostics) : folder_(folder), diagnostics_(diagnostics) {}

  void read_regions(const fs::path& parent) {
    for (const fs::path& path : visible_files(parent, diagnostics_)) {
      if (!is_folder(path)) {
        if (has_extension(path, ".json")) pass_over(path, "an actor goes in a folder that is named for her region");
      } else if (parent == folder_.path && name_key(path.filename().string()) == "regions") {
        read_regions(path);
      } else {
        read_actors(path, yaml::composed(path.filename().string()), true);
      }
    }
  }

 private:
  void pass_over(const fs::path& path, std::string_view why) {
    diagnostics_.warning("ignored-file", {path.string()}, fmt::format("this is not read: {}", why));
  }

  void read_actors(const fs::path& parent, const std::string& region, bool is_top) {
    const std::vector<fs::path> paths = visible_files(parent, diagnostics_);
    std::map<std::string, fs::path> talks;
    for (const fs::path& path : paths) {
      if (has_extension(path, ".talk")) talks[name_key(path.stem().string())] = path;
    }
    for (const fs::path& path : paths) {
      if (has_extension(path, ".json")) {
        const auto talk = talks.extract(name_key(path.stem().string()));
        add(region_named(region), read_file_of(path, talk ? talk.mapped() : fs::path()));
      } else if (is_folder(path) && is_top && is_one_letter(path.filename().string())) {
        read_actors(path, region, false);
      } else if (is_folder(path) && region != "talk") {
        pass_over(path, "a region's own folders are named for first letters");
      }
    }
    if (region == "talk") return;
    for (const auto& [name, path] : talks) pass_over(path, "there is no actor's file of this name beside it");
  }

  RegionFiles& region_named(const std::string& name) {
    const std::size_t index = regions_.add(name, folder_.regions.size());
    return index < folder_.regions.size() ? folder_.regions[index] : folder_.regions.emplace_back(RegionFiles{name});
  }

  ActorFile read_file_of(const fs::path& path, const fs::path& talk) {
    ActorFile file{path.lexically_relative(folder_.path), talk.empty() ? talk : talk.lexically_relative(folder_.path),
                   yaml::composed(path.stem().string())};
    Diagnostics own;
    const std::optional<std::string> text = read_source(path, {path.string()}, own);
    if (std::optional<JsonNode> json = text ? parse_json(*text, path.string(), own) : std::nullopt) {
      file.json = std::move(*json);
      file.actor = read_actor(file.json, path.string(), file.name, own);
      if (const std::string_view name = trimmed(file.json["name"].text); !name.empty()) file.name = name;
    }
    for (const Diagnostic& found : own.sorted()) {
      if (found.severity == Severity::kWarning) {
        diagnostics_.warning(found.code, found.where, found.message);
        continue;
      }
      diagnostics_.error(found.code, found.where, found.message);
      if (!file.fault.empty()) continue;
      file.fault = fmt::format("{}:{}: {}", file.path.generic_string(), found.where.line,
                               found.code == "unreadable-file" ? "the file cannot be read" : found.message);
    }
    return file;
  }

  void add(RegionFiles& region, ActorFile file) {
    const std::size_t index = region.actors.size();
    const std::size_t holder = region.names.add(file.name, index);
    if (holder == index) return region.actors.push_back(std::move(file));
    ActorFile& first = region.actors[holder];
    first.actor.reset();
    first.fault = fmt::format("{} and {} are both {}", first.path.generic_string(), file.path.generic_string(),
                              json_text(file.name));
    diagnostics_.error("duplicate-id", {(folder_.path / file.path).string(), file.json["name"].line}, first.fault);
  }

  ActorFolder& folder_;
  Diagnostics& diagnostics_;
  NameIndex regions_;
};

}  // namespace

bool has_extension(const fs::path& path, std::string_view extension) {
  return name_key(path.extension().string()) == extension;
}

ActorFolder read_town_settings(const fs::path& path, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  return {path, read_settings(path, diagnostics), diagnostics.error_count() == errors};
}

ActorFolder read_actor_folder(const fs::path& path, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  ActorFolder folder = read_town_settings(path, diagnostics);
  for (const TownFile& file : list_files(path, "talk", {".talk"}, diagnostics)) {
    folder.shared_talk.push_back(file.path.lexically_relative(path));
  }
  folder.is_usable = diagnostics.error_count() == errors;
  FolderReader(folder, diagnostics).read_regions(path);
  // Last, so that no file's name takes the place of an actor's own.
  for (RegionFiles& region : folder.regions) {
    for (std::size_t i = 0; i < region.actors.size(); ++i) region.names.add(region.actors[i].path.stem().string(), i);
  }
  return folder;
}

}  // namespace burgh::opensim
