#include "runtime/talk/whereabouts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "runtime/pack/map_records.hpp"
#include "runtime/talk/say.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

constexpr float kHereM = 3;
constexpr float kStoreyM = 2;
/// Of a crowd with one name, no more than these are looked for.
constexpr std::size_t kMostSought = 32;

struct Point {
  std::string_view name;  ///< For the game, in any language.
  Phrase phrase;
};

/// Rows from north to south, and in each from west to east.
constexpr std::array<Point, 9> kCompass{{{"northwest", Phrase::kNorthwest},
                                         {"north", Phrase::kNorth},
                                         {"northeast", Phrase::kNortheast},
                                         {"west", Phrase::kWest},
                                         {"here", Phrase::kWayHere},
                                         {"east", Phrase::kEast},
                                         {"southwest", Phrase::kSouthwest},
                                         {"south", Phrase::kSouth},
                                         {"southeast", Phrase::kSoutheast}}};

Point point_towards(Vec3 from, Vec3 to) {
  const Vec3 step = to - from;
  if (flat_distance(from, to) < kHereM) {
    if (std::abs(step.y) < kStoreyM) return kCompass[4];
    return step.y > 0 ? Point{"above", Phrase::kWayAbove} : Point{"below", Phrase::kWayBelow};
  }
  constexpr float kSlope = 0.41421356F;  // Of a line halfway between two points of the compass.
  const auto third = [](float along, float across) {
    return std::abs(along) <= kSlope * std::abs(across) ? 1 : along < 0 ? 0 : 2;
  };
  return kCompass[3 * third(step.z, step.x) + third(step.x, step.z)];
}

/// How to get from the speaker to a spot.
struct Way {
  std::optional<Point> point;  ///< None when no way leads there.
  std::optional<Spot> door;
};

Way find_way(const Turn& turn, const Spot& to) {
  const Spot from = turn.town.spot_of(turn.speaker, turn.time_ms);
  if (from.map == to.map) return {point_towards(from.at, to.at)};
  const std::optional<Spot> door = turn.town.first_door(from, to, turn.time_ms);
  return door ? Way{point_towards(from.at, door->at), door} : Way{};
}

std::string_view tell_way(const Turn& turn, const Way& way) {
  if (!way.point) return turn.tongue.phrase(Phrase::kWayNone).text;
  const Phrase point = way.point->phrase;
  if (point < Phrase::kNorth)
    return turn.tongue.phrase(way.door && point == Phrase::kWayHere ? Phrase::kWayDoorHere : point).text;
  std::string& text = turn.workspace.way;
  text.clear();
  turn.tongue.fill(way.door ? Phrase::kWayDoor : Phrase::kWayTowards, {{"direction", turn.tongue.phrase(point).text}},
                   [&](const Blank& part) { text += part.text; });
  return text;
}

/// Empty for a bare point, or a place that does not exist.
std::string_view name_place(const Turn& turn, Ref<Place> ref, std::string& room) {
  const Place& place = turn.pack[ref];
  if (place.id.empty() || !turn.town.exists(ref, turn.time_ms)) return "";
  if (const std::string_view translated = turn.tongue.place(ref); !translated.empty()) return translated;
  if (!place.name.empty()) return turn.pack[place.name];
  std::ranges::replace(room.assign(turn.pack[place.id]), '_', ' ');
  return room;
}

std::optional<Sighting> look_for(const Turn& turn, Namesake sought) {
  if (sought.resident && turn.town.present(sought.resident, turn.time_ms)) {
    return turn.town.sight(sought.resident, turn.time_ms);
  }
  if (sought.place && turn.town.exists(sought.place, turn.time_ms)) return Sighting{turn.pack[sought.place].spot};
  return std::nullopt;
}

/// To the millimetre, so that JSON shows no noise.
double rounded(float metres) {
  return std::round(static_cast<double>(metres) * 1000) / 1000 + 0.0;
}

void add_point(Reply& reply, const std::array<std::string_view, 3>& names, Vec3 at) {
  reply.add_field({names[0], rounded(at.x)});
  reply.add_field({names[1], rounded(at.y)});
  reply.add_field({names[2], rounded(at.z)});
}

