#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/state/row.hpp"

namespace burgh::server {

/// Of the row that holds a player's language.
inline constexpr std::string_view kLanguageKey = "kept/@language";

/// What the world routes need to know of a player. It never changes: a newer one takes its place.
struct PlayerView {
  std::string player;
  std::vector<std::string> met;  ///< Residents' ids, in order.
  Rows overrides;                ///< Deviations in this player's view alone. Most players have none.
  std::string language;          ///< Empty for the town's own.

  [[nodiscard]] bool has_met(std::string_view resident_id) const {
    return std::binary_search(met.begin(), met.end(), resident_id);
  }
};

using ViewCallback = std::function<void(std::shared_ptr<const PlayerView>)>;

}  // namespace burgh::server
