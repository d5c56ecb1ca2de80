#pragma once

#include "runtime/plan/free/forecast.hpp"
#include "runtime/plan/free/grounds.hpp"
#include "runtime/plan/free/traits.hpp"
#include "runtime/plan/stay.hpp"

namespace burgh::leisure {

/// Someone in one spell of free time.
struct Idler {
  /// `stay.who` is the hash of her id.
  Idler(const Forecast& sight, Ref<Resident> resident, const Entry& entry, const Stay& spell);

  /// Her place among the users of a landmark. A newcomer has none.
  [[nodiscard]] std::optional<Ticket> ticket(std::uint32_t mark) const {
    if (mark >= tickets.size()) return std::nullopt;
    return Ticket{tickets[mark].shift, tickets[mark].rank + nth};
  }
  /// A spot at the centre or the end of a stroll, which is hers alone while there is room for everyone.
  [[nodiscard]] Berth own_berth(std::uint32_t mark, std::uint64_t luck) const {
    return grounds.berth(mark, own_perch(mark, luck));
  }
  /// Its number among the landmark's perches.
  [[nodiscard]] std::uint64_t own_perch(std::uint32_t mark, std::uint64_t luck) const;
  [[nodiscard]] TimeMs travel_ms(const Berth& from, const Berth& to) const {
    return grounds.travel_ms(from, to, pace_m_s);
  }
  /// How long she takes over a door itself.
  [[nodiscard]] TimeMs crossing_ms(const Passage& door) const;
  /// Her own time of day.
  [[nodiscard]] TownMs hour_at(TimeMs time_ms) const;

  const Forecast& forecast;
  const Pack& town;
  Subject subject;
  Grounds grounds;
  Traits traits;
  Stay stay;
  std::uint64_t key;
  float leash_m;
  float speed_m_s;
  float pace_m_s;
  Ref<Place> centre;  ///< None for a spot that the game gave her.
  bool lives_here;
  std::span<const Ticket> tickets;
  std::uint32_t nth = 0;  ///< Among her persona's residents.
};

/// Keyframes lie at least this far apart for someone who walks a haunt at that pace.
[[nodiscard]] TimeMs least_gap_ms(const Haunt& haunt, float pace_m_s);
/// And their mean distance is at most this many times that.
inline constexpr float kWidestPeriod = 1.6F;
/// How much of the least gap is left over after the longest walk.
inline constexpr TimeMs kGapSpareMs = 24'000;

}  // namespace burgh::leisure
