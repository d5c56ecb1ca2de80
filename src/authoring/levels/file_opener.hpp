#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "authoring/levels/level_file.hpp"

namespace burgh::levels {

/// Reads the files of one level, which may each be packed with gzip or zstd.
class FileOpener {
 public:
  std::string bytes(const FileName& name);
  /// In UTF-8, with `\n` to end its lines.
  TextFile text(const FileName& name);

 private:
  std::size_t bytes_read_ = 0;
};

/// Text in any encoding that editors write.
TextFile to_text_file(const FileName& name, std::string_view bytes);

/// A file that the file at `where` refers to.
FileName named_beside(const Location& where, std::string_view reference);

/// In lower case, with its dot. That of `town.obj.gz` is `.obj`.
std::string extension_of(const std::filesystem::path& path);

}  // namespace burgh::levels
