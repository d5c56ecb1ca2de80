#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace burgh::server {

/// Writes JSON straight to a buffer. Bytes that are not UTF-8 become U+FFFD, and a number that is not finite, null.
class JsonWriter {
 public:
  JsonWriter& open_object() { return open('{'); }
  JsonWriter& close_object() { return close('}'); }
  JsonWriter& open_array() { return open('['); }
  JsonWriter& close_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  JsonWriter& string(std::string_view text);
  JsonWriter& string_or_null(const char* text) { return text == nullptr ? null() : string(text); }
  JsonWriter& integer(std::int64_t value);
  /// With the fewest digits that give the same value back.
  JsonWriter& number(float value);
  JsonWriter& number(double value);
  JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& null() { return raw("null"); }
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  template <class Point>
  JsonWriter& point(const Point& at) {
    return open_array().number(at.x).number(at.y).number(at.z).close_array();
  }

  /// Leaves the writer empty.
  std::string take() {
    after_value_ = false;
    return std::exchange(text_, {});
  }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  std::string text_;
  bool after_value_ = false;
};

bool is_utf8(std::string_view text);

}  // namespace burgh::server
