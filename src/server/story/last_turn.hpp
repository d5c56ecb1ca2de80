#pragma once

#include <cstdint>
#include <string>

#include "server/keeper/job.hpp"

namespace burgh::server {

/// What is kept of a player's latest turn, so that it can be answered again. It outlasts the conversation, and `seq`
/// counts on through the next, so a line that was delayed is never taken for a new one.
struct LastTurn {
  std::int64_t seq = 0;       ///< 0 before the first.
  std::uint64_t request = 0;  ///< A hash of what was asked.
  std::string npc_id;
  std::string reply;  ///< As it was sent.
};

[[nodiscard]] LastTurn read_last_turn(const Desk& desk);
void keep_last_turn(Desk& desk, const LastTurn& turn);

}  // namespace burgh::server
