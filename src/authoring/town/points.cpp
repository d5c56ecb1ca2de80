#include "authoring/town/points.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "authoring/town/keys.hpp"

namespace burgh {
namespace {

std::optional<WrittenPoint> read_numbers(const yaml::Value& value, std::size_t most, std::string_view wanted) {
  if (!value) return std::nullopt;
  const std::vector<yaml::Value> items = value.items();
  if (items.size() < 2 || items.size() > most) {
    value.expected(wanted);
    return std::nullopt;
  }
  std::vector<float> numbers;
  for (const yaml::Value& item : items) {
    if (const auto number = item.real(-kFurthestM, kFurthestM)) numbers.push_back(*number);
  }
  if (numbers.size() != items.size()) return std::nullopt;
  return WrittenPoint{{numbers.front(), numbers.size() == 3 ? numbers[1] : 0, numbers.back()}, numbers.size() == 3};
}

float yaw_of_degrees(double degrees) {
  const double turned = degrees - 360 * std::ceil(degrees / 360 - 0.5);
  return static_cast<float>(turned / 180) * kPi;
}

std::optional<std::size_t> compass_position(std::string word) {
  std::erase_if(word, [](char c) { return c == '-' || c == '_' || c == ' '; });
  const auto* const found = std::ranges::find(keys::kCompass, word);
  if (found == keys::kCompass.end()) return std::nullopt;
  return found - keys::kCompass.begin();
}

/// What someone looks at. Unlike a place, it may be a point in a wall or out at sea.
std::optional<Spot> read_sight(Draft& draft, const yaml::Value& value, Ref<Map> map) {
  if (!value.is_scalar()) {
    const std::optional<WrittenPoint> point = read_point(value);
    return point ? std::optional(Spot{map, point->at}) : std::nullopt;
  }
  return is_misspelt_compass(draft, value) ? std::nullopt : read_spot(draft, value, "");
}

}  // namespace

std::optional<Vec2> compass_way(const std::string& word) {
  constexpr float kHalf = 0.70710678F;
  constexpr std::array<float, 8> kEast{0, kHalf, 1, kHalf, 0, -kHalf, -1, -kHalf};
  const std::optional<std::size_t> position = compass_position(word);
  return position ? std::optional(Vec2{kEast[*position], kEast[(*position + 2) % kEast.size()]}) : std::nullopt;
}

bool is_misspelt_compass(const Draft& draft, const yaml::Value& value) {
  const std::string word = value.is_scalar() ? value.text().value_or("") : "";
  const std::string hint = did_you_mean(word, std::vector<std::string>(keys::kCompass.begin(), keys::kCompass.end()));
  if (draft.places.contains(word) || hint.empty()) return false;
  value.error("unknown-place", fmt::format("\"{}\" is neither a place nor a compass word{}", word, hint));
  return true;
}

void report_unknown_object(const yaml::Value& value, const std::string& name, const std::vector<Marker>& markers) {
  std::vector<std::string> names;
  names.reserve(markers.size());
  for (const Marker& marker : markers) names.push_back(marker.name);
  value.error("unknown-object", fmt::format("the level has no object \"{}\"{}", name, did_you_mean(name, names)));
}

const Marker* find_marker(const std::vector<Marker>& markers, const yaml::Value& value) {
  const std::optional<std::string> name = value.text();
  if (!name) return nullptr;
  const auto named = [&](const Marker& marker) { return yaml::composed(marker.name) == *name; };
  const auto count = std::ranges::count_if(markers, named);
  if (count == 1) return &*std::ranges::find_if(markers, named);
  if (count == 0) report_unknown_object(value, *name, markers);
  if (count > 1) value.error("ambiguous-object", fmt::format("the level has {} objects called \"{}\"", count, *name));
  return nullptr;
}

std::optional<Vec2> read_pair(const yaml::Value& value) {
  const std::optional<WrittenPoint> point = read_numbers(value, 2, "two numbers, [x, z]");
  return point ? std::optional(Vec2{point->at.x, point->at.z}) : std::nullopt;
}

std::optional<WrittenPoint> read_point(const yaml::Value& value) {
  return read_numbers(value, 3, "a point, [x, z] or [x, y, z]");
}

Ref<Map> read_map_id(Draft& draft, const yaml::Value& value) {
  return value ? draft.maps.find<Map>(value) : draft.first_map;
}

std::optional<Spot> read_spot(Draft& draft, const yaml::Value& value, std::string_view what) {
  if (value.is_scalar()) {
    const Ref<Place> place = draft.places.find<Place>(value);
    return place ? std::optional(draft.builder[place].spot) : std::nullopt;
  }
  const yaml::Value at = value.is_map() && value.expect_map(keys::kSpot) ? value.required("at") : value;
  const Ref<Map> map = read_map_id(draft, value["map"]);
  const std::optional<WrittenPoint> point = read_point(at);
  return point ? draft.snapper.snap(map, *point, what, at.where()) : std::nullopt;
}

Ref<Place> read_place_or_point(Draft& draft, const yaml::Value& value) {
  if (value.is_scalar()) return draft.places.find<Place>(value);
  const std::optional<Spot> spot = read_spot(draft, value, "the point");
  if (!spot) return {};
  Ref<Place>& place = draft.points[{spot->map.number, spot->at.x, spot->at.y, spot->at.z}];
  if (!place) {
    place = draft.builder.add(Place{.spot = *spot});
    draft.sources.places.push_back(value.where());
  }
  return place;
}

std::optional<float> read_facing(Draft& draft, const yaml::Value& value, Ref<Place> from) {
  if (value.is_number()) {
    const std::optional<double> degrees = value.number(-360, 360);
    return degrees ? std::optional(yaw_of_degrees(*degrees)) : std::nullopt;
  }
  if (const auto position = compass_position(value.keyword()))
    return yaw_of_degrees(45.0 * static_cast<double>(*position));
  const Spot here = from ? draft.builder[from].spot : Spot{};
  const std::optional<Spot> sight = read_sight(draft, value, here.map);
  if (!sight || !here.map) return std::nullopt;
  if (sight->map == here.map && flat_distance(here.at, sight->at) > 0) return yaw_towards(here.at, sight->at);
  value.error("bad-value", sight->map == here.map ? "`facing` names the very spot that it looks from"
                                                  : "`facing` names a place on another map");
  return std::nullopt;
}

}  // namespace burgh
