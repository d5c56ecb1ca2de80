#include "authoring/starter/starter.hpp"

#include <string_view>
#include <vector>

#include "runtime/core/files.hpp"

namespace burgh {
namespace {

namespace fs = std::filesystem;

struct StarterFile {
  std::string_view name;
  std::string_view content;
};

std::vector<StarterFile> starter_files() {
  return {
#include "starter_files.inc"
  };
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

}  // namespace

Result<void> write_starter_town(const fs::path& folder) {
  if (Result<void> free = check_free(folder, "town.yaml"); !free) return free;
  if (Result<void> free = check_free(folder, "town.yml"); !free) return free;
  const std::vector<StarterFile> files = starter_files();
  for (const StarterFile& file : files) {
    // A project's own ignore file is left as it is.
    if (file.name == ".gitignore") continue;
    if (Result<void> free = check_free(folder, file.name); !free) return free;
  }
  for (const StarterFile& file : files) {
    if (!check_free(folder, file.name)) continue;
    const fs::path path = folder / file.name;
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) return fail(Fault::kIo, "cannot make " + path.parent_path().string() + ": " + error.message());
    if (Result<void> written = write_file(path, std::as_bytes(std::span(file.content))); !written) return written;
  }
  return {};
}

}  // namespace burgh
