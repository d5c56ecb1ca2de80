#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "authoring/yaml/value.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {

/// The ids of one kind of thing, such as places. An id whose record was left out for a fault stays known, so that
/// those who use it draw no second error.
class IdTable {
 public:
  /// `kind` is for messages and codes: "place" reports `unknown-place`.
  IdTable(std::string_view kind, Diagnostics& diagnostics) : kind_(kind), diagnostics_(diagnostics) {}

  /// Reports a second use of the id, and then gives false.
  bool declare(const std::string& id, const Location& where);
  /// Declares and returns the id in a value, unless that is at fault.
  [[nodiscard]] std::optional<std::string> declare(const yaml::Value& id);
  /// The ids of a `was:`, without those that are in use or that something else was. Declare every id first.
  [[nodiscard]] std::vector<std::string> declare_former(const yaml::Value& was);

  /// Gives a declared id its record, here and in the pack.
  template <class T>
  void define(const std::string& id, Ref<T> ref, PackBuilder& builder, const yaml::Value& was = {}) {
    define(id, ref.number);
    builder.name(ref, id);
    for (const std::string& former : declare_former(was)) builder.former_name(ref, former);
  }
  void define(const std::string& id, std::uint32_t number) { ids_.at(id).number = number; }

  [[nodiscard]] bool contains(std::string_view id) const { return ids_.contains(id); }
  [[nodiscard]] std::vector<std::string> ids() const;
  template <class T>
  [[nodiscard]] Ref<T> at(const std::string& id) const {
    return {ids_.at(id).number};
  }
  /// The record that a value names, or none. Reports an id that was never declared.
  template <class T>
  [[nodiscard]] Ref<T> find(const yaml::Value& id) const {
    return {find_number(id)};
  }

  /// Stops reporting unknown ids, after a fault that may have hidden some.
  void forgive() { forgiving_ = true; }
  [[nodiscard]] bool is_forgiving() const { return forgiving_; }

 private:
  struct Declared {
    Location where;
    std::uint32_t number = 0;
  };

  [[nodiscard]] std::uint32_t find_number(const yaml::Value& id) const;

  std::string_view kind_;
  Diagnostics& diagnostics_;
  std::map<std::string, Declared, std::less<>> ids_;
  std::map<std::string, Location> former_;
  mutable std::map<std::string, std::string> hints_;
  bool forgiving_ = false;
};

/// `old_tom` becomes `old tom`.
[[nodiscard]] std::string spaced(std::string id);

}  // namespace burgh