void say_resident(Turn& turn, Ref<Resident> ref, const std::optional<Sighting>& seen) {
  const Resident& resident = turn.pack[ref];
  if (turn.pack[resident.id] == turn.speaker.id) return say_phrase(turn, Phrase::kSelf);
  const Blank name{"name", turn.tongue.name(turn.pack[resident.id], turn.pack[resident.name], resident.persona)};
  if (!seen) return say_phrase(turn, Phrase::kAway, {name});

  const Ref<Place> usual_place = turn.town.usual_place(ref, turn.time_ms);
  const Blank usual{"place", name_place(turn, usual_place, turn.workspace.usual_place)};
  const Blank place{"place", name_place(turn, seen->place, turn.workspace.place)};
  const Blank way{"way", tell_way(turn, find_way(turn, seen->spot))};
  if (usual.text.empty())
    return say_phrase(turn, place.text.empty() ? Phrase::kSomewhere : Phrase::kAt, {name, place, way});
  if (seen->place == usual_place) return say_phrase(turn, Phrase::kAtUsual, {name, place, way});
  say_phrase(turn, Phrase::kUsually, {name, usual});
  const Phrase elsewhere = seen->is_walking ? Phrase::kNowWalking : Phrase::kNowSomewhere;
  say_phrase(turn, place.text.empty() ? elsewhere : Phrase::kNowAt, {name, place, way});
}

}  // namespace

Namesake find_namesake(const Pack& pack, std::string_view id) {
  const Ref<Resident> resident = pack.find<Resident>(id);
  return {resident, resident ? Ref<Place>{} : pack.find<Place>(id)};
}

std::string_view id_of(const Pack& pack, Namesake sought) {
  return pack[sought.resident ? pack[sought.resident].id : pack[sought.place].id];
}

Namesake choose_namesake(const Turn& turn, std::span<const Namesake> namesakes) {
  const Spot from = turn.town.spot_of(turn.speaker, turn.time_ms);
  Namesake best;
  std::optional<std::pair<bool, float>> least;
  std::size_t sought = 0;
  for (const Namesake namesake : namesakes) {
    if ((turn.pack[turn.pack[namesake.resident].persona].flags & Persona::kHidden) != 0) continue;
    // A resident who is in town comes before a place of the same name.
    if (namesake.place && least && best.resident) break;
    const std::optional<Sighting> seen = look_for(turn, namesake);
    if (!seen) {
      if (namesake.resident && !best.resident) best = namesake;
      continue;
    }
    const bool is_elsewhere = seen->spot.map != from.map;
    const std::pair farness(is_elsewhere, is_elsewhere ? 0 : distance(from.at, seen->spot.at));
    if (!least || farness < *least) {
      best = namesake;
      least = farness;
    }
    if (++sought == kMostSought) break;
  }
  return best;
}

void report_position(Turn& turn, Namesake sought) {
  const std::optional<Sighting> seen = look_for(turn, sought);
  if (!seen) return;
  Reply& reply = turn.reply;
  reply.add_event("position", {{sought.resident ? "resident" : "place", id_of(turn.pack, sought)},
                               {"map", turn.pack[turn.pack[seen->spot.map].id]}});
  add_point(reply, {"x", "y", "z"}, seen->spot.at);
  const Way way = find_way(turn, seen->spot);
  if (way.point) reply.add_field({"direction", way.point->name});
  if (way.door) add_point(reply, {"door_x", "door_y", "door_z"}, way.door->at);
}

void say_whereabouts(Turn& turn, Namesake sought) {
  const std::optional<Sighting> seen = look_for(turn, sought);
  if (sought.resident) return say_resident(turn, sought.resident, seen);
  if (!seen) return;
  say_phrase(turn, Phrase::kPlace,
             {{"place", name_place(turn, sought.place, turn.workspace.place)},
              {"way", tell_way(turn, find_way(turn, seen->spot))}});
}

}  // namespace burgh
