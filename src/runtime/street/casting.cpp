#include "runtime/street/casting.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/street/pace.hpp"

namespace burgh::street {
namespace {

/// Finds someone for a role, if need be by moving whoever has been cast to another that she can play.
bool find_player(Plan& plan, std::span<const Role> roles, std::span<const Ref<Resident>> people, std::size_t role,
                 Cast& cast, Cast& asked) {
  for (const bool may_move : {false, true}) {
    for (const Ref<Resident> her : people) {
      const auto taken = std::ranges::find(cast, her);
      if ((taken != cast.end()) != may_move || std::ranges::count(asked, her) > 0) continue;
      if (!can_play(plan.tools().pack, plan.subject(her), roles[role])) continue;
      asked.push_back(her);
      if (may_move && !find_player(plan, roles, people, taken - cast.begin(), cast, asked)) continue;
      cast[role] = her;
      return true;
    }
  }
  return false;
}

}  // namespace

bool can_play(const Pack& pack, const Subject& her, const Role& role) {
  const Persona& persona = pack[her.persona];
  const std::string_view who = pack[role.who];
  if (role.is_tag != 0) return pack.contains(persona.tags, who);
  return her.id == who || pack[persona.id] == who;
}

Cast fill_roles(Plan& plan, std::span<const Role> roles, std::span<const Ref<Resident>> people) {
  Cast cast(roles.size());
  for (std::size_t role = 0; role < roles.size(); ++role) {
    Cast asked;
    if (!find_player(plan, roles, people, role, cast, asked)) return {};
  }
  return cast;
}

bool is_about(Plan& plan, Ref<Resident> her, const Patter& patter, TimeMs time_ms) {
  if (!plan.leg(her, time_ms).present) return false;
  return (patter.flags & Patter::kAsksDoing) != 0 || plan.status(her, time_ms).doing != "sleep";
}

bool are_together(Plan& plan, Ref<Resident> one, Ref<Resident> other, float within_m, TimeMs time_ms) {
  const Leg first = plan.leg(one, time_ms);
  const Leg& second = plan.leg(other, time_ms);
  return first.present && second.present && first.map == second.map &&
         distance(first.position(time_ms), second.position(time_ms)) <= within_m;
}

bool stay_together(Plan& plan, Ref<Resident> lead, Ref<Resident> other, const Patter& scene, TimeMs time_ms) {
  if (!are_together(plan, lead, other, scene.within_m, time_ms) || !is_about(plan, other, scene, time_ms)) return false;
  const TimeMs length_ms = playing_ms(plan.tools().pack, scene);
  return are_together(plan, lead, other, 2 * scene.within_m, time_ms + length_ms / 2) &&
         are_together(plan, lead, other, 2 * scene.within_m, time_ms + length_ms);
}

Cast cast_playlet(Plan& plan, const Patter& playlet, Ref<Resident> lead, std::span<const Ref<Resident>> people,
                  TimeMs time_ms) {
  const Pack& pack = plan.tools().pack;
  const std::span<const Role> roles = pack[playlet.roles];
  if (roles.size() < 2 || !is_about(plan, lead, playlet, time_ms)) return {};
  const Vec3 centre = plan.leg(lead, time_ms).position(time_ms);
  std::vector<std::tuple<float, std::string_view, Ref<Resident>>> ranked;
  for (const Ref<Resident> other : people) {
    const Subject her = plan.subject(other);
    const auto fits = [&](const Role& role) { return can_play(pack, her, role); };
    if (other == lead || std::ranges::none_of(roles.subspan(1), fits)) continue;
    const float apart_m = distance(centre, plan.leg(other, time_ms).position(time_ms));
    if (stay_together(plan, lead, other, playlet, time_ms)) ranked.emplace_back(apart_m, her.id, other);
  }
  std::ranges::sort(ranked);
  Cast nearest;
  for (const auto& one : ranked) nearest.push_back(std::get<2>(one));
  Cast cast = fill_roles(plan, roles.subspan(1), nearest);
  if (!cast.empty()) cast.insert(cast.begin(), lead);
  return cast;
}

}  // namespace burgh::street
