#pragma once

// `wayfarers.yaml` and `trails.yaml`.

#include <string>
#include <vector>

#include "authoring/town/cast.hpp"
#include "authoring/town/schedule_reader.hpp"

namespace burgh {

/// A template or a wayfarer, before she is one of the cast.
struct RoadCharacter {
  yaml::Value value;
  std::string template_id;  ///< Empty for a wayfarer.
  Wayfarer wayfarer;
};

/// Adds the trails to the draft, and the two files to the cast's.
[[nodiscard]] std::vector<RoadCharacter> read_roads(Draft& draft, Cast& cast);

/// Fills in the place and the movement of someone from those files, and reports the keys that she cannot have.
void read_road_habits(Draft& draft, const Character& character, Habits& habits);

}  // namespace burgh
