#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh::cli {

/// Writes one line of JSON. Bytes that are not UTF-8 become U+FFFD, and a number that is not finite becomes null.
class Json {
 public:
  Json& open_object() { return open('{'); }
  Json& close_object() { return close('}'); }
  Json& open_array() { return open('['); }
  Json& close_array() { return close(']'); }
  Json& key(std::string_view name);

  Json& string(std::string_view text);
  /// Null for no text.
  Json& string_or_null(std::string_view text) { return text.empty() ? null() : string(text); }
  Json& integer(std::int64_t value);
  /// With the fewest digits that give the same value back.
  Json& number(float value);
  Json& number(double value);
  Json& boolean(bool value) { return raw(value ? "true" : "false"); }
  Json& null() { return raw("null"); }
  /// A value that is JSON already.
  Json& raw(std::string_view json);

  template <class Point>
  Json& point(const Point& at) {
    return open_array().number(at.x).number(at.y).number(at.z).close_array();
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Sends the line to stdout.
  void print() const;

 private:
  Json& open(char bracket);
  Json& close(char bracket);

  std::string text_;
  bool after_value_ = false;
};

/// Adds `diagnostics` to an object that is open.
void write_diagnostics(Json& json, const std::vector<Diagnostic>& diagnostics);

}  // namespace burgh::cli
