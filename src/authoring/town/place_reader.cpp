#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/readers.hpp"

namespace burgh {
namespace {

constexpr std::int64_t kMostSlots = 1'000'000;

/// Whether an item of a level's `places` takes in an object. A `*` at its end stands for anything.
bool matches(std::string_view pattern, std::string_view name) {
  return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1)) : name == pattern;
}

class PlaceReader {
 public:
  explicit PlaceReader(Draft& draft) : draft_(draft) {}

  void read(const yaml::Value& places, const std::vector<MapPlaces>& maps) {
    for (const yaml::Value& place : places.members()) read_written(place);
    for (const MapPlaces& map : maps) read_objects(map);
    // These may name places further down the file.
    for (const Written& place : written_) {
      if (place.ref) draft_.places.define(place.id, place.ref.number);
    }
    for (const Written& place : written_) {
      if (place.ref) draft_.places.define(place.id, place.ref, draft_.builder, place.value["was"]);
      const std::optional<float> yaw = read_facing(draft_, place.value["facing"], place.ref);
      if (yaw && place.ref) face(draft_.builder[place.ref], *yaw);
    }
  }

 private:
  struct Written {
    std::string id;
    yaml::Value value;
    Ref<Place> ref;
  };

  static void face(Place& place, float yaw) {
    place.yaw = yaw;
    place.flags |= Place::kFaces;
  }

  Ref<Place> add(const std::string& id, Spot spot, const Marker* marker, const yaml::Value& value,
                 const Location& where) {
    std::vector<std::string> tags = value["tags"].ids();
    if (!value["tags"] && marker != nullptr) tags = marker->tags;
    Place place{.id = draft_.builder.text(id),
                .name = draft_.builder.text(value["name"].text().value_or(spaced(id))),
                .spot = spot,
                .tags = draft_.builder.words(tags),
                .slots = static_cast<std::uint32_t>(value["slots"].integer(0, kMostSlots).value_or(0)),
                .exists = draft_.gate(value["exists"])};
    if (value["slots"]) place.flags |= Place::kCounted;
    if (marker != nullptr && marker->yaw) face(place, *marker->yaw);
    if (!spot.map) return {};
    draft_.sources.places.push_back(where);
    return draft_.builder.add(place);
  }

  const Marker* find_object(Ref<Map> map, const yaml::Value& value) {
    if (!map) return nullptr;
    const std::vector<Marker>& markers = draft_.snapper.markers(map);
    const auto [by_name, is_new] = objects_.try_emplace(map);
    if (is_new) {
      for (const Marker& marker : markers) by_name->second[yaml::composed(marker.name)].push_back(&marker);
    }
    const std::vector<const Marker*>& named = by_name->second[value.text().value_or("")];
    // The search of them all says what is wrong.
    return *taken_.insert(named.size() == 1 ? named.front() : find_marker(markers, value)).first;
  }

  void read_written(const yaml::Value& value) {
    const std::optional<std::string> id = draft_.places.declare(value.key());
    if (!id) return;
    if (!value) value.expected("a map such as {at: [20, 12]}");
    if (!value.is_list() && !value.expect_map(keys::kPlace)) return;
    const Ref<Map> map = read_map_id(draft_, value["map"]);
    const Marker* marker = nullptr;
    std::optional<WrittenPoint> point;
    yaml::Value position = value.is_list() ? value : value.either("at", "object");
    if (value["object"]) {
      marker = find_object(map, value["object"]);
      if (marker != nullptr) point = {marker->at, marker->has_height};
    } else {
      position = position ? position : value.required("at");
      point = read_point(position);
    }
    const std::optional<Spot> spot =
        point ? draft_.snapper.snap(map, *point, fmt::format("the place \"{}\"", *id), position.where()) : std::nullopt;
    written_.push_back({*id, value, add(*id, spot.value_or(Spot{}), marker, value, value.key().where())});
  }

  /// The objects that a level's `places` takes in, less those that a written place has picked.
  std::vector<const Marker*> chosen_objects(const MapPlaces& map) {
    const std::vector<Marker>& markers = draft_.snapper.markers(map.map);
    std::vector<std::string> patterns;
    if (map.places.is_boolean()) {
      if (map.places.boolean() == true) patterns = {"*"};
    } else {
      for (const yaml::Value& item : map.places.items()) {
        const std::optional<std::string> pattern = item.text();
        if (!pattern) continue;
        if (std::ranges::none_of(markers, [&](const Marker& m) { return matches(*pattern, yaml::composed(m.name)); }))
          report_unknown_object(item, *pattern, markers);
        patterns.push_back(*pattern);
      }
    }
    std::vector<const Marker*> chosen;
    for (const Marker& marker : markers) {
      const std::string name = yaml::composed(marker.name);
      if (!taken_.contains(&marker) && std::ranges::any_of(patterns, [&](const auto& p) { return matches(p, name); }))
        chosen.push_back(&marker);
    }
    return chosen;
  }

  void read_objects(const MapPlaces& map) {
    if (!map.map) {
      if (map.places) draft_.places.forgive();
      return;
    }
    const std::vector<const Marker*> chosen = chosen_objects(map);
    std::map<std::string, int> namesakes;
    std::map<std::string, int> numbers;
    for (const Marker* marker : chosen) ++namesakes[yaml::composed(marker->name)];
    for (const Marker* marker : chosen) {
      const std::string name = yaml::composed(marker->name);
      add_object(map, *marker, namesakes[name] > 1 ? fmt::format("{}-{}", name, ++numbers[name]) : name);
    }
  }

  void add_object(const MapPlaces& map, const Marker& marker, const std::string& id) {
    const WrittenPoint point{marker.at, marker.has_height};
    std::string_view unfit = yaml::id_fault(id);
    if (unfit.empty() && map.places.is_boolean()) {
      // A level names its walls and ponds too, so `places: true` passes over them.
      if (const auto spot = draft_.snapper.find(map.map, point); !spot) unfit = spot.error();
    }
    if (!unfit.empty()) {
      draft_.diagnostics.warning("object-skipped", marker.where,
                                 fmt::format("the object \"{}\" is no place: {}", id, unfit));
    } else if (draft_.places.declare(id, marker.where)) {
      if (const auto spot = draft_.snapper.snap(map.map, point, fmt::format("the object \"{}\"", id), marker.where))
        draft_.places.define(id, add(id, *spot, &marker, {}, marker.where), draft_.builder);
    }
  }

  Draft& draft_;
  std::vector<Written> written_;
  std::set<const Marker*> taken_;
  std::map<Ref<Map>, std::map<std::string, std::vector<const Marker*>>> objects_;  ///< By name.
};

}  // namespace

void read_places(Draft& draft, const yaml::Value& places, const std::vector<MapPlaces>& maps) {
  if (places && !places.is_map()) draft.places.forgive();
  PlaceReader(draft).read(places, maps);
}

}  // namespace burgh
