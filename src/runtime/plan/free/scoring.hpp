#pragma once

// How much each thing draws her, and how long she would stay. Plans and bodies both go by these.

#include "runtime/plan/free/idler.hpp"

namespace burgh::leisure {

/// A number from 0 up to 1, from one of the four quarters of a hash.
constexpr float share(std::uint64_t luck, unsigned quarter) {
  return static_cast<float>(luck >> (16 * quarter) & 0xffffU) * 0x1p-16F;
}

/// The highest appeal among the tags whose rules these are, or 0 if any has none.
[[nodiscard]] float appeal(const Pack& town, Range<Appeal> rules, TownMs hour_ms, Glance& glance, TimeMs when_ms);
/// The same for a place of her haunt. It is negative while the place does not exist or all its doors are shut.
[[nodiscard]] float place_appeal(const Idler& her, std::uint32_t mark, TownMs hour_ms, Glance& glance, TimeMs when_ms);

[[nodiscard]] float home_appeal(const Traits& traits, float usual, TimeMs away_ms);
[[nodiscard]] float stroll_appeal(const Traits& traits, float usual);
[[nodiscard]] float company_appeal(const Traits& traits, float usual);

[[nodiscard]] inline float nearness(const Traits& traits, float distance_m) {
  return 1 / (1 + distance_m / (30 + 50 * traits.curiosity));
}
[[nodiscard]] float novelty(const Traits& traits, TimeMs since_ms);
[[nodiscard]] constexpr float chance(std::uint64_t luck) {
  return 0.75F + 0.5F * share(luck, 0);
}

[[nodiscard]] TimeMs dwell_ms(const Traits& traits, std::uint64_t luck);
[[nodiscard]] TimeMs pause_ms(const Traits& traits, std::uint64_t luck);
/// `usual` is the town's appeal of home at that hour.
[[nodiscard]] TimeMs rest_ms(const Traits& traits, float usual, std::uint64_t luck);
/// How long she keeps someone company, at most.
[[nodiscard]] TimeMs company_ms(const Traits& traits);
/// How long a body goes without company afterwards.
inline constexpr TimeMs kCompanyCooldownMs = 60'000;

}  // namespace burgh::leisure
