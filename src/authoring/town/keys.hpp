#pragma once

// Every key and fixed word of a town's YAML files. The schemas and docs/town-files.md are tested against these.

#include <array>
#include <string_view>

namespace burgh::keys {

template <class... Word>
constexpr std::array<std::string_view, sizeof...(Word)> words(Word... each) {
  return {each...};
}

inline constexpr auto kTown =
    words("name", "format", "seed", "language", "clock", "calendar", "walker", "level", "maps", "links", "doorways",
          "places", "facts", "flags", "talk", "model", "verbs", "lots", "roster", "input", "free_time", "street");
inline constexpr auto kFreeTime = words("appeal", "home", "stroll", "company");
inline constexpr auto kAppeal = words("hours", "if", "score");
inline constexpr auto kTalk = words("typos", "auto_links", "miss_days");
inline constexpr auto kModel =
    words("setting", "verbs", "blocked", "blocked_file", "daily_per_player", "daily_total", "placed");
inline constexpr auto kStreet = words("earshot_m", "categories", "leaders", "emotes", "areas");
inline constexpr auto kArea = words("min", "max", "polygon", "map", "bottom_m", "top_m");
inline constexpr auto kClock = words("day_length_s", "epoch_ms", "day_starts", "night", "periods");
inline constexpr auto kCalendar = words("weekdays", "seasons", "festivals");
inline constexpr auto kFestival = words("season", "day", "days");
inline constexpr auto kFlag = words("was", "game");
inline constexpr auto kWalker = words("radius_m", "height_m", "step_m", "jump_m");
inline constexpr auto kLevel =
    words("size_m", "file", "heights", "tile_m", "scale", "up", "winding", "tile_shapes", "collision", "patches",
          "water_level_m", "boxes", "water", "areas", "paths", "places", "was");
inline constexpr auto kShape = words("min", "max", "polygon", "name", "bottom_m", "top_m", "cost", "kind");
inline constexpr auto kHeights = words("file", "rows", "columns", "at", "cell_m", "scale_m", "offset_m", "first_row");
inline constexpr auto kSpot = words("at", "map");
inline constexpr auto kLink = words("from", "to", "seconds", "one_way", "open", "guards_back", "keys", "was");
inline constexpr auto kDoorway =
    words("at", "line", "object", "map", "in", "one_way", "open", "guards_back", "keys", "was");
inline constexpr auto kFact = words("start", "was");
inline constexpr auto kLot = words("min", "max", "polygon", "map", "name", "bottom_m", "top_m", "cap", "was");
inline constexpr auto kPlace = words("at", "object", "map", "name", "tags", "slots", "facing", "exists", "was");

inline constexpr auto kCharacter =
    words("name", "id", "was", "count", "like", "archetype", "place", "home", "tags", "talk", "job", "health", "hidden",
          "speed_m_s", "facing", "do", "outfit", "profile", "keepalive", "zones", "hours", "essential", "movement",
          "schedule", "cycle", "schedules", "exists", "model", "voice", "animations", "traits", "gender", "category",
          "friends", "acquaintances");
/// In the order of `Persona::traits`.
inline constexpr auto kTraits = words("haste", "patience", "sociability", "curiosity", "homebody");
inline constexpr auto kAnimations = words("walk", "idle");
inline constexpr auto kCompanion = words("persona");
inline constexpr auto kSchedule = words("cycle", "entries");
inline constexpr auto kGatedSchedule = words("if", "entries", "cycle");
inline constexpr auto kDay = words("entries", "off", "outfit", "profile", "neg");
inline constexpr auto kEntry =
    words("at", "leave", "place", "facing", "do", "movement", "present", "outfit", "profile", "days", "weekdays");
inline constexpr auto kStand = words("kind");
inline constexpr auto kWander = words("kind", "radius_m", "speed_m_s", "pause_s");
inline constexpr auto kFree = words("kind", "leash_m", "speed_m_s");
inline constexpr auto kPatrol = words("kind", "waypoints", "speed_m_s", "pause_s");
inline constexpr auto kTravel = words("kind", "speed_m_s", "pause_s");

inline constexpr auto kWayfarers = words("format", "max_length_m", "notice_m", "shop_within_m", "templates");
inline constexpr auto kTrails = words("format", "trails");
inline constexpr auto kTrail = words("stops", "wayfarers");

/// In the order of `Movement::Kind`.
inline constexpr auto kMovementKinds = words("stand", "wander", "patrol", "free");
/// In the order of `VerbParameter::Type`.
inline constexpr auto kArgumentTypes = words("text", "number", "resident", "place");
inline constexpr auto kInputs = words("typing", "choices");
/// In the order of `Gender`, twice.
inline constexpr auto kGenders = words("n", "f", "m", "neutral", "female", "male");
/// In the order of `Shape::Look`, after `kUntold`.
inline constexpr auto kShapeKinds =
    words("grass", "pasture", "field", "orchard", "water", "path", "street", "square", "bridge", "garden", "wall",
          "wood", "tree", "house", "workshop", "shop", "inn", "hall", "stall", "bench", "well");
inline constexpr auto kPathStyles = words("taut", "grid4");
/// In order of growing yaw.
inline constexpr auto kCompass =
    words("south", "southeast", "east", "northeast", "north", "northwest", "west", "southwest");

}  // namespace burgh::keys
