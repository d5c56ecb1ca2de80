#include "opensim/convert/file_set.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "runtime/core/files.hpp"

namespace burgh::opensim {
namespace {

std::filesystem::path hidden_twin(const std::filesystem::path& file) {
  return file.parent_path() / ("." + file.filename().string() + ".new");
}

/// Adds each folder that it makes to `made`.
Result<void> make_folders(const std::filesystem::path& folder, std::vector<std::filesystem::path>& made) {
  std::error_code error;
  if (folder.empty() || is_directory(folder, error)) return {};
  if (Result<void> above = make_folders(folder.parent_path(), made); !above) return above;
  if (create_directory(folder, error)) made.push_back(folder);
  if (error) return fail(Fault::kIo, "cannot make the folder " + folder.string() + ": " + error.message());
  return {};
}

}  // namespace

Result<void> write_file_set(const std::filesystem::path& folder, const FileSet& files) {
  std::vector<std::filesystem::path> made;
  std::error_code error;
  const auto stage = [&](const std::filesystem::path& file, const std::string& text) -> Result<void> {
    if (is_directory(file, error)) return fail(Fault::kIo, "cannot write " + file.string() + ": it is a folder");
    return make_folders(file.parent_path(), made).and_then([&] {
      return write_file(made.emplace_back(hidden_twin(file)), std::as_bytes(std::span(text)));
    });
  };
  for (const auto& [name, text] : files) {
    Result<void> staged = stage(folder / name, text);
    if (staged) continue;
    for (; !made.empty(); made.pop_back()) remove(made.back(), error);
    return staged;
  }
  for (const auto& [name, text] : files) {
    rename(hidden_twin(folder / name), folder / name, error);
    if (error) return fail(Fault::kIo, "cannot write " + (folder / name).string() + ": " + error.message());
  }
  return {};
}

bool lies_within(const std::filesystem::path& inner, const std::filesystem::path& outer) {
  const auto real = [](const std::filesystem::path& path) { return (weakly_canonical(absolute(path)) / "").string(); };
  return real(inner).starts_with(real(outer));
}

}  // namespace burgh::opensim
