#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace burgh::opensim {

/// What all spellings of a name have in common: no case, composed accents and single spaces.
[[nodiscard]] std::string name_key(std::string_view name);
/// The same, without accents, and with spaces for underscores.
[[nodiscard]] std::string loose_key(std::string_view name);

/// Finds things by name. One that is typed without its accents is found too, unless two could be meant.
class NameIndex {
 public:
  /// Gives the index that has the name, which is another if it was taken.
  std::size_t add(std::string_view name, std::size_t index);
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

 private:
  std::unordered_map<std::string, std::size_t> exact_;
  std::unordered_map<std::string, std::optional<std::size_t>> loose_;
};

}  // namespace burgh::opensim
