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

  /// The next turn, while its line is with the language model.
  struct WithModel {
    std::uint64_t request = 0;
    std::uint64_t prompt_id = 0;  ///< 0 when there is no such turn.
    std::int64_t until_ms = 0;    ///< By when whoever made the call will have ended it.
  } with_model;
};

[[nodiscard]] LastTurn read_last_turn(const Desk& desk);
void keep_last_turn(Desk& desk, const LastTurn& turn);

}  // namespace burgh::server
