#include "cli/json.hpp"

#include <cmath>

#include <fmt/core.h>

#include "cli/terminal.hpp"

namespace burgh::cli {

Json& Json::raw(std::string_view json) {
  if (after_value_) text_ += ", ";
  text_ += json;
  after_value_ = true;
  return *this;
}

Json& Json::open(char bracket) {
  raw({&bracket, 1});
  after_value_ = false;
  return *this;
}

Json& Json::close(char bracket) {
  text_ += bracket;
  after_value_ = true;
  return *this;
}

Json& Json::key(std::string_view name) {
  string(name);
  text_ += ": ";
  after_value_ = false;
  return *this;
}

Json& Json::string(std::string_view text) {
  raw("\"");
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    if (character == '"' || character == '\\') text_ += '\\';
    // Some readers of lines also break them at U+0085, U+2028 and U+2029.
    if (character == '\n') {
      text_ += "\\n";
    } else if (is_control(character) || character == 0x2028 || character == 0x2029) {
      text_ += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
    } else {
      text_ += bytes;
    }
  });
  text_ += '"';
  return *this;
}

Json& Json::integer(std::int64_t value) {
  return raw(std::to_string(value));
}

Json& Json::number(float value) {
  return std::isfinite(value) ? raw(fmt::format("{}", value == 0 ? 0.0F : value)) : null();
}

Json& Json::number(double value) {
  return std::isfinite(value) ? raw(fmt::format("{}", value)) : null();
}

void Json::print() const {
  fmt::print("{}\n", text_);
}

void write_diagnostics(Json& json, const std::vector<Diagnostic>& diagnostics) {
  json.key("diagnostics").open_array();
  for (const Diagnostic& diagnostic : diagnostics) {
    json.open_object().key("severity").string(diagnostic.severity == Severity::kError ? "error" : "warning");
    json.key("code").string(diagnostic.code).key("file").string(diagnostic.where.file);
    json.key("line").integer(diagnostic.where.line).key("column").integer(diagnostic.where.column);
    json.key("message").string(diagnostic.message).close_object();
  }
  json.close_array();
}

}  // namespace burgh::cli
