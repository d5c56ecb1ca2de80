#include "server/studio/picture.hpp"

#include <array>
#include <map>
#include <set>

#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/leisure_records.hpp"
#include "runtime/pack/street_records.hpp"
#include "runtime/pack/trail_records.hpp"
#include "server/keeper/keeper.hpp"
#include "server/studio/records.hpp"

namespace burgh::server {
namespace {

constexpr std::array kGroundWords{"solid", "water", "cost", "scenery"};
constexpr std::array kLookWords{"",       "grass",  "pasture", "field", "orchard", "water", "path",  "street",
                                "square", "bridge", "garden",  "wall",  "wood",    "tree",  "house", "workshop",
                                "shop",   "inn",    "hall",    "stall", "bench",   "well"};
static_assert(kLookWords.size() == static_cast<std::size_t>(Shape::Look::kWell) + 1);
/// How far from the ground an end of a way may lie, as when a roof is clicked.
constexpr std::array kSearchesM{1.0F, 6.0F, 40.0F};

template <class Words, class Enum>
std::string_view word_for(const Words& words, Enum value) {
  return static_cast<std::size_t>(value) < words.size() ? words[static_cast<std::size_t>(value)] : words[0];
}

void write_categories(JsonWriter& json, const Pack& pack) {
  std::set<std::string_view> categories;
  for (const Patter& patter : pack.all<Patter>()) categories.insert(pack[patter.category]);
  for (const Standing& standing : pack.all<Standing>()) categories.insert(pack[standing.category]);
  categories.erase("");
  json.key("categories").open_array();
  for (const std::string_view category : categories) json.string(category);
  json.close_array();
}

void write_shapes(JsonWriter& json, const Pack& pack, const Map& map) {
  json.key("shapes").open_array();
  for (const Shape& shape : pack[map.shapes]) {
    json.open_object().key("ground").string(word_for(kGroundWords, shape.kind));
    json.key("kind").string_or_null(api::or_null(word_for(kLookWords, shape.look))).key("cost").number(shape.cost);
    json.key("height_m").number(shape.height_m > 0 && shape.height_m < 1000 ? shape.height_m : 0);
    json.key("outline_cm").open_array();
    for (const Corner& corner : pack[shape.outline]) json.integer(in_cm(corner.at.x)).integer(in_cm(corner.at.z));
    json.close_array().close_object();
  }
  json.close_array();
}

void write_places(JsonWriter& json, const Pack& pack, Ref<Map> map, bool is_for_player) {
  std::map<std::uint32_t, Range<leisure::Perch>> slots;
  for (const leisure::Site& site : pack.all<leisure::Site>()) {
    if (site.place) slots[site.place.index()] = site.perches;
  }
  json.key("places").open_array();
  for (const Place& place : pack.all<Place>()) {
    if (place.spot.map != map || pack[place.id].empty() || (is_for_player && place.exists.count != 0)) continue;
    json.open_object().key("id").string(pack[place.id]).key("name").string(pack[place.name]);
    write_words(json.key("position").point(place.spot.at).key("tags"), pack, place.tags);
    json.key("slots").open_array();
    for (const leisure::Perch& slot : pack[slots[pack.ref(place).index()]]) json.point(slot.at);
    json.close_array().close_object();
  }
  json.close_array();
}

void write_doors(JsonWriter& json, const Pack& pack, Ref<Map> map) {
  json.key("doors").open_array();
  const auto write = [&](const Link& link, Spot near, Spot far) {
    if (near.map != map) return;
    json.open_object().key("id").string(pack[link.id]).key("position").point(near.at);
    json.key("to_map").string(pack[pack[far.map].id]).key("to").point(far.at);
    json.key("doorway").boolean((link.flags & Link::kDoorway) != 0);
    json.key("gated").boolean(link.guards(near != link.from)).close_object();
  };
  for (const Link& link : pack.all<Link>()) {
    write(link, link.from, link.to);
    if ((link.flags & Link::kOneWay) == 0) write(link, link.to, link.from);
  }
  json.close_array();
}

/// As they are walked, from stop to stop.
void write_trails(JsonWriter& json, RunningTown& town, Ref<Map> map) {
  json.key("trails").open_array();
  for (const Trail& trail : town.pack().all<Trail>()) {
    if (trail.map != map) continue;
    const std::span<const Corner> stops = town.pack()[trail.stops];
    json.open_array();
    for (std::size_t i = 1; i < stops.size(); ++i) {
      const std::optional<Path> walk = town.plan().tools().navigator.walk({map, stops[i - 1].at}, {map, stops[i].at});
      for (const PathPoint& point : walk.value_or(Path{})) json.point(point.spot.at);
    }
    json.close_array();
  }
  json.close_array();
}

std::optional<Spot> nearest_ground(RunningTown& town, burgh_spot given) {
  Navigator& navigator = town.plan().tools().navigator;
  const Ref<Map> map = Ref<Map>::at(given.map);
  const auto [x, y, z] = given.position;
  for (const float within_m : kSearchesM) {
    const std::optional<Spot> found =
        y == BURGH_ON_GROUND ? navigator.ground(map, {x, z}, within_m) : navigator.ground({map, {x, y, z}}, within_m);
    if (found) return found;
  }
  return std::nullopt;
}

}  // namespace

std::string town_json(const World& world, bool can_set_clock) {
  const Pack& pack = town_behind(world).pack();
  const burgh_town_info info = world.describe();
  JsonWriter json;
  json.open_object().key("name").string(info.name).key("pack").string(hash_to_text(info.pack_hash));
  json.key("day_length_ms").integer(info.day_length_ms).key("epoch_ms").integer(pack.only<ClockSettings>().epoch_ms);
  json.key("can_set_clock").boolean(can_set_clock).key("languages").open_array();
  for (const char* tag : std::span(info.languages, info.language_count)) json.string(tag);
  write_categories(json.close_array(), pack);
  json.key("maps").open_array();
  for (const Map& map : pack.all<Map>()) json.string(pack[map.id]);
  return json.close_array().close_object().take();
}

std::string map_json(const World& world, std::uint32_t map, bool is_for_player) {
  const Pack& pack = town_behind(world).pack();
  const Ref<Map> ref = Ref<Map>::at(map);
  JsonWriter json;
  json.open_object()
      .key("id")
      .string(pack[pack[ref].id])
      .key("min")
      .point(pack[ref].min)
      .key("max")
      .point(pack[ref].max);
  write_shapes(json, pack, pack[ref]);
  write_places(json, pack, ref, is_for_player);
  write_doors(json, pack, ref);
  write_trails(json, town_behind(world), ref);
  return json.close_object().take();
}

std::string ground_json(const World& world, std::uint32_t map) {
  RunningTown& town = town_behind(world);
  const Pack& pack = town.pack();
  const std::span<const Face> faces = pack[pack[Ref<Map>::at(map)].faces];
  const std::vector<std::vector<Vec3>> polygons = town.plan().tools().navigator.floor_polygons(Ref<Map>::at(map));
  JsonWriter json;
  json.open_object().key("faces").open_array();
  for (std::size_t i = 0; i < std::min(polygons.size(), faces.size()); ++i) {
    json.open_object().key("cost").number(faces[i].cost).key("cut_off").boolean(faces[i].outlying != 0);
    json.key("corners_cm").open_array();
    for (const Vec3 at : polygons[i]) json.integer(in_cm(at.x)).integer(in_cm(at.y)).integer(in_cm(at.z));
    json.close_array().close_object();
  }
  return json.close_array().close_object().take();
}

std::string way_json(const World& world, burgh_spot from, burgh_spot to, std::int64_t time_ms) {
  RunningTown& town = town_behind(world);
  const Pack& pack = town.pack();
  // Worked out first, since a gate may itself ask for a path.
  std::vector<bool> is_open;
  for (const Link& link : pack.all<Link>())
    is_open.push_back(link.open.count == 0 || town.plan().holds(link.open, time_ms));
  const Traveller stranger{.may_cross = [&](Ref<Link> link, bool back, TimeMs) {
    return is_open[link.index()] || !pack[link].guards(back);
  }};
  const std::optional<Spot> start = nearest_ground(town, from);
  const std::optional<Spot> end = nearest_ground(town, to);
  const std::optional<Path> path =
      start && end ? town.plan().tools().navigator.path(*start, *end, stranger) : std::nullopt;
  JsonWriter json;
  json.open_object().key("points").open_array();
  for (const PathPoint& point : path.value_or(Path{})) {
    json.open_object().key("map").string(pack[pack[point.spot.map].id]).key("position").point(point.spot.at);
    json.key("jump").boolean(is_jump(pack, point)).close_object();
  }
  return json.close_array().close_object().take();
}

}  // namespace burgh::server
