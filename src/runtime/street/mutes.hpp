#pragma once

// Whose chatter a player has silenced. Mutes are flags of the player's, under names that no gate or verb can spell.

#include <string_view>
#include <vector>

#include "runtime/plan/plan.hpp"
#include "runtime/state/memory.hpp"

namespace burgh::street {

struct Mutes {
  std::vector<Ref<Resident>> residents;      ///< In order.
  std::vector<std::string_view> categories;  ///< A zero byte follows each.
};

/// Crier, guard and vendor, and then the town's own.
[[nodiscard]] std::vector<std::string_view> categories_of(const Pack& pack);

/// Those that the town has at present. A mute follows a resident's rename.
[[nodiscard]] Mutes mutes_of(Plan& plan, const PlayerMemory& player);
void mute_resident(const Plan& plan, PlayerMemory& player, Ref<Resident> resident, bool muted);
void mute_category(PlayerMemory& player, std::string_view category, bool muted);

}  // namespace burgh::street
