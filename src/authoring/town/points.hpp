#pragma once

// The forms in which files give a position or a direction.

#include <optional>
#include <string_view>

#include "authoring/town/draft.hpp"

namespace burgh {

/// No coordinate is further than this from zero.
inline constexpr double kFurthestM = 1e6;

/// `[x, z]`.
[[nodiscard]] std::optional<Vec2> read_pair(const yaml::Value& value);
/// `[x, z]` or `[x, y, z]`.
[[nodiscard]] std::optional<WrittenPoint> read_point(const yaml::Value& value);
/// The map that a value names, or the first when it is left out. None after a fault.
[[nodiscard]] Ref<Map> read_map_id(Draft& draft, const yaml::Value& value);
/// A point or `{map, at}`, put on the ground; or the id of a place.
[[nodiscard]] std::optional<Spot> read_spot(Draft& draft, const yaml::Value& value, std::string_view what);
/// The same forms as a place's record, which has no id for a point. None after a fault.
[[nodiscard]] Ref<Place> read_place_or_point(Draft& draft, const yaml::Value& value);
/// The yaw for degrees, a compass word, or a place or point to look at from `from`, which may be none.
[[nodiscard]] std::optional<float> read_facing(Draft& draft, const yaml::Value& value, Ref<Place> from);
/// A metre in the direction of a compass word.
[[nodiscard]] std::optional<Vec2> compass_way(const std::string& word);
/// Reports a word that is no place, and nearly a compass word.
[[nodiscard]] bool is_misspelt_compass(const Draft& draft, const yaml::Value& value);

/// The one object of a level that a value names. Reports it when there are none or several.
[[nodiscard]] const Marker* find_marker(const std::vector<Marker>& markers, const yaml::Value& value);
void report_unknown_object(const yaml::Value& value, const std::string& name, const std::vector<Marker>& markers);

}  // namespace burgh
