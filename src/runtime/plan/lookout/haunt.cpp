#include "runtime/plan/lookout/haunt.hpp"

#include <algorithm>

namespace burgh {
namespace {

constexpr float kRoamsToAHaunt = 2;

/// 0 for someone who neither wanders nor patrols.
float roam_m(const Pack& pack, const Movement& movement) {
  if (movement.kind == Movement::Kind::kWander) return movement.radius_m;
  float furthest_m = 0;
  for (const Waypoint& waypoint : pack[movement.waypoints]) {
    furthest_m = std::max(furthest_m, flat_distance({}, {waypoint.offset.x, 0, waypoint.offset.z}));
  }
  return furthest_m;
}

}  // namespace

std::optional<Haunt> haunt_of(const Plan& plan, const Pack& pack, Ref<Resident> resident, const Leg& leg) {
  if (leg.on_way || leg.ordered) return std::nullopt;
  const Entry& entry = pack[leg.entry];
  const Station* station = plan.subject(resident).station;
  const Spot centre = station != nullptr ? station->spot : pack[entry.place].spot;
  float furthest_m = 0;
  if (station != nullptr && station->loop) {
    for (const PatrolLoop::Post& post : station->loop->posts()) {
      furthest_m = std::max(furthest_m, flat_distance(centre.at, post.from_centre.back().spot.at));
    }
  } else {
    furthest_m = roam_m(pack, pack[entry.movement]);
  }
  if (furthest_m == 0 || centre.map != leg.map) return std::nullopt;
  return Haunt{centre.at, kRoamsToAHaunt * furthest_m};
}

std::vector<Reach> haunt_boxes(const Pack& pack) {
  std::vector<Reach> boxes;
  for (const Persona& persona : pack.all<Persona>()) {
    for (const Schedule& schedule : pack[persona.schedules]) {
      for (const Day& day : pack[schedule.days]) {
        for (const Entry& entry : pack[day.entries]) {
          const float radius_m = kRoamsToAHaunt * roam_m(pack, pack[entry.movement]);
          const auto [map, at] = pack[entry.place].spot;
          if (radius_m == 0) continue;
          boxes.push_back(
              {pack.ref(persona), map, {at.x - radius_m, at.z - radius_m}, {at.x + radius_m, at.z + radius_m}});
        }
      }
    }
  }
  return boxes;
}

}  // namespace burgh
