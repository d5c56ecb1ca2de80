#include "authoring/levels/file_opener.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "authoring/levels/codecs.hpp"
#include "authoring/source/encoding.hpp"
#include "authoring/source/files_read.hpp"
#include "authoring/source/unsaved_files.hpp"
#include "runtime/core/files.hpp"

namespace burgh {
namespace levels {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code fault;
  return fs::exists(path, fault);
}

/// The entry of a folder that has this name, or else the only one that has it in another case.
fs::path entry_named(const fs::path& folder, const fs::path& name) {
  if (is_there(folder / name)) return folder / name;
  const std::string wanted = folded(name.string());
  std::vector<fs::path> alike;
  std::error_code fault;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, fault); !fault && entry != fs::directory_iterator();
       entry.increment(fault)) {
    if (folded(entry->path().filename().string()) == wanted) alike.push_back(entry->path().filename());
  }
  return folder / (alike.size() == 1 ? alike[0] : name);
}

std::string percent_decoded(std::string_view uri) {
  std::string text;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned byte = 0;
    const char* digits = uri.data() + at + 1;
    const bool coded = uri[at] == '%' && at + 2 < uri.size() &&
                       std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte != 0;
    text += coded ? static_cast<char>(byte) : uri[at];
    if (coded) at += 2;
  }
  return text;
}

/// Raw samples can begin with anything, so only their name says that they are packed.
std::optional<Packing> packing_of(const fs::path& path, std::string_view bytes) {
  const std::string last = folded(path.extension().string());
  if (last == ".raw" || last == ".r16" || last == ".r32" || last == ".f32" || last == ".bin") return std::nullopt;
  if (bytes.starts_with("\x1F\x8B\x08")) return Packing::kDeflate;
  if (bytes.starts_with("\x28\xB5\x2F\xFD")) return Packing::kZstd;
  if (bytes.starts_with("PK\x03\x04")) {
    refuse(kUnsupported, {path.string()}, "this is a compressed zip archive; unpack it and name the level inside");
  }
  return std::nullopt;
}

}  // namespace

std::string FileOpener::bytes(const FileName& name) {
  const Location start{name.value.string()};
  const auto check_size = [&](std::uintmax_t size, std::string_view form) {
    if (size <= kMostFileBytes - bytes_read_) return;
    refuse(kTooLarge, name.where, "{}{} takes this level's files past the limit of {} MB", start.file, form,
           kMostFileBytes / 1'000'000);
  };
  FilesRead::note(name.value);
  if (const std::string* unsaved = UnsavedFiles::find(name.value)) return *unsaved;
  std::error_code fault;
  if (const std::uintmax_t size = fs::file_size(name.value, fault); !fault) check_size(size, "");
  const Result<Bytes> read = read_file(name.value);
  if (!read) throw Refusal{kUnreadable, name.where, read.error().message};
  const std::string_view stored(reinterpret_cast<const char*>(read->data()), read->size());
  if (stored.starts_with("version https://git-lfs.")) {
    refuse(kBadFile, start, "this is a Git LFS pointer, and not the file itself; run `git lfs pull`");
  }
  const std::optional<Packing> packing = packing_of(name.value, stored);
  const std::optional<std::size_t> size =
      packing ? unpacked_size(*packing, stored, kMostFileBytes - bytes_read_) : stored.size();
  if (!size) refuse(kBadFile, start, "this compressed file is damaged or cut short");
  check_size(*size, ", once it is unpacked,");
  bytes_read_ += *size;
  return packing ? unpack(*packing, stored, *size).value_or("") : std::string(stored);
}

TextFile FileOpener::text(const FileName& name) {
  return to_text_file(name, bytes(name));
}

TextFile to_text_file(const FileName& name, std::string_view bytes) {
  TextFile file(name.value.string(), decode_text(bytes));
  if (trimmed(file.text()).empty()) refuse(kBadFile, file.at(0), "this file is empty");
  if (const std::size_t zero = file.text().find('\0'); zero != std::string::npos) {
    refuse(kBadFile, file.at(zero), "this is not text, as a {} file is; it is damaged, or of another format",
           extension_of(name.value));
  }
  return file;
}

FileName named_beside(const Location& where, std::string_view reference) {
  const fs::path folder = fs::path(where.file).parent_path();
  // glTF calls for percent-encoding and Tiled for none, and exporters of both do either.
  if (reference.starts_with("file://")) reference.remove_prefix(7);
  const fs::path plain = find_level_file(folder, std::string(reference));
  if (is_there(plain)) return {plain, where};
  const fs::path decoded = find_level_file(folder, percent_decoded(reference));
  if (!is_there(decoded) && reference.find(':') < reference.find_first_of("/\\", 1)) {
    refuse(kUnreadable, where, "\"{}\" is not on this machine; name the file by its path from {}", excerpt(reference),
           fs::path(where.file).filename().string());
  }
  return {decoded, where};
}

std::string extension_of(const fs::path& path) {
  const std::string last = folded(path.extension().string());
  return last == ".gz" || last == ".zst" ? folded(path.stem().extension().string()) : last;
}

}  // namespace levels

std::filesystem::path find_level_file(const std::filesystem::path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::filesystem::path path = folder;
  // No system opens a longer path, and each part of one costs a look at the disk.
  constexpr std::size_t kLongestPath = 4096;
  if (name.size() > kLongestPath) return path / levels::excerpt(name);
  for (const std::filesystem::path& part : std::filesystem::path(name)) path = levels::entry_named(path, part);
  return path;
}

}  // namespace burgh
