#include "runtime/plan/nearby.hpp"

#include <algorithm>

#include "runtime/core/sort_unique.hpp"
#include "runtime/pack/residents_of.hpp"

namespace burgh {
namespace {

bool visits(Plan& plan, Ref<Resident> resident, const Vicinity& vicinity, TimeMs from_ms, TimeMs until_ms) {
  for (TimeMs now_ms = from_ms; now_ms <= until_ms;) {
    const Leg& leg = plan.leg(resident, now_ms);
    if (leg.present && leg.map == vicinity.centre.map &&
        passes_through(vicinity, leg.position(now_ms), leg.position(std::min(until_ms, leg.end_ms)))) {
      return true;
    }
    now_ms = leg.end_ms;
  }
  return false;
}

}  // namespace

void add_residents_of(const Pack& pack, std::span<const Ref<Persona>> personas, std::vector<Ref<Resident>>& residents) {
  for (const Ref<Persona> persona : personas) {
    for (const Resident& resident : residents_of(pack, persona)) residents.push_back(pack.ref(resident));
  }
}

std::vector<Ref<Resident>> candidates(Plan& plan, const ReachIndex& index, std::span<const Ref<Persona>> personas) {
  const Pack& pack = plan.tools().pack;
  std::vector<Ref<Resident>> found = plan.overlay().deviants();
  for (std::uint32_t i = plan.roster().natives(); i < plan.roster().size(); ++i) found.push_back(Ref<Resident>::at(i));
  add_residents_of(pack, personas, found);
  add_residents_of(pack, index.changeable(), found);
  sort_unique(found);
  return found;
}

std::vector<Ref<Resident>> nearby(Plan& plan, const ReachIndex& index, const Vicinity& vicinity, TimeMs from_ms,
                                  TimeMs until_ms) {
  std::vector<Ref<Resident>> found = candidates(plan, index, index.near(vicinity.centre, vicinity.radius_m));
  std::erase_if(found, [&](Ref<Resident> resident) { return !visits(plan, resident, vicinity, from_ms, until_ms); });
  return found;
}

}  // namespace burgh
