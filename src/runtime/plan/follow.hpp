#pragma once

#include "runtime/plan/plan.hpp"

namespace burgh {

/// Whether a command has her on another resident's heels, which `follow_legs` answers and `Course` does not.
[[nodiscard]] inline bool follows_resident(const Command& command) {
  return command.order != nullptr && command.hold == nullptr && command.order->order == Deviation::Order::kFollow &&
         !command.order->leader_is_player;
}

/// Replaces `legs` with a stretch of a follower's that holds `time_ms`. She hurries to where her leader will be, and
/// from then on walks his legs a moment after him, so a seek needs only his. Everyone consulted is added to `leaders`.
void follow_legs(Plan& plan, Ref<Resident> resident, TimeMs time_ms, Legs& legs, std::vector<Ref<Resident>>& leaders);

}  // namespace burgh
