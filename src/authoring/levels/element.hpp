#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/levels/level_file.hpp"

namespace burgh::levels {

inline constexpr int kDeepestNesting = 100;
inline constexpr std::size_t kMostElements = 1'000'000;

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
Element parse_json(const TextFile& file);

/// The JSON text of an object with only the given members of the file's.
std::string json_with_only(const TextFile& file, const std::vector<std::string>& members);

}  // namespace burgh::levels
