#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "burgh/burgh.hpp"
#include "server/ledger/miss.hpp"

namespace burgh::server {

/// One line that a player typed or chose, on its way to the ledger.
struct HeardLine {
  /// It only copies, since a reply is waiting. `typed` is empty for a choice.
  HeardLine(const World& world, burgh_resident speaker, const burgh_turn& turn, std::string_view typed,
            const burgh_reply& reply);

  /// What is to be counted: the line itself, and any miss or typo, with nothing in them that names the player.
  [[nodiscard]] std::vector<Miss> misses(std::int64_t day) const;

  std::vector<Miss> found;         ///< Their words are as they were typed.
  std::vector<std::string> names;  ///< The player's, which are taken out.
};

}  // namespace burgh::server
