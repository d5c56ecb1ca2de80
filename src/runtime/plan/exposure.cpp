#include "runtime/plan/exposure.hpp"

#include <algorithm>

#include "runtime/core/sort_unique.hpp"
#include "runtime/nav/path.hpp"
#include "runtime/rules/gate.hpp"

namespace burgh {
namespace {

constexpr TimeMs kShortestSettleMs = 24 * 60'000;

template <class Visit>
void each_place(const Pack& pack, const Persona& persona, Visit visit) {
  for (const Schedule& schedule : pack[persona.schedules]) {
    for (const Day& day : pack[schedule.days]) {
      for (const Entry& entry : pack[day.entries]) visit(pack[entry.place]);
    }
  }
}

}  // namespace

Exposure::Exposure(const Pack& pack, Ref<Persona> persona) : several_schedules(pack[persona].schedules.count > 1) {
  const auto used = std::ranges::equal_range(pack.all<DoorUse>(), persona, {}, &DoorUse::persona);
  doors = {used.begin(), used.end()};
  each_place(pack, pack[persona], [&](const Place& place) { gated_places = gated_places || !place.exists.empty(); });
}

std::vector<Ref<Fact>> facts_heeded(const Pack& pack, Ref<Persona> persona) {
  const Gates gates(pack);
  std::vector<Ref<Fact>> facts;
  const auto heed = [&](Gate gate) { std::ranges::copy(gates.reads(gate).facts, std::back_inserter(facts)); };
  for (const Schedule& schedule : pack[pack[persona].schedules]) heed(schedule.when);
  for (const DoorUse& use : Exposure(pack, persona).doors) heed(pack[use.link].open);
  each_place(pack, pack[persona], [&](const Place& place) { heed(place.exists); });
  sort_unique(facts);
  return facts;
}

std::vector<Ref<Fact>> facts_of_doors(const Pack& pack) {
  const Gates gates(pack);
  std::vector<Ref<Fact>> facts;
  for (const Link& link : pack.all<Link>()) std::ranges::copy(gates.reads(link.open).facts, std::back_inserter(facts));
  sort_unique(facts);
  return facts;
}

TimeMs settle_time(const Pack& pack) {
  float widest_m = 0;
  for (const Map& map : pack.all<Map>()) widest_m = std::max(widest_m, std::min(flat_distance(map.min, map.max), 1e6F));
  TimeMs slowest_link_ms = 0;
  for (const Link& link : pack.all<Link>()) slowest_link_ms = std::max<TimeMs>(slowest_link_ms, link.cross_ms);
  return std::max(
      {kShortestSettleMs, Clock(pack).day_length_ms(), 3 * (walk_ms(widest_m, kUsualSpeedMS) + slowest_link_ms)});
}

}  // namespace burgh
