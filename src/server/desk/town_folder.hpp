#pragma once

// The files of a town that may be edited. What goes wrong throws a Refusal.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace burgh::server::desk {

struct SourceFile {
  std::string path;     ///< From the town's folder, with `/`.
  std::string version;  ///< A hash of its bytes.
  std::string text;     ///< UTF-8 with `\n`.
  std::string bytes;    ///< As on disk.
};

/// By path.
using Versions = std::map<std::string, std::string>;

[[nodiscard]] std::string version_of(std::string_view bytes);

class TownFolder {
 public:
  explicit TownFolder(const std::filesystem::path& root);

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  /// Refuses a path that is not one of a town's own files, or that passes through a symbolic link.
  [[nodiscard]] std::filesystem::path resolve(std::string_view path) const;
  /// The other way, from a diagnostic's file. Nothing for one that cannot be edited.
  [[nodiscard]] std::optional<std::string> path_of(const std::filesystem::path& file) const;
  /// Whether it is in the folder once its links are followed.
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;

  [[nodiscard]] Versions list() const;
  [[nodiscard]] SourceFile read(const std::string& path) const;
  /// Refuses a file that is not at this version.
  [[nodiscard]] SourceFile read(const std::string& path, std::string_view version) const;
  /// An empty file, where there was none.
  void create(const std::string& path) const;
  /// In one step, if it is still as it was read.
  void replace(const SourceFile& old, std::string_view bytes) const;

 private:
  [[nodiscard]] bool has_link(std::string_view path) const;

  std::filesystem::path root_;
};

}  // namespace burgh::server::desk
