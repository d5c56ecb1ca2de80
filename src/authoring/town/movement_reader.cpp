#include "authoring/town/movement_reader.hpp"

#include <bit>

#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"

namespace burgh {
namespace {

constexpr float kUsualRadiusM = 5;
constexpr float kUsualLeashM = 26;
constexpr TimeMs kUsualPauseMs = 3'000;
constexpr double kLongestPauseS = 86'400;

std::vector<Waypoint> read_waypoints(const yaml::Value& value) {
  const std::vector<yaml::Value> items = value.items();
  std::vector<Waypoint> waypoints;
  if (value && (items.size() < 2 || !items.front().is_list())) {
    value.expected("a list of two or more [east, south] pairs");
    return waypoints;
  }
  for (const yaml::Value& item : items) waypoints.push_back({read_pair(item).value_or(Vec2{})});
  return waypoints;
}

yaml::Value kind_of(const yaml::Value& movement) {
  return movement.is_map() ? movement.required("kind") : movement;
}

void read_pace(const yaml::Value& value, float own_speed_m_s, Movement& movement) {
  movement.speed_m_s = read_speed(value["speed_m_s"], own_speed_m_s);
  movement.pause_ms = static_cast<std::int32_t>(value["pause_s"].seconds(0, kLongestPauseS).value_or(kUsualPauseMs));
}

}  // namespace

Ref<Movement> share_movement(Draft& draft, Movement movement, const std::vector<Waypoint>& waypoints) {
  std::vector<std::uint32_t> key{static_cast<std::uint32_t>(movement.kind),
                                 static_cast<std::uint32_t>(movement.pause_ms), movement.trail.number};
  const auto add = [&](float a, float b) {
    key.insert(key.end(), {std::bit_cast<std::uint32_t>(a), std::bit_cast<std::uint32_t>(b)});
  };
  add(movement.radius_m, movement.speed_m_s);
  for (const Waypoint& waypoint : waypoints) add(waypoint.offset.x, waypoint.offset.z);
  Ref<Movement>& ref = draft.movements[key];
  if (!ref) {
    movement.waypoints = draft.builder.add_all(waypoints);
    ref = draft.builder.add(movement);
  }
  return ref;
}

float read_speed(const yaml::Value& value, float usual_m_s) {
  static_assert(kSlowestMS == 0.2F && kFastestMS == 8);
  return value.real(0.2, 8).value_or(usual_m_s);
}

Ref<Movement> read_movement(Draft& draft, const yaml::Value& value, float own_speed_m_s) {
  if (value.is_list()) value.expected("a map such as {kind: wander, radius_m: 10}");
  if (!value || value.is_list()) return {};
  const yaml::Value written = kind_of(value);
  if (written.keyword() == "travel") {
    written.error("own-travel",
                  "only `burgh generate` makes wayfarers, in trails.yaml; to walk a route of her own, give this "
                  "character `kind: patrol` and its `waypoints`");
    return {};
  }
  const std::optional<std::size_t> kind = written.choice(keys::kMovementKinds);
  if (!kind) return {};

  Movement movement{.kind = static_cast<Movement::Kind>(*kind)};
  const FaultWatch faults(draft.diagnostics);
  std::vector<Waypoint> waypoints;
  switch (movement.kind) {
    case Movement::Kind::kTravel:
    case Movement::Kind::kStand:
      if (value.is_map()) value.expect_map(keys::kStand);
      return {};
    case Movement::Kind::kWander:
      if (value.is_map()) value.expect_map(keys::kWander);
      movement.radius_m = value["radius_m"].real(0, 10'000).value_or(kUsualRadiusM);
      break;
    case Movement::Kind::kFree:
      if (value.is_map()) value.expect_map(keys::kFree);
      movement.radius_m = value["leash_m"].real(2, 500).value_or(kUsualLeashM);
      break;
    case Movement::Kind::kPatrol:
      if (value.is_map()) value.expect_map(keys::kPatrol);
      waypoints = read_waypoints(value.required("waypoints"));
      break;
  }
  read_pace(value, own_speed_m_s, movement);
  return faults.tripped() ? Ref<Movement>() : share_movement(draft, movement, waypoints);
}

Movement read_travel(const yaml::Value& value, float own_speed_m_s, Ref<Trail> trail) {
  if (const yaml::Value kind = kind_of(value); kind && kind.keyword() != "travel") {
    kind.error("bad-wayfarer", "a wayfarer's `movement` is `travel`, such as {kind: travel, pause_s: 4}");
  } else if (value.is_map()) {
    value.expect_map(keys::kTravel);
  }
  Movement movement{.kind = Movement::Kind::kTravel, .trail = trail};
  read_pace(value, own_speed_m_s, movement);
  return movement;
}

}  // namespace burgh
