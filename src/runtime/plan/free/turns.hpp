#pragma once

// Who may use a slot, and when.
//
// Each slot's time is cut into turns of uneven length, and each round of turns is dealt out among the place's users by
// a shuffle. Both follow from the round's number alone. So nobody has to be planned to learn that a slot is free.

#include <cstdint>
#include <optional>

#include "runtime/pack/leisure_records.hpp"
#include "runtime/rules/clock.hpp"

namespace burgh::leisure {

/// The mean length of a turn. One can be anything up to twice this.
inline constexpr TimeMs kTurnMs = 80'000;

struct Turn {
  std::uint32_t slot = 0;
  TimeMs from_ms = -kNever;
  TimeMs until_ms = kNever;
};

/// Her turn at one of a place's slots that holds a moment, if she has one. Where there are slots enough for all,
/// `luck` picks among those that are always hers.
[[nodiscard]] std::optional<Turn> turn_at(const Pack& pack, const Clock& clock, const Site& site, Ticket hers,
                                          TimeMs time_ms, std::uint64_t luck);

}  // namespace burgh::leisure
