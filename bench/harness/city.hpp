#pragma once

#include <string>

#include "runtime/core/files.hpp"

namespace burgh::bench {

/// Blocks of houses of uneven size, with alleys between the houses, streets between the blocks, and a few squares.
struct City {
  enum class People {
    kMixed,    ///< Of ten, six commute, three wander and one patrols. The commuters are on their way to work at 08:00.
    kBusy,     ///< Seven of ten roam far, and commuters work near home. So most walk, however small the city.
    kRoamers,  ///< All roam far, so that those made from one entry spread out.
  };

  int blocks = 12;             ///< Along each side. A block and its street take 40 m.
  int characters = 10'000;     ///< Entries in the characters file, each with places and times of its own.
  int count = 1;               ///< Residents made from each.
  int built_one_in = 1;        ///< The other blocks are open ground, which is quick to bake.
  const char* talk = nullptr;  ///< The text of a talk file for all to share.
  People people = People::kMixed;
};

/// Writes the city as a town's files in the build tree, and compiles them as `burgh build` does.
Bytes build_city(const City& city);

/// The text of its `town.yaml`, which ends with the level.
std::string city_town_file(const City& city);

}  // namespace burgh::bench
