#include "authoring/folders/list_files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "authoring/source/files_read.hpp"
#include "authoring/source/limits.hpp"
#include "authoring/yaml/value.hpp"

namespace burgh {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const fs::path& path) {
  return yaml::lower_ascii(path.extension().string());
}

bool is_text_of_ours(const fs::path& path) {
  constexpr std::array<std::string_view, 6> kExtensions{".yaml", ".yml", ".talk", ".po", ".transcript", ".json"};
  return std::ranges::count(kExtensions, extension_of(path)) > 0;
}

/// What editors add to the name that they are given.
bool has_added_extension(const fs::path& path) {
  constexpr std::array<std::string_view, 5> kAdded{".txt", ".rtf", ".doc", ".docx", ".odt"};
  return std::ranges::count(kAdded, extension_of(path)) > 0 && is_text_of_ours(path.stem());
}

bool is_leaving(std::string_view name) {
  return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name.ends_with('~') ||
         name == "__MACOSX";
}

/// The stem that this one is a copy of, as file managers, sync clients and `git mergetool` name copies; or nothing.
std::string original_stem(const std::string& stem) {
  constexpr std::array<std::string_view, 22> kMarks{" - copy",  " - kopie", " - copie",  " - copia",        " - cópia",
                                                    " - kopia", " - копия", " - コピー", " - 副本",         " copy",
                                                    " kopie",   " copie",   "のコピー",  ".sync-conflict-", "_backup_",
                                                    "_base_",   "_local_",  "_remote_",  ".original",       ".orig",
                                                    ".backup",  ".bak"};
  const std::string lower = yaml::lower_ascii(stem);
  if (lower.starts_with("copy of ")) return stem.substr(sizeof "copy of");
  for (const std::string_view mark : kMarks) {
    const std::size_t at = lower.find(mark);
    if (at == std::string::npos) continue;
    const std::string_view rest = std::string_view(lower).substr(at + mark.size());
    if (mark == ".sync-conflict-" || rest.find_first_not_of(" ()0123456789") == rest.npos) return stem.substr(0, at);
  }
  const std::size_t open = lower.rfind(" (");
  if (open == std::string::npos || !lower.ends_with(')')) return "";
  const std::string_view note = std::string_view(lower).substr(open + 2);
  const bool is_copy = note.find_first_not_of("0123456789") == note.size() - 1 || note.find("copy") != note.npos;
  return is_copy ? stem.substr(0, open) : "";
}

/// In order, and added to `count`. None, after reporting it, if that passes the limit.
std::vector<fs::path> entries_of(const fs::path& folder, std::size_t& count, Diagnostics& diagnostics) {
  FilesRead::note(folder);
  std::vector<std::string> names;
  std::error_code fault;
  for (fs::directory_iterator it(folder.empty() ? "." : folder, fault); !fault && it != fs::directory_iterator();
       it.increment(fault)) {
    names.push_back(it->path().filename().string());
    if (++count <= text_limits::kFiles) continue;
    diagnostics.error("too-big", {folder.string()},
                      fmt::format("with this folder's, there are more than {} files", text_limits::kFiles));
    return {};
  }
  if (fault) diagnostics.error("unreadable-file", {folder.string()}, "cannot read this folder: " + fault.message());
  std::ranges::sort(names);
  std::vector<fs::path> entries;
  entries.reserve(names.size());
  for (const std::string& name : names) entries.push_back(folder / name);
  return entries;
}

/// Warns of each that is left out though someone may have meant it to be read.
std::vector<fs::path> worth_reading(const std::vector<fs::path>& entries, Diagnostics& diagnostics) {
  std::vector<fs::path> kept;
  for (const fs::path& path : entries) {
    if (is_leaving(path.filename().string())) continue;
    const std::string stem = is_text_of_ours(path) ? original_stem(path.stem().string()) : "";
    const std::string original = stem + path.extension().string();
    if (!stem.empty() && std::ranges::binary_search(entries, path.parent_path() / original)) {
      diagnostics.warning("ignored-file", {path.string()},
                          fmt::format("this is not read, as it is named like a copy of {}; remove it, or give it a "
                                      "name of its own",
                                      original));
    } else if (has_added_extension(path)) {
      diagnostics.warning("ignored-file", {path.string()},
                          fmt::format("this is not read; save it as plain text, and take \"{}\" off its name",
                                      path.extension().string()));
    } else {
      kept.push_back(path);
    }
  }
  return kept;
}

class Lister {
 public:
  Lister(std::initializer_list<std::string_view> extensions, Diagnostics& diagnostics)
      : extensions_(extensions), diagnostics_(diagnostics) {}

  void list(const fs::path& folder, const std::string& prefix, std::vector<TownFile>& files) {
    std::error_code fault;
    if (is_overrun()) return;
    // A symbolic link may lead back to a folder above it.
    if (!seen_.insert(fs::weakly_canonical(folder, fault)).second) return;
    if (static_cast<std::size_t>(std::ranges::count(prefix, '/')) > text_limits::kFolderDepth) {
      diagnostics_.error("too-big", {folder.string()},
                         fmt::format("folders nest more than {} deep here", text_limits::kFolderDepth));
      return;
    }
    for (const fs::path& path : worth_reading(entries_of(folder, count_, diagnostics_), diagnostics_)) {
      if (fs::is_directory(path, fault)) {
        list(path, prefix + yaml::composed(path.filename().string()) + '/', files);
      } else if (std::ranges::count(extensions_, extension_of(path)) > 0) {
        const std::string stem = yaml::composed(path.stem().string());
        files.push_back({path, prefix + stem, stem});
      }
    }
  }

  [[nodiscard]] bool is_overrun() const { return count_ > text_limits::kFiles; }

 private:
  std::vector<std::string_view> extensions_;
  Diagnostics& diagnostics_;
  std::set<fs::path> seen_;
  std::size_t count_ = 0;
};

}  // namespace

std::vector<TownFile> list_files(const fs::path& town, std::string_view folder,
                                 std::initializer_list<std::string_view> extensions, Diagnostics& diagnostics) {
  std::vector<TownFile> files;
  Lister lister(extensions, diagnostics);
  std::size_t count = 0;
  for (const fs::path& path : entries_of(town, count, diagnostics)) {
    if (yaml::lower_ascii(path.filename().string()) == folder) lister.list(path, "", files);
  }
  if (lister.is_overrun()) return {};
  std::ranges::stable_sort(files, {}, &TownFile::name);
  return files;
}

std::vector<fs::path> visible_files(const fs::path& folder, Diagnostics& diagnostics) {
  std::size_t count = 0;
  return worth_reading(entries_of(folder, count, diagnostics), diagnostics);
}

}  // namespace burgh
