#pragma once

// The places and waypoints that a town's YAML gives as numbers, which can therefore be moved.

#include <string>
#include <vector>

#include "authoring/source/location.hpp"
#include "runtime/pack/pack.hpp"
#include "server/desk/town_folder.hpp"

namespace burgh::server::desk {

struct WrittenNumber {
  Location where;
  std::string text;
  double value = 0;
};

struct MovablePoint {
  std::string id;      ///< Such as `place/bakery` or `npc/guard/movement/waypoints/2`.
  std::string owner;   ///< The id of the place or the character.
  std::string patrol;  ///< What the ids of one patrol's waypoints start with. Empty for a place.
  std::string map;
  std::string path;
  std::string version;
  Vec3 origin;  ///< What the numbers count from.
  float height_m = 0;
  std::vector<WrittenNumber> numbers;  ///< x and z, or x, y and z.

  [[nodiscard]] Vec3 position() const;
};

/// `pack` is of a recent state of these files, and says where each patrol is based.
[[nodiscard]] std::vector<MovablePoint> find_points(const TownFolder& folder, const Pack& pack);

/// The file's text with just those numbers changed, to the centimetre. A height changes only if one is written and one
/// is given.
[[nodiscard]] std::string with_point_moved(std::string_view text, const MovablePoint& point, Vec3 to, bool has_height);

}  // namespace burgh::server::desk
