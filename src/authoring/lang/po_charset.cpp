#include "authoring/lang/po_charset.hpp"

#include <algorithm>

#include "authoring/yaml/value.hpp"

namespace burgh {
namespace {

constexpr std::string_view kCharsetKey = "charset=";
constexpr std::string_view kCharsetLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

bool is_charset(const std::string& name, const std::string& other) {
  return yaml::lower_ascii(name) == yaml::lower_ascii(other);
}

/// iconv's Shift JIS has a yen sign for the backslash. And Windows saves its own letters in a file that says Latin-1.
std::string iconv_name(const std::string& charset) {
  return is_charset(charset, "SHIFT_JIS") ? "CP932" : is_charset(charset, "ISO-8859-1") ? "CP1252" : charset;
}

}  // namespace

std::string po_charset(std::string_view bytes) {
  const bool is_ascii = std::ranges::none_of(bytes, [](char c) { return (c & 0x80) != 0; });
  const bool is_unicode = find_encoding(bytes) != Encoding::kUtf8 || bytes.starts_with("\uFEFF") ||
                          (!is_ascii && sound_utf8_size(bytes) == bytes.size());
  const std::size_t key = bytes.find(kCharsetKey, bytes.find("Content-Type:"));
  if (is_unicode || key == bytes.npos) return std::string(kPoUtf8);
  bytes.remove_prefix(key + kCharsetKey.size());
  const std::string name(bytes.substr(0, bytes.find_first_not_of(kCharsetLetters)));
  // A template has CHARSET in place of a name.
  const bool is_utf8 =
      name.empty() || is_charset(name, "CHARSET") || is_charset(name, "UTF-8") || is_charset(name, "UTF8");
  return is_utf8 ? std::string(kPoUtf8) : name;
}

std::optional<Recoded> from_po_charset(std::string_view bytes, const std::string& charset) {
  if (charset == kPoUtf8) return decode_unicode(bytes);
  constexpr std::string_view kSigns = "msgid \"\\~|#\n";
  const std::optional<Recoded> signs = recode(kSigns, iconv_name(charset), "UTF-8");
  return signs && signs->text == kSigns ? recode(bytes, iconv_name(charset), "UTF-8") : std::nullopt;
}

std::optional<std::string> in_po_charset(std::string_view text, const std::string& charset) {
  const std::optional<Recoded> saved = recode(text, "UTF-8", charset);
  if (!saved || !saved->is_whole) return std::nullopt;
  const std::optional<Recoded> again = from_po_charset(saved->text, po_charset(saved->text));
  return again && again->text == text ? std::optional(saved->text) : std::nullopt;
}

}  // namespace burgh
