#include "authoring/source/source_text.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <utf8proc.h>

#include "authoring/source/files_read.hpp"
#include "authoring/source/unsaved_files.hpp"
#include "runtime/core/files.hpp"

namespace burgh {
namespace {

/// Converts to UTF-8. Half a surrogate pair, or half a unit, comes out as bytes that are not valid UTF-8.
std::string from_utf16(std::string_view bytes, bool little_endian) {
  const auto unit = [&](std::size_t at) {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return little_endian ? first + second * 256 : first * 256 + second;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    utf8proc_int32_t letter = unit(at);
    if (letter / 0x400 == 0xD800 / 0x400 && at + 3 < bytes.size() && unit(at + 2) / 0x400 == 0xDC00 / 0x400) {
      at += 2;
      letter = 0x10000 + (letter - 0xD800) * 0x400 + (unit(at) - 0xDC00);
    }
    std::array<utf8proc_uint8_t, 4> encoded{};
    text.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(letter, encoded.data()));
  }
  if (bytes.size() % 2 != 0) text += '\xFF';
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (const Encoding encoding = find_encoding(bytes); encoding != Encoding::kUtf8) {
    const bool is_marked = bytes[0] != 0 && bytes[1] != 0;
    return from_utf16(bytes.substr(is_marked ? 2 : 0), encoding == Encoding::kUtf16Little);
  }
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return std::string(bytes);
}

void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && at + 1 < text.size() && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

}  // namespace

Encoding find_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::kUtf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::kUtf16Big;
  // Without a mark, UTF-16 shows by the zero beside its first plain letter.
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return Encoding::kUtf8;
  return bytes[1] == 0 ? Encoding::kUtf16Little : Encoding::kUtf16Big;
}

bool write_source(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics) {
  const Result<void> written = write_file(path, std::as_bytes(std::span(bytes)));
  if (!written) diagnostics.error("unwritable-file", {path.string()}, written.error().message);
  return written.has_value();
}

std::optional<std::string> read_source(const std::filesystem::path& path, const Location& named_at,
                                       Diagnostics& diagnostics) {
  FilesRead::note(path);
  const std::string* unsaved = UnsavedFiles::find(path);
  const Result<Bytes> bytes = unsaved != nullptr ? Bytes() : read_file(path);
  if (!bytes) {
    diagnostics.error("unreadable-file", named_at, bytes.error().message);
    return std::nullopt;
  }
  std::string text = to_utf8(
      unsaved != nullptr ? *unsaved : std::string_view(reinterpret_cast<const char*>(bytes->data()), bytes->size()));
  unify_line_ends(text);

  Location where{path.string()};
  for (std::size_t at = 0; at < text.size();) {
    utf8proc_int32_t letter = static_cast<unsigned char>(text[at]);
    const auto size = letter < 0x80 ? 1
                                    : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                                       static_cast<utf8proc_ssize_t>(text.size() - at), &letter);
    if (size < 0 || letter == 0) {
      diagnostics.error("bad-encoding", where, "this is not UTF-8 or UTF-16 text; save the file as UTF-8");
      return std::nullopt;
    }
    where.column = letter == '\n' ? 1 : where.column + 1;
    where.line += letter == '\n' ? 1 : 0;
    at += size;
  }
  diagnostics.read_allowances(where.file, text);
  return text;
}

}  // namespace burgh
