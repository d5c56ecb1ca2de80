#include "authoring/source/encoding.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include <iconv.h>
#include <utf8proc.h>

namespace burgh {
namespace {

constexpr std::string_view kUtf8Mark = "\uFEFF";

std::string charset_of(Encoding encoding) {
  return encoding == Encoding::kUtf16Little ? "UTF-16LE" : "UTF-16BE";
}

/// With its byte order mark, if it has one.
Recoded marked_utf8(std::string_view bytes) {
  const Encoding encoding = find_encoding(bytes);
  if (encoding == Encoding::kUtf8) return {std::string(bytes)};
  return recode(bytes, charset_of(encoding), "UTF-8").value_or(Recoded{"", false});
}

}  // namespace

Encoding find_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::kUtf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::kUtf16Big;
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return Encoding::kUtf8;
  return bytes[1] == 0 ? Encoding::kUtf16Little : Encoding::kUtf16Big;
}

std::size_t sound_utf8_size(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size() && text[at] != 0) {
    utf8proc_int32_t letter = 0;
    const auto size = (text[at] & 0x80) == 0
                          ? 1
                          : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                             static_cast<utf8proc_ssize_t>(text.size() - at), &letter);
    if (size <= 0) break;
    at += size;
  }
  return at;
}

std::optional<Recoded> recode(std::string_view bytes, const std::string& from, const std::string& to) {
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, &iconv_close);
  Recoded recoded;
  char* input = const_cast<char*>(bytes.data());  // It is only read.
  std::size_t left = bytes.size();
  std::array<char, 4096> buffer{};
  for (bool is_flushed = false; !is_flushed && recoded.is_whole;) {
    // A call without input gives up a last letter that was kept back in case an accent followed.
    is_flushed = left == 0;
    char* output = buffer.data();
    std::size_t room = buffer.size();
    const std::size_t outcome = iconv(converter.get(), is_flushed ? nullptr : &input, &left, &output, &room);
    recoded.is_whole = outcome != static_cast<std::size_t>(-1) || errno == E2BIG;
    recoded.text.append(buffer.data(), output);
  }
  return recoded;
}

Recoded decode_unicode(std::string_view bytes) {
  Recoded decoded = marked_utf8(bytes);
  std::size_t start = 0;
  while (std::string_view(decoded.text).substr(start).starts_with(kUtf8Mark)) start += kUtf8Mark.size();
  decoded.text.erase(0, start);
  return decoded;
}

std::string decode_text(std::string_view bytes) {
  Recoded decoded = decode_unicode(bytes);
  if (const std::size_t sound = sound_utf8_size(decoded.text);
      sound < decoded.text.size() && decoded.text[sound] != 0) {
    // Windows-1252 leaves five bytes without a letter, and Latin-1 none.
    std::optional<Recoded> legacy = recode(decoded.text, "CP1252", "UTF-8");
    if (!legacy || !legacy->is_whole) legacy = recode(decoded.text, "ISO-8859-1", "UTF-8");
    if (legacy) decoded = std::move(*legacy);
  }
  return decoded.text.find('\r') == std::string::npos ? std::move(decoded.text) : with_line_ends(decoded.text, "\n");
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string out;
  out.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && at + 1 < text.size() && text[at + 1] == '\n') continue;
    text[at] == '\r' || text[at] == '\n' ? out += line_end : out += text[at];
  }
  return out;
}

std::string_view line_end_of(std::string_view text) {
  const std::size_t at = text.find_first_of("\r\n");
  if (at == text.npos || text[at] == '\n') return "\n";
  return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

std::string saved_like(std::string_view old_bytes, std::string_view text) {
  const std::string old = marked_utf8(old_bytes).text;
  std::string saved = std::string(old.starts_with(kUtf8Mark) ? kUtf8Mark : "") + with_line_ends(text, line_end_of(old));
  const Encoding encoding = find_encoding(old_bytes);
  if (encoding == Encoding::kUtf8) return saved;
  const std::optional<Recoded> wide = recode(saved, "UTF-8", charset_of(encoding));
  // Unmarked UTF-16 that no longer starts with a plain letter would not be known again.
  return wide && wide->is_whole && find_encoding(wide->text) == encoding ? wide->text : saved;
}

}  // namespace burgh
