#include "server/http/json_writer.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include <utf8proc.h>

namespace burgh::server {
namespace {

/// How many bytes the first character takes; negative if they are not UTF-8.
std::ptrdiff_t first_character(std::string_view text, utf8proc_int32_t& character) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                          static_cast<utf8proc_ssize_t>(text.size()), &character);
}

template <class Number>
JsonWriter& write_number(JsonWriter& json, Number value) {
  std::array<char, 32> digits;  // NOLINT(*-member-init)
  return json.raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
}

}  // namespace

bool is_utf8(std::string_view text) {
  utf8proc_int32_t character = 0;
  while (!text.empty()) {
    const std::ptrdiff_t size = first_character(text, character);
    if (size <= 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (after_value_) text_ += ',';
  text_ += json;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view text) {
  raw("\"");
  while (!text.empty()) {
    std::size_t plain = 0;
    while (plain < text.size() && text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' && text[plain] != '\\')
      ++plain;
    text_ += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;

    utf8proc_int32_t character = 0;
    const std::ptrdiff_t size = first_character(text, character);
    if (size <= 0) {
      text_ += "\xEF\xBF\xBD";
    } else if (character == '"' || character == '\\' || character == '\n') {
      text_ += {'\\', character == '\n' ? 'n' : text.front()};
    } else if (character < 0xA0 || character == 0x2028 || character == 0x2029) {
      // Some readers of lines also break them at U+0085, U+2028 and U+2029.
      text_ += "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) text_ += "0123456789abcdef"[(character >> shift) & 15];
    } else {
      text_ += text.substr(0, size);
    }
    text.remove_prefix(size <= 0 ? 1 : size);
  }
  text_ += '"';
  return *this;
}

JsonWriter& JsonWriter::integer(std::int64_t value) {
  return write_number(*this, value);
}

JsonWriter& JsonWriter::number(float value) {
  return std::isfinite(value) ? write_number(*this, value == 0 ? 0.0F : value) : null();
}

JsonWriter& JsonWriter::number(double value) {
  // Whole numbers stay whole: the shortest form of a million is 1e+06.
  if (std::abs(value) < 1e15 && value == std::floor(value)) return integer(static_cast<std::int64_t>(value));
  return std::isfinite(value) ? write_number(*this, value) : null();
}

}  // namespace burgh::server
