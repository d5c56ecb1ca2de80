#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

/// The names that mean something in one town's gates. Any other is a player's flag.
class GateWords {
 public:
  explicit GateWords(const Pack& draft);

  /// What a name means when it stands alone: a fact first, then the calendar, then a word of the grammar.
  [[nodiscard]] std::optional<GateTerm> find(std::string_view name) const;
  /// A period (`kHours`), weekday, season or festival.
  [[nodiscard]] std::optional<GateTerm> find(GateTerm::Kind kind, std::string_view name) const;
  /// Whether a gate would read this name as anything but a player's flag.
  [[nodiscard]] bool is_taken(std::string_view name) const;

  [[nodiscard]] std::vector<std::string> names(GateTerm::Kind kind) const;
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::map<std::string, GateTerm, std::less<>> facts_;
  std::vector<std::pair<std::string, GateTerm>> others_;  ///< In lower case.
};

}  // namespace burgh
