#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "authoring/levels/level.hpp"
#include "authoring/source/diagnostics.hpp"
#include "runtime/core/vec.hpp"

namespace burgh {

/// The value of a key, and where it is written.
template <class T>
struct Written {
  T value{};
  Location where;
};

/// `[x, z]` or `[x, y, z]`.
struct ShapeCorner {
  Vec3 at;
  bool has_height = false;
};

/// One item of `boxes`, `water` or `areas`. It is a rectangle (`min` and `max`), a `polygon`, or a part of the level's
/// file (`name`). An item of `water` or `boxes` that is a bare string is short for `{name: STRING}`.
struct ShapeSpec {
  Location where;
  std::optional<ShapeCorner> min;            ///< `min`
  std::optional<ShapeCorner> max;            ///< `max`
  std::optional<std::vector<Vec2>> polygon;  ///< `polygon: [[x, z], ...]`
  std::optional<Written<std::string>> name;  ///< `name`: of a layer, object, node or material
  std::optional<float> bottom_m;             ///< `bottom_m`
  std::optional<float> top_m;                ///< `top_m`
  std::optional<Written<float>> cost;        ///< `cost`: in `areas` only, which need it or a `kind`
  Shape::Look look = Shape::Look::kUntold;   ///< `kind`
};

/// `heights`, or one item of `patches`: a grid of heights, from a `file` or from `rows`.
struct HeightsSpec {
  Location where;
  std::optional<Written<std::filesystem::path>> file;  ///< `file`, already joined to the town's folder
  std::vector<Written<std::vector<float>>> rows;       ///< `rows: [[0, 1], [0, 2]]`
  std::optional<Written<int>> columns;                 ///< `columns`: of a raw file that is not square
  Vec2 at;                                             ///< `at: [x, z]`: the north-west sample
  std::optional<Written<float>> cell_m;                ///< `cell_m`: between two samples
  std::optional<Written<float>> scale_m;               ///< `scale_m`: the height of white, or of the number 1
  float offset_m = 0;                                  ///< `offset_m`: added to every height
  std::optional<Written<std::string>> first_row;       ///< `first_row`: `north` or `south`
};

/// Everything that a `level:` block, or one item of `maps:`, says about geometry. A field is empty when its key is
/// absent. Whoever fills it in checks only the types: `load_level` checks ranges, words, and which keys go together.
/// The block's one other key, `paths`, is a setting of the bake.
struct LevelSpec {
  Location where;

  // Exactly one of these three.
  std::optional<Written<Vec2>> size_m;                 ///< `size_m: [x, z]`
  std::optional<Written<std::filesystem::path>> file;  ///< `file`, already joined to the town's folder
  std::optional<HeightsSpec> heights;                  ///< `heights`

  std::optional<Written<float>> tile_m;         ///< `tile_m`
  std::optional<Written<float>> scale;          ///< `scale`: metres in one unit of a mesh
  std::optional<Written<std::string>> up;       ///< `up`: `y` or `z`, the axis that points up in a mesh
  std::optional<Written<std::string>> winding;  ///< `winding`: `anticlockwise` or `clockwise`, of a mesh's faces
  std::optional<Written<bool>> tile_shapes;     ///< `tile_shapes`: whether the collision shapes of Tiled's tiles count
  std::vector<Written<std::string>> collision;  ///< `collision`: a name or a list of names
  std::vector<HeightsSpec> patches;             ///< `patches`
  std::optional<Written<float>> water_level_m;  ///< `water_level_m`: all ground below it is water
  std::vector<ShapeSpec> boxes;                 ///< `boxes`
  std::vector<ShapeSpec> water;                 ///< `water`: a list, or one name
  std::vector<ShapeSpec> areas;                 ///< `areas`
};

/// The file that a name means, as Windows and macOS would find it: with either slash, in any case, and however its
/// accents are stored. One that is not there keeps its name.
[[nodiscard]] std::filesystem::path find_level_file(const std::filesystem::path& folder, std::string name);

/// Reads a level and the files that it names. Gives nothing after reporting an error.
[[nodiscard]] std::optional<Level> load_level(const LevelSpec& spec, Diagnostics& diagnostics);

}  // namespace burgh
