#include "runtime/plan/free/turns.hpp"

#include <array>

#include "runtime/core/hash.hpp"

namespace burgh::leisure {
namespace {

/// One gets up this long before the next sits down.
constexpr TimeMs kHandOverMs = 1'500;
/// Primes above any count of users, so that multiplying by one shuffles the ranks.
constexpr std::array<std::uint64_t, 8> kShuffles{2147483647, 2147483629, 2147483587, 2147483579,
                                                 2147483563, 2147483549, 2147483543, 2147483497};

/// Those among whom one round is dealt.
struct Queue {
  std::uint64_t users = 0;
  std::uint64_t rank = 0;  ///< Hers.
};

/// It has no users if she is not one of them.
Queue queue_at(const Clock& clock, std::span<const Shift> shifts, Ticket hers, TimeMs time_ms) {
  if (shifts.size() == 1) return {shifts[0].count, hers.rank};
  const auto hour = static_cast<std::uint32_t>(clock.at(time_ms).time_ms / kTownHourMs);
  const std::uint32_t weekday = clock.weekday(clock.date(time_ms)).index();
  Queue queue{0, hers.rank};
  for (std::uint32_t number = 0; number < shifts.size(); ++number) {
    const Shift& shift = shifts[number];
    const bool free = (shift.hours >> hour & shift.weekdays >> weekday & 1U) != 0;
    if (!free && number == hers.shift) return {};
    if (!free) continue;
    queue.users += shift.count;
    if (number < hers.shift) queue.rank += shift.count;
  }
  return queue;
}

/// One of the slots `first`, `first + users`, and so on.
std::uint32_t one_of_hers(std::uint64_t first, std::uint64_t users, std::uint64_t slots, std::uint64_t luck) {
  if (first + users >= slots) return static_cast<std::uint32_t>(first);
  return static_cast<std::uint32_t>(first + users * (luck % ((slots - first + users - 1) / users)));
}

/// Anywhere in its round with equal chance, which leaves no beat.
TimeMs turn_begins_ms(const Site& site, std::int64_t round, std::uint32_t slot) {
  const std::uint64_t drawn = mix(mix(site.key + slot + 1) + static_cast<std::uint64_t>(round));
  return round * kTurnMs + static_cast<TimeMs>(drawn % kTurnMs);
}

}  // namespace

std::optional<Turn> turn_at(const Pack& pack, const Clock& clock, const Site& site, Ticket hers, TimeMs time_ms,
                            std::uint64_t luck) {
  const std::span<const Shift> shifts = pack[site.shifts];
  const std::uint64_t slots = site.perches.count;
  if (hers.shift >= shifts.size() || hers.rank >= shifts[hers.shift].count) return std::nullopt;
  if (shifts.size() == 1 && shifts[0].count <= slots) return Turn{one_of_hers(hers.rank, shifts[0].count, slots, luck)};

  const std::int64_t latest = floor_div(time_ms, kTurnMs);
  for (const std::int64_t round : {latest, latest - 1}) {
    const Queue queue = queue_at(clock, shifts, hers, (round + 1) * kTurnMs);
    if (queue.users == 0) continue;
    const std::uint64_t deal = mix(site.key ^ static_cast<std::uint64_t>(round) * 0x9e3779b97f4a7c15U);
    const std::uint64_t place = (queue.rank * kShuffles.at(deal % kShuffles.size()) + (deal >> 32U)) % queue.users;
    if (place >= slots) continue;
    const std::uint32_t slot = one_of_hers(place, queue.users, slots, deal >> 8U);
    const Turn turn{slot, turn_begins_ms(site, round, slot) + kHandOverMs, turn_begins_ms(site, round + 1, slot)};
    if (turn.from_ms <= time_ms && time_ms < turn.until_ms) return turn;
  }
  return std::nullopt;
}

}  // namespace burgh::leisure
