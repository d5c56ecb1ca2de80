#pragma once

// A doorway is read in three steps, for its threshold is baked into its map and its `in` may name a place.

#include <string>
#include <vector>

#include "authoring/bake/openings.hpp"
#include "authoring/town/draft.hpp"

namespace burgh {

struct WrittenDoorway {
  std::string id;
  yaml::Value value;
  Ref<Map> map;  ///< None until its opening is found.
  Opening opening;
};

[[nodiscard]] std::vector<WrittenDoorway> declare_doorways(Draft& draft, const yaml::Value& doorways);

/// Finds the openings of the doorways on a map that is about to be added, and gives their thresholds.
[[nodiscard]] std::vector<Threshold> find_thresholds(Draft& draft, std::vector<WrittenDoorway>& doorways,
                                                     const std::string& map_id, bool is_first_map, const Level& level,
                                                     const BakeSettings& settings);

/// Adds their links. Call it after the places and the other links.
void add_doorways(Draft& draft, const std::vector<WrittenDoorway>& doorways);

/// The `open`, `keys`, `guards_back` and `one_way` that links and doorways share.
[[nodiscard]] Link read_lock(Draft& draft, const std::string& id, const yaml::Value& value);

}  // namespace burgh
