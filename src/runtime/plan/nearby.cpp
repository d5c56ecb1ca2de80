#include "runtime/plan/nearby.hpp"

#include <algorithm>

namespace burgh {
namespace {

bool passes_through(const Vicinity& vicinity, Vec3 from, Vec3 to) {
  Vec3 centre = vicinity.centre.at;
  if (vicinity.any_height) centre.y = from.y = to.y = 0;
  const Vec3 step = to - from;
  const float length_squared = dot(step, step);
  const float share = length_squared > 0 ? std::clamp(dot(centre - from, step) / length_squared, 0.0F, 1.0F) : 0;
  return distance(lerp(from, to, share), centre) <= vicinity.radius_m;
}

bool visits(Plan& plan, Ref<Resident> resident, const Vicinity& vicinity, TimeMs from_ms, TimeMs until_ms) {
  for (TimeMs now_ms = from_ms; now_ms <= until_ms;) {
    const Leg& leg = plan.leg(resident, now_ms);
    if (leg.present && leg.map == vicinity.centre.map &&
        passes_through(vicinity, leg.position(now_ms), leg.position(until_ms))) {
      return true;
    }
    now_ms = leg.end_ms;
  }
  return false;
}

}  // namespace

std::vector<Ref<Resident>> nearby(Plan& plan, const ReachIndex& index, const Vicinity& vicinity, TimeMs from_ms,
                                  TimeMs until_ms) {
  const Pack& pack = plan.tools().pack;
  std::vector<Ref<Resident>> found = plan.overlay().deviants();
  for (std::uint32_t i = plan.roster().natives(); i < plan.roster().size(); ++i) found.push_back(Ref<Resident>::at(i));
  const auto add = [&](Ref<Persona> persona) {
    for (const Resident& resident : std::ranges::equal_range(pack.all<Resident>(), persona, {}, &Resident::persona)) {
      found.push_back(pack.ref(resident));
    }
  };
  std::ranges::for_each(index.near(vicinity.centre, vicinity.radius_m), add);
  std::ranges::for_each(index.changeable(), add);
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  std::erase_if(found, [&](Ref<Resident> resident) { return !visits(plan, resident, vicinity, from_ms, until_ms); });
  return found;
}

}  // namespace burgh
