#include "authoring/starter/starter.hpp"

#include <string_view>
#include <vector>

#include "runtime/core/files.hpp"

namespace burgh {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kIgnoreFile = ".gitignore";

/// The starter's own files, or else those that every new town gets.
std::vector<NewFile> starter_files(bool own) {
  std::vector<NewFile> files{
#include "schema_files.inc"
#include "starter_files.inc"
  };
  std::erase_if(files, [&](const NewFile& file) {
    return own == (file.name == kIgnoreFile || file.name.starts_with("schemas/"));
  });
  return files;
}

Result<void> check_free(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  const fs::path file = folder / name;
  if (fs::exists(fs::symlink_status(file, ignored))) {
    return fail(Fault::kIo, file.string() + " exists already, so nothing was written");
  }
  for (fs::path above = file.parent_path(); above.has_relative_path(); above = above.parent_path()) {
    if (fs::exists(above, ignored) && !fs::is_directory(above, ignored)) {
      return fail(Fault::kIo, above.string() + " is not a folder, so nothing was written");
    }
  }
  return {};
}

Result<void> write_with_folders(const fs::path& path, std::string_view content) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (error) return fail(Fault::kIo, "cannot make " + path.parent_path().string() + ": " + error.message());
  return write_file(path, std::as_bytes(std::span(content)));
}

}  // namespace

Result<void> write_new_town(const fs::path& folder, std::vector<NewFile> files,
                            const std::function<void(std::size_t, std::size_t)>& progress) {
  if (Result<void> free = check_free(folder, "town.yaml"); !free) return free;
  if (Result<void> free = check_free(folder, "town.yml"); !free) return free;
  for (NewFile& file : starter_files(false)) {
    // A project's own ignore file is left as it is.
    if (file.name != kIgnoreFile || check_free(folder, file.name)) files.push_back(std::move(file));
  }
  for (const NewFile& file : files) {
    if (Result<void> free = check_free(folder, file.name); !free) return free;
  }
  for (std::size_t done = 0; done < files.size(); ++done) {
    if (Result<void> written = write_with_folders(folder / files[done].name, files[done].content); !written) {
      std::error_code ignored;
      for (const NewFile& file : std::span(files).first(done)) fs::remove(folder / file.name, ignored);
      return written;
    }
    if (progress) progress(done + 1, files.size());
  }
  return {};
}

Result<void> write_starter_town(const fs::path& folder) {
  return write_new_town(folder, starter_files(true));
}

}  // namespace burgh
