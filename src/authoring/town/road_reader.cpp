#include "authoring/town/road_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/town/keys.hpp"
#include "authoring/town/movement_reader.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/town_files.hpp"
#include "authoring/yaml/top_map.hpp"
#include "runtime/nav/navigator.hpp"
#include "runtime/pack/trail_records.hpp"

namespace burgh {
namespace {

constexpr std::size_t kMostTrailStops = 24;
constexpr float kUsualTrailLengthM = 3000;
constexpr float kUsualNoticeM = 5;
constexpr float kUsualShopWithinM = 3000;
constexpr double kLongestRoadM = 100'000;
constexpr double kFurthestNoticeM = 50;
constexpr float kShortestStageM = 0.5F;

/// The map at the top of one of the two files; nothing if the town has none, or it is at fault as a whole.
yaml::Value load_road_file(Draft& draft, Cast& cast, std::string_view stem, yaml::Keys known) {
  const FaultWatch faults(draft.diagnostics);
  const std::filesystem::path path = find_yaml_file(draft.folder, stem, draft.diagnostics);
  std::unique_ptr<yaml::File> loaded = path.empty() ? nullptr : yaml::load(path, draft.diagnostics);
  const yaml::Value root = yaml::top_map(loaded.get(), stem, known, draft.diagnostics);
  if (loaded) cast.files.push_back(std::move(loaded));
  if (faults.tripped()) draft.characters.forgive();
  return root;
}

/// The length of the walk through the stops, after reporting each that cannot be walked to.
double walk_stops(Draft& draft, const Pack& ground, const std::vector<yaml::Value>& written,
                  const std::vector<Spot>& stops) {
  double total_m = 0;
  for (std::size_t i = 1; i < stops.size(); ++i) {
    if (stops[i].map != stops[i - 1].map) {
      written[i].error("bad-trail", "this stop is on another map than the one before; a trail keeps to one map");
    } else if (distance(stops[i - 1].at, stops[i].at) < kShortestStageM) {
      written[i].error("bad-trail", "this stop is at the same spot as the one before");
    } else if (const Path* way = draft.snapper.navigator().lend_walk(stops[i - 1], stops[i])) {
      total_m += length_m(ground, *way);
    } else {
      written[i].error("unreachable-stop", "no way leads to this stop from the one before without a link or doorway");
    }
  }
  return total_m;
}

/// Her `trail` is none after a fault.
Wayfarer read_trail(Draft& draft, const Pack& ground, const std::string& id, const yaml::Value& value,
                    float longest_m) {
  const FaultWatch faults(draft.diagnostics);
  const yaml::Value listed = value.required("stops");
  const std::vector<yaml::Value> written = listed.items();
  if (!listed) return {};
  if (written.size() < 2 || written.size() > kMostTrailStops) {
    listed.error("bad-trail",
                 fmt::format("a trail has from 2 to {} stops, and \"{}\" has {}", kMostTrailStops, id, written.size()));
    return {};
  }
  const Ref<Place> head = read_place_or_point(draft, written.front());
  std::vector<Spot> stops;
  if (head) stops.push_back(draft.builder[head].spot);
  for (const yaml::Value& stop : std::span(written).subspan(1)) {
    if (const std::optional<Spot> spot = read_spot(draft, stop, "the stop")) stops.push_back(*spot);
  }
  if (stops.size() != written.size()) return {};
  if (const double walked_m = walk_stops(draft, ground, written, stops); walked_m > longest_m) {
    value.key().error("long-trail",
                      fmt::format("the trail \"{}\" is {:.0f} m long, and the most is {:g} m; shorten it, "
                                  "or raise `max_length_m` in wayfarers.yaml",
                                  id, std::ceil(walked_m), longest_m));
  }
  if (faults.tripped()) return {};
  std::vector<Corner> corners;
  corners.reserve(stops.size());
  for (const Spot& stop : stops) corners.push_back({stop.at});
  return {draft.builder.add(Trail{draft.builder.text(id), stops.front().map, draft.builder.add_all(corners)}), head};
}

void refuse_home_life(const Character& character) {
  for (const std::string_view key : {"place", "home", "schedule", "cycle", "schedules", "exists", "essential"}) {
    if (!character[key] || character[key].keyword() == (key == "essential" ? "false" : "true")) continue;
    character[key].key().error(
        "bad-wayfarer", fmt::format("her trail is all of a wayfarer's day, so she cannot have `{}`; take it out", key));
  }
  for (const yaml::Value& tag : character["tags"].items()) {
    if (!tag.is_scalar() || !tag.text().value_or("").starts_with("shop:")) continue;
    tag.error("shop-moves", "shopkeepers never travel, so a wayfarer cannot have a `shop:` tag");
  }
}

}  // namespace

std::vector<RoadCharacter> read_roads(Draft& draft, Cast& cast) {
  const yaml::Value settings = load_road_file(draft, cast, "wayfarers", keys::kWayfarers);
  const yaml::Value trails = load_road_file(draft, cast, "trails", keys::kTrails)["trails"];
  const float longest_m = settings["max_length_m"]
                              .real(1, kLongestRoadM)
                              .value_or(settings["max_length_m"] ? kLongestRoadM : kUsualTrailLengthM);
  const Wayfaring wayfaring{settings["notice_m"].real(0.5, kFurthestNoticeM).value_or(kUsualNoticeM),
                            settings["shop_within_m"].real(0, kLongestRoadM).value_or(kUsualShopWithinM)};

  std::vector<RoadCharacter> characters;
  for (const yaml::Value& value : settings["templates"].members()) {
    if (!value) value.expected("a map of a character's keys, or {}");
    if (const std::optional<std::string> id = value.key().id()) characters.push_back({value, *id});
  }
  if (!trails) return characters;

  draft.builder.add(wayfaring);
  const Pack ground = Pack::open(draft.builder.finish()).value();
  for (const yaml::Value& value : trails.members()) {
    if (!value) value.expected("a map with `stops` and `wayfarers`");
    if (!value.expect_map(keys::kTrail)) continue;
    const Wayfarer wayfarer = read_trail(draft, ground, value.key().id().value_or(""), value, longest_m);
    for (const yaml::Value& her : value["wayfarers"].items()) characters.push_back({her, {}, wayfarer});
  }
  return characters;
}

void read_road_habits(Draft& draft, const Character& character, Habits& habits) {
  refuse_home_life(character);
  const Wayfarer& wayfarer = *character.wayfarer;
  const Movement travel = read_travel(habits.movement_source, habits.speed_m_s, wayfarer.trail);
  habits.speed_m_s = travel.speed_m_s;
  habits.keeps_shop = false;
  if (!habits.movement_source) habits.movement_source = character.value;
  if (wayfarer.trail) habits.movement = share_movement(draft, travel, {});
}

}  // namespace burgh
