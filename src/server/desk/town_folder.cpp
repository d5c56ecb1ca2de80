#include "server/desk/town_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include <fmt/core.h>

#include "authoring/source/source_lines.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/unsaved_files.hpp"
#include "authoring/town/town_files.hpp"
#include "authoring/yaml/value.hpp"
#include "runtime/core/files.hpp"
#include "runtime/core/hash.hpp"
#include "server/http/json_writer.hpp"
#include "server/http/response.hpp"

namespace burgh::server::desk {
namespace {

namespace fs = std::filesystem;

/// It is neither `..` nor hidden, and means the same on every system.
bool is_plain_name(std::string_view name) {
  const auto is_odd = [](char c) { return (c >= 0 && c < ' ') || c == '\\' || c == ':'; };
  return !name.empty() && name.size() < 240 && std::string_view(".#~").find(name.front()) == name.npos &&
         name != "__MACOSX" && name.back() != '~' && std::ranges::none_of(name, is_odd);
}

bool is_town_path(std::string_view path) {
  if (!is_utf8(path) || path.size() > 1024) return false;
  for (std::size_t start = 0; start <= path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    if (!is_plain_name(path.substr(start, end - start))) return false;
    start = end + 1;
  }
  const std::string lower = yaml::lower_ascii(std::string(path));
  if (lower.starts_with("lang/")) return lower.ends_with(".po");
  if (lower.starts_with("talk/")) return kind_of_file(lower) == FileKind::kTalk;
  const std::string stem = lower.substr(0, lower.rfind('.'));
  return kind_of_file(lower) == FileKind::kYaml &&
         (lower.starts_with("npcs/") || stem == "town" || stem == "wayfarers" || stem == "trails");
}

/// Nothing for what is not a plain file.
std::optional<std::string> bytes_on_disk(const fs::path& file) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return std::nullopt;
  const Result<Bytes> bytes = read_file(file);
  if (!bytes) throw Refusal{409, "unreadable-file", bytes.error().message};
  return std::string(reinterpret_cast<const char*>(bytes->data()), bytes->size());
}

void expect_version(const fs::path& file, const std::string& path, std::string_view version) {
  const std::optional<std::string> bytes = bytes_on_disk(file);
  if (!bytes || version_of(*bytes) != version) {
    throw Refusal{409, "file-changed", fmt::format("{} has {} on disk", path, bytes ? "changed" : "been removed")};
  }
}

}  // namespace

std::string version_of(std::string_view bytes) {
  return fmt::format("{:016x}", hash_text(bytes));
}

TownFolder::TownFolder(const fs::path& root) : root_(fs::canonical(root)) {}

bool TownFolder::has_link(std::string_view path) const {
  fs::path reached = root_;
  std::error_code ignored;
  for (const fs::path& part : fs::path(path)) {
    reached /= part;
    if (fs::is_symlink(reached, ignored)) return true;
  }
  return false;
}

fs::path TownFolder::resolve(std::string_view path) const {
  if (!is_town_path(path)) {
    throw Refusal{403, "outside-town",
                  "a path is town.yaml, wayfarers.yaml or trails.yaml, or like npcs/NAME.yaml, talk/NAME.talk or "
                  "lang/TAG.po"};
  }
  if (has_link(path)) throw Refusal{403, "outside-town", fmt::format("{} leads through a symbolic link", path)};
  return root_ / path;
}

std::optional<std::string> TownFolder::path_of(const fs::path& file) const {
  std::string path = file.lexically_relative(root_).generic_string();
  if (!is_town_path(path) || has_link(path)) return std::nullopt;
  return path;
}

bool TownFolder::holds(const fs::path& file) const {
  std::error_code fault;
  const fs::path real = fs::weakly_canonical(file, fault).lexically_relative(root_);
  return !fault && !real.empty() && *real.begin() != "..";
}

Versions TownFolder::list() const {
  Diagnostics ignored;
  std::vector<fs::path> files = visible_files(root_, ignored);
  for (const std::string_view folder : {"npcs", "talk", "lang"}) {
    for (TownFile& file : list_files(root_, folder, {".yaml", ".yml", ".talk", ".po"}, ignored)) {
      files.push_back(std::move(file.path));
    }
  }
  Versions versions;
  for (const fs::path& file : files) {
    const std::optional<std::string> path = path_of(file);
    if (std::error_code fault; !path || !fs::is_regular_file(file, fault)) continue;
    if (const Result<Bytes> bytes = read_file(file)) {
      versions[*path] = version_of({reinterpret_cast<const char*>(bytes->data()), bytes->size()});
    }
  }
  return versions;
}

SourceFile TownFolder::read(const std::string& path) const {
  const std::optional<std::string> bytes = bytes_on_disk(resolve(path));
  if (!bytes) throw Refusal{404, "not-found", "the town has no file " + path};
  // The very bytes that give the version are decoded, whatever the disk holds by now.
  const UnsavedFiles::Texts texts{{path, *bytes}};
  const UnsavedFiles unsaved(texts);
  Diagnostics diagnostics;
  std::optional<std::string> text = read_source(path, {path}, diagnostics);
  if (!text) throw Refusal{409, "unreadable-file", to_string(diagnostics.sorted().front())};
  return {path, version_of(*bytes), std::move(*text), *bytes};
}

SourceFile TownFolder::read(const std::string& path, std::string_view version) const {
  expect_version(resolve(path), path, version);
  SourceFile file = read(path);
  if (file.version != version) throw Refusal{409, "file-changed", path + " has changed on disk"};
  return file;
}

void TownFolder::create(const std::string& path) const {
  const fs::path file = resolve(path);
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  std::FILE* made = std::fopen(file.c_str(), "wx");
  if (made == nullptr && errno == EEXIST) throw Refusal{409, "file-changed", path + " is on disk already"};
  if (made == nullptr) {
    throw Refusal{409, "cannot-write", fmt::format("cannot make {}: {}", path, std::generic_category().message(errno))};
  }
  std::fclose(made);
}

void TownFolder::replace(const SourceFile& old, std::string_view bytes) const {
  const fs::path file = resolve(old.path);
  expect_version(file, old.path, old.version);
  const Result<void> written = write_file(file, std::as_bytes(std::span(bytes)));
  if (!written) throw Refusal{409, "cannot-write", written.error().message};
}

}  // namespace burgh::server::desk
