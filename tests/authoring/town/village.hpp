#pragma once

#include <string>

#include "runtime/pack/town_records.hpp"
#include "support/towns.hpp"

namespace burgh::testing {

/// Six lines. More places, and then more keys, can follow.
inline const std::string kVillage = R"(level: {size_m: [16, 16], boxes: [{min: [6, 0, 6], max: [10, 3, 10]}],
        water: [{min: [0, 13], max: [5, 16]}]}
places:
  bakery: {at: [2, 2], name: the bakery}
  cottage: {at: [13, 2]}
  old_well: [2, 10]
)";

/// The village with one file of characters, `npcs/ann.yaml`.
inline Pack village_with(const std::string& characters, const std::string& more_town = "") {
  return make_town(kVillage + more_town, {{"npcs/ann.yaml", characters}});
}

template <class T>
const T& named(const Pack& pack, std::string_view id) {
  const Ref<T> ref = pack.find<T>(id);
  if (!ref) throw std::runtime_error("the pack has no " + std::string(id));
  return pack[ref];
}

/// `file:line:column code` for each diagnostic.
inline std::string faults_of(const CheckedTown& town) {
  std::string text;
  for (const Diagnostic& d : town.diagnostics) {
    if (!text.empty()) text += ", ";
    text += d.where.file + ':' + std::to_string(d.where.line) + ':' + std::to_string(d.where.column) + ' ' + d.code;
  }
  return text;
}

}  // namespace burgh::testing
