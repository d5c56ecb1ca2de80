#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/levels/level_file.hpp"

namespace burgh::levels {

/// An XML element or a JSON object, with its place in the file. Either way it has the shape and the keys that Tiled
/// gives its JSON, so that one reader serves both.
struct Element {
  std::string key;  ///< The member of its parent that holds it, such as `layers`.
  Location where;
  /// A list of plain values is one text, with commas between them.
  std::map<std::string, std::string, std::less<>> values;
  std::vector<Element> children;

  [[nodiscard]] bool has(std::string_view name) const { return values.contains(name); }
  /// Empty when absent.
  [[nodiscard]] std::string_view text(std::string_view name) const;
  [[nodiscard]] double number(std::string_view name, double absent = 0) const;
  /// A number that must be there, and whole, and in a range.
  [[nodiscard]] int whole(std::string_view name, int least, int most) const;
  [[nodiscard]] std::vector<const Element*> all(std::string_view child_key) const;
  [[nodiscard]] const Element* first(std::string_view child_key) const;
};

Element parse_tiled_xml(const TextFile& file);
/// It may have comments and trailing commas.
Element parse_json(const TextFile& file);

struct JsonFilter {
  std::vector<std::string_view> kept;     ///< Members of the outermost object.
  std::vector<std::string_view> dropped;  ///< Members at any depth.
  std::vector<std::string_view> wholes;   ///< Members that must be whole numbers. `1.0` and `1e0` become `1`.
};

/// Strict JSON with only a part of a file that `parse_json` has read.
std::string filter_json(const TextFile& file, const Element& parsed, const JsonFilter& filter);

}  // namespace burgh::levels
