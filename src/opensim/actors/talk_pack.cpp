#include "opensim/actors/talk_pack.hpp"

#include <algorithm>
#include <map>
#include <random>

#include <fmt/core.h>

#include "authoring/source/files_read.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/town/compile.hpp"

namespace burgh::opensim {
namespace {

/// A town's folder that lasts for one build.
class PassingTown {
 public:
  PassingTown() {
    std::random_device chance;
    do {
      path_ = std::filesystem::temp_directory_path() / fmt::format("burgh-talk-{:08x}{:08x}", chance(), chance());
    } while (!create_directory(path_));
    permissions(path_, std::filesystem::perms::owner_all);
  }
  PassingTown(const PassingTown&) = delete;
  PassingTown& operator=(const PassingTown&) = delete;
  ~PassingTown() {
    std::error_code ignored;
    remove_all(path_, ignored);
  }

  /// What is said of the file is said of `original`.
  void add(const std::string& name, std::string_view text, const std::filesystem::path& original) {
    const std::filesystem::path file = path_ / name;
    create_directories(file.parent_path());
    const Result<void> written = write_file(file, std::as_bytes(std::span(text)));
    if (!written) throw std::runtime_error(written.error().message);
    originals_[file.string()] = original.string();
  }

  std::optional<Bytes> compile(Diagnostics& diagnostics) {
    const FilesRead unwatched([](const std::filesystem::path&) {});
    Diagnostics own;
    std::optional<Bytes> pack = compile_town(path_, own, {.use_cache = false});
    for (Diagnostic& found : own.sorted()) {
      if (originals_.contains(found.where.file)) found.where.file = originals_[found.where.file];
      found.severity == Severity::kError ? diagnostics.error(found.code, found.where, found.message)
                                         : diagnostics.warning(found.code, found.where, found.message);
    }
    return pack;
  }

 private:
  std::filesystem::path path_;
  std::map<std::string, std::string> originals_;
};

}  // namespace

std::string talker_id(const RegionFiles& region, const ActorFile& file) {
  return name_key(region.name) + '/' + name_key(file.path.stem().string());
}

std::optional<Bytes> compile_talk_pack(const ActorFolder& folder, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  PassingTown town;
  const auto copy = [&](const std::filesystem::path& file, const std::string& name) {
    const std::filesystem::path original = folder.path / file;
    town.add("talk/" + name, read_source(original, {original.string()}, diagnostics).value_or(""), original);
  };
  town.add("town.yaml",
           fmt::format("name: Actors\nlanguage: {}\nclock: {{day_length_s: {}}}\nlevel: {{size_m: [4, 4]}}\n",
                       json_text(folder.settings.language), folder.settings.usual.frame_s),
           folder.path / kSettingsFile);

  for (const std::filesystem::path& file : folder.shared_talk) {
    copy(file, file.lexically_relative(*file.begin()).generic_string());
  }
  for (const RegionFiles& region : folder.regions) {
    for (const ActorFile& file : region.actors) {
      if (file.talk.empty()) continue;
      const std::string id = talker_id(region, file);
      copy(file.talk, id + ".talk");
      // Hidden, since this town does not know where anyone is.
      town.add("npcs/" + id + ".yaml",
               fmt::format("{{id: {0}, talk: {0}, name: {1}, place: [2, 2], hidden: true}}", json_text(id),
                           json_text(file.name)),
               folder.path / file.path);
    }
  }
  std::optional<Bytes> pack = town.compile(diagnostics);
  return diagnostics.error_count() == errors ? pack : std::nullopt;
}

bool has_talk(const ActorFolder& folder) {
  return std::ranges::any_of(folder.regions, [](const RegionFiles& region) {
    return std::ranges::any_of(region.actors, [](const ActorFile& file) { return !file.talk.empty(); });
  });
}

}  // namespace burgh::opensim
