#pragma once

// Two trails that cross at [200, 100], with a general shop near each end of the first.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "support/worlds.hpp"

namespace burgh::testing {

/// Bram's shop is a walled yard, whose door is shut while `bolted`.
inline const std::string kVale = R"(
maps:
  main:
    size_m: [400, 200]
    boxes:
      - {min: [370, 0, 160], max: [379, 3, 161]}
      - {min: [381, 0, 160], max: [390, 3, 161]}
      - {min: [370, 0, 160], max: [371, 3, 180]}
      - {min: [389, 0, 160], max: [390, 3, 180]}
      - {min: [370, 0, 179], max: [390, 3, 180]}
      - {min: [140, 0, 50], max: [150, 3, 90]}
      - {min: [30, 0, 101], max: [90, 3, 102]}
  cellar: {size_m: [8, 8]}
links:
  hatch: {from: [215, 190], to: {map: cellar, at: [1, 1]}, open: not flooded}
doorways:
  yard_door: {at: [380, 160.5], in: south, open: not bolted}
places: {ashby: [20, 100], brill: [380, 140]}
facts: {bolted: 0, flooded: 0, fair: 0}
)";

inline const std::string kValeKeepers = R"(
- {id: alda, place: [20, 80], tags: ["shop:general"]}
- {id: bram, place: [380, 175], tags: ["shop:general"]}
- {id: baker, place: [200, 110], tags: ["shop:bread"]}
- {id: huckster, archetype: true, tags: ["shop:general"]}
)";

inline const std::string kValeTemplate = R"(
templates:
  pedlar: {job: pedlar, movement: {kind: travel, speed_m_s: 1.25, pause_s: 4}}
)";

inline const std::string kValeTrails = R"(
trails:
  high_road:
    stops: [ashby, [100, 100], [100, 40], [200, 40], [200, 140], brill]
    wayfarers: [{id: tam, like: pedlar}, {id: una, like: pedlar}]
  drove:
    stops: [[160, 100], [300, 100]]
    wayfarers: [{id: vic, like: pedlar}]
)";

inline constexpr double kValeSpeedMS = 1.25;
inline constexpr std::int64_t kWeekMs = 7 * 86'400'000LL;
inline const std::vector<std::string> kValeWayfarers{"tam", "una", "vic"};

inline TownPack vale(const std::string& keepers = kValeKeepers, const std::string& trails = kValeTrails,
                     const std::string& settings = "") {
  return make_pack(
      kVale, {{"npcs/keepers.yaml", keepers}, {"wayfarers.yaml", kValeTemplate + settings}, {"trails.yaml", trails}});
}

inline const TownPack& usual_vale() {
  static const TownPack kPack = vale();
  return kPack;
}

/// A pile's fate, which outlasts the next call.
struct Fate {
  std::string finder;
  std::string shop;
  std::int64_t picked_ms = 0;
  std::int64_t delivered_ms = 0;

  bool operator==(const Fate&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Fate& fate) {
    return out << fate.finder << " at " << fate.picked_ms << " to " << fate.shop << " at " << fate.delivered_ms;
  }
};

inline std::map<std::uint64_t, Fate> fates(const World& world, std::int64_t time_ms) {
  std::map<std::uint64_t, Fate> all;
  for (const burgh_pile& pile : world.list_piles(time_ms)) {
    all[pile.id] = {std::string(text(pile.finder)), std::string(text(pile.shop)), pile.picked_ms, pile.delivered_ms};
  }
  return all;
}

inline std::uint64_t drop(World& world, float x, float z, std::int64_t now_ms, const std::string& item = "sword",
                          double price = 30, std::uint64_t count = 1) {
  const burgh_item one{item.c_str(), price, count};
  return world.drop_pile(on_ground(x, z), {&one, 1}, now_ms);
}

/// Such as "alda: 2 sword at 60".
inline std::vector<std::string> shelves(const World& world, std::int64_t time_ms, const char* keeper = nullptr) {
  std::vector<std::string> lines;
  for (const burgh_shop& shop : world.read_stock(keeper, time_ms)) {
    for (const burgh_item& item : std::span(shop.items, shop.item_count)) {
      lines.push_back(std::string(shop.keeper) + ": " + std::to_string(item.count) + " " + item.id + " at " +
                      std::to_string(std::llround(item.price)));
    }
  }
  return lines;
}

inline burgh_spot spot_of(const World& world, const std::string& id, std::int64_t time_ms) {
  return world.where(world.find_resident(id), time_ms).pose.spot;
}

/// As the player "ana".
inline void stop_to_talk(World& world, const std::string& id, std::int64_t now_ms) {
  burgh_spot beside = spot_of(world, id, now_ms);
  beside.position.x += 1;
  world.greet({.player = "ana", .time_ms = now_ms, .resident = world.find_resident(id), .position = &beside});
}

/// Seen from above, to the nearest of a route's straight stretches.
inline double metres_off(const std::vector<burgh_waypoint>& route, burgh_vec3 at) {
  double least_m = 1e9;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const burgh_vec3 a = route[i - 1].spot.position;
    const burgh_vec3 b = route[i].spot.position;
    const double length_m = metres(a, b);
    const double along =
        length_m == 0 ? 0 : ((at.x - a.x) * (b.x - a.x) + (at.z - a.z) * (b.z - a.z)) / length_m / length_m;
    const double share = std::clamp(along, 0.0, 1.0);
    least_m = std::min(least_m, std::hypot(a.x + (b.x - a.x) * share - at.x, a.z + (b.z - a.z) * share - at.z));
  }
  return least_m;
}

/// The furthest that she gets ahead of her walking speed between two waypoints on one map.
inline double worst_jump_m(const World& world, const std::string& id, std::int64_t from_ms, std::int64_t span_ms) {
  const std::vector<burgh_waypoint> route = world.route(world.find_resident(id), from_ms, span_ms);
  double worst_m = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (route[i - 1].spot.map != route[i].spot.map) continue;
    const double allowed_m = kValeSpeedMS * static_cast<double>(route[i].time_ms - route[i - 1].time_ms) / 1000;
    worst_m = std::max(worst_m, metres(route[i - 1].spot.position, route[i].spot.position) - allowed_m);
  }
  return worst_m;
}

template <class Call>
burgh_result result_of(Call call) {
  try {
    call();
    return BURGH_OK;
  } catch (const Exception& refusal) {
    return refusal.result();
  }
}

}  // namespace burgh::testing
