#include "authoring/source/source_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/files_read.hpp"
#include "authoring/source/limits.hpp"
#include "authoring/source/source_lines.hpp"
#include "authoring/source/unsaved_files.hpp"
#include "runtime/core/files.hpp"

namespace burgh {
namespace {

Location locate_byte(std::string_view text, std::size_t at, const std::string& file) {
  const std::string_view before = text.substr(0, at);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {file, 1 + static_cast<int>(std::ranges::count(before, '\n')), column_at(line, line.size())};
}

/// One byte is a different letter in each legacy encoding, so none of them is guessed at.
std::string encoding_fault(std::string_view text, std::size_t at) {
  if (text.starts_with("{\\rtf") || text.starts_with("PK\x03\x04"))
    return "this is a word processor's document; save it as plain text in UTF-8";
  if (at == text.size()) return "from here on, the bytes are not text in the file's encoding; save it as UTF-8";
  if (text[at] == 0) return "this is not UTF-8 or UTF-16 text, as it has a zero byte; save the file as UTF-8";
  return fmt::format(
      "the byte 0x{:02X} is not UTF-8, so the file is in another encoding, such as Windows-1252 (ANSI); "
      "save it as UTF-8",
      static_cast<unsigned char>(text[at]));
}

}  // namespace

std::optional<std::string> read_source_bytes(const std::filesystem::path& path, const Location& named_at,
                                             Diagnostics& diagnostics) {
  FilesRead::note(path);
  const std::string* unsaved = UnsavedFiles::find(path);
  std::error_code fault;
  if (unsaved == nullptr && is_other(status(path, fault))) {
    diagnostics.error("unreadable-file", named_at,
                      fmt::format("cannot read {}: it is a pipe, a socket or a device", path.string()));
    return std::nullopt;
  }
  const std::uintmax_t size = unsaved != nullptr ? unsaved->size() : file_size(path, fault);
  if (!fault && size > text_limits::kFileBytes) {
    diagnostics.error(
        "too-big", {path.string()},
        fmt::format("this file has {} bytes, and the most is {} MiB", size, text_limits::kFileBytes >> 20U));
    return std::nullopt;
  }
  if (unsaved != nullptr) return *unsaved;
  const Result<Bytes> bytes = read_file(path);
  if (bytes) return std::string(reinterpret_cast<const char*>(bytes->data()), bytes->size());
  diagnostics.error("unreadable-file", named_at, bytes.error().message);
  return std::nullopt;
}

std::optional<std::string> checked_source(const Recoded& decoded, const std::string& file, Diagnostics& diagnostics) {
  std::string text = with_line_ends(decoded.text, "\n");
  const std::size_t sound = text.starts_with("{\\rtf") ? 0 : sound_utf8_size(text);
  if (sound < text.size() || !decoded.is_whole) {
    diagnostics.error("bad-encoding", locate_byte(text, sound, file), encoding_fault(text, sound));
    return std::nullopt;
  }
  diagnostics.read_allowances(file, text);
  return text;
}

std::optional<std::string> read_source(const std::filesystem::path& path, const Location& named_at,
                                       Diagnostics& diagnostics) {
  std::optional<std::string> bytes = read_source_bytes(path, named_at, diagnostics);
  if (!bytes) return std::nullopt;
  const Recoded decoded = decode_unicode(*bytes);
  bytes.reset();
  return checked_source(decoded, path.string(), diagnostics);
}

bool report_conflict(std::string_view text, const std::string& file, std::string_view code, Diagnostics& diagnostics) {
  constexpr std::string_view kMark = "\n<<<<<<<";
  const bool is_first = text.starts_with(kMark.substr(1));
  const std::size_t line_end = is_first ? 0 : text.find(kMark);
  if (line_end == text.npos) return false;
  diagnostics.error(code, locate_byte(text, is_first ? 0 : line_end + 1, file),
                    "a merge left a conflict here; keep one side, and take out the marks");
  return true;
}

bool write_source(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics) {
  const Result<void> written = write_file(path, std::as_bytes(std::span(bytes)));
  if (!written) diagnostics.error("unwritable-file", {path.string()}, written.error().message);
  return written.has_value();
}

}  // namespace burgh
