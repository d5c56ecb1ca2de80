#include "authoring/source/json_text.hpp"

#include <algorithm>

#include "authoring/source/typography.hpp"

namespace burgh {
namespace {

/// Of the string that the text starts with, or of the rest if it is never closed.
std::size_t json_string_size(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// Of the space or comment that the text starts with, or 0. `npos` for a comment that is never closed.
std::size_t json_blank_size(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (!text.starts_with("/*")) return text.front() == '\n' || text.front() == '\r' ? 1 : space_size(text);
  const std::size_t close = text.find("*/", 2);
  return close != text.npos ? close + 2 : close;
}

}  // namespace

std::string plain_json(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  std::size_t comma = std::string::npos;  // One that follows a value, and that nothing has followed yet.
  char last = '[';
  while (!text.empty()) {
    std::size_t size = json_blank_size(text);
    if (size == text.npos) return plain.append(text);
    for (const char byte : text.substr(0, size)) {
      if ((byte & 0xC0) != 0x80) plain += byte == '\n' ? '\n' : ' ';
    }
    if (size == 0) {
      const char sign = text.front();
      if ((sign == ']' || sign == '}') && comma != std::string::npos) plain[comma] = ' ';
      comma = sign == ',' && std::string_view("[{,:").find(last) == text.npos ? plain.size() : std::string::npos;
      last = sign;
      size = sign == '"' ? json_string_size(text) : 1;
      plain.append(text.substr(0, size));
    }
    text.remove_prefix(size);
  }
  return plain;
}

}  // namespace burgh
