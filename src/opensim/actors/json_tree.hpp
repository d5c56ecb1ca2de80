#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh::opensim {

/// A value of a JSON file. It knows its line, and keeps the order of keys and the spelling of numbers.
struct JsonNode {
  enum class Kind { kNull, kBoolean, kNumber, kText, kList, kObject };

  Kind kind = Kind::kNull;
  std::string text;  ///< Of a scalar.
  std::string key;   ///< That it stands under, in an object.
  std::vector<JsonNode> items;
  int line = 1;
  int column = 1;

  explicit operator bool() const { return kind != Kind::kNull; }
  /// A null for a member that is not there.
  [[nodiscard]] const JsonNode& operator[](std::string_view name) const;
  /// The member, which is added at the front if it is not there.
  JsonNode& member(std::string_view name);
  void set(std::string_view name, Kind new_kind, std::string new_text);
};

/// Comments and trailing commas are passed over. Gives nothing after reporting a fault.
[[nodiscard]] std::optional<JsonNode> parse_json(std::string_view text, const std::string& file,
                                                 Diagnostics& diagnostics);

[[nodiscard]] std::string compact_json(const JsonNode& node);
[[nodiscard]] std::string indented_json(const JsonNode& node);
/// The text as a JSON string. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_text(std::string_view text);
[[nodiscard]] std::string json_texts(const std::vector<std::string>& texts);

}  // namespace burgh::opensim
