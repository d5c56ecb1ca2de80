#include "runtime/plan/free/idler.hpp"

#include <algorithm>

namespace burgh::leisure {
namespace {

constexpr TimeMs kShortestGapMs = 60'000;

Grounds grounds_of(const Pack& town, const Subject& her, const Entry& entry) {
  if (her.station != nullptr && her.station->haunt) return {*her.station->haunt, Ref<Haunt>::at(0)};
  return {town, town[entry.pastime].haunt};
}

float within_reason(float speed_m_s) {
  return speed_m_s >= kSlowestMS ? std::min(speed_m_s, kFastestMS) : kSlowestMS;
}

}  // namespace

Idler::Idler(const Forecast& sight, Ref<Resident> resident, const Entry& entry, const Stay& spell)
    : forecast(sight),
      town(sight.setting.tools.pack),
      subject(sight.setting.roster[resident]),
      grounds(grounds_of(town, subject, entry)),
      traits(traits_of(spell.seed, town[subject.persona], spell.who)),
      stay(spell),
      key(combine(spell.seed, spell.who)),
      leash_m(town[entry.movement].radius_m),
      speed_m_s(within_reason(town[entry.movement].speed_m_s)),
      pace_m_s(traits.pace_m_s(speed_m_s)),
      centre(subject.station != nullptr ? Ref<Place>() : town[entry.pastime].centre),
      lives_here(!centre || town[centre].spot == town[town[subject.persona].home].spot) {
  const Pastime& pastime = town[entry.pastime];
  nth = resident.index() - pastime.residents.first;
  if (nth < pastime.residents.count) tickets = town[pastime.tickets];
  prefetch_start(tickets);
}

std::uint64_t Idler::own_perch(std::uint32_t mark, std::uint64_t luck) const {
  const std::optional<Ticket> hers = ticket(mark);
  if (mark == Grounds::kCentre) return hers ? hers->rank : key;
  if (!hers) return luck;
  const Site& site = grounds.site(mark);
  const std::uint32_t users = std::max(grounds.pack()[site.shifts.ref(0)].count, 1U);
  const std::uint32_t each = std::max(site.perches.count / users, 1U);
  return hers->rank + std::uint64_t{users} * (static_cast<std::uint32_t>(luck) % each);
}

TimeMs Idler::crossing_ms(const Passage& door) const {
  return step_ms(town, {grounds.site(door.outside).spot}, {grounds.site(door.inside).spot, door.link}, pace_m_s);
}

TownMs Idler::hour_at(TimeMs time_ms) const {
  return (forecast.setting.tools.clock.at(time_ms).time_ms + traits.shift_ms + kTownDayMs) % kTownDayMs;
}

TimeMs least_gap_ms(const Haunt& haunt, float pace_m_s) {
  const float longest_m = haunt.longest_m > 0 ? std::min(haunt.longest_m, 1e5F) : 0;
  return std::max(kShortestGapMs, walk_ms(longest_m, pace_m_s) + haunt.longest_cross_ms + kGapSpareMs);
}

}  // namespace burgh::leisure
