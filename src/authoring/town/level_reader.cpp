#include "authoring/town/level_reader.hpp"

#include <limits>

#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"

namespace burgh {
namespace {

namespace fs = std::filesystem;

template <class T>
std::optional<Written<T>> written(std::optional<T> read, const yaml::Value& value) {
  return read ? std::optional(Written<T>{std::move(*read), value.where()}) : std::nullopt;
}

std::optional<float> metres(const yaml::Value& value) {
  return value.real(-kFurthestM, kFurthestM);
}

std::optional<Written<float>> written_number(const yaml::Value& value) {
  return written(metres(value), value);
}

std::optional<Written<std::string>> written_text(const yaml::Value& value) {
  return written(value.text(), value);
}

std::optional<Written<fs::path>> written_file(const yaml::Value& value, const fs::path& folder) {
  const std::optional<std::string> name = value.text();
  return name ? std::optional(Written<fs::path>{find_level_file(folder, *name), value.where()}) : std::nullopt;
}

std::optional<ShapeCorner> read_corner(const yaml::Value& value) {
  const std::optional<WrittenPoint> point = read_point(value);
  return point ? std::optional(ShapeCorner{point->at, point->has_height}) : std::nullopt;
}

std::vector<ShapeSpec> read_shapes(const yaml::Value& list) {
  std::vector<ShapeSpec> shapes;
  for (const yaml::Value& item : list.items()) {
    if (item.is_scalar()) {
      shapes.push_back({.where = item.where(), .name = written_text(item)});
    } else if (item.expect_map(keys::kShape)) {
      ShapeSpec& shape = shapes.emplace_back(ShapeSpec{.where = item.where(),
                                                       .min = read_corner(item["min"]),
                                                       .max = read_corner(item["max"]),
                                                       .name = written_text(item["name"]),
                                                       .bottom_m = metres(item["bottom_m"]),
                                                       .top_m = metres(item["top_m"]),
                                                       .cost = written_number(item["cost"])});
      if (const auto kind = item["kind"].choice(keys::kShapeKinds)) shape.look = static_cast<Shape::Look>(*kind + 1);
      if (!item["polygon"]) continue;
      std::vector<Vec2>& polygon = shape.polygon.emplace();
      for (const yaml::Value& corner : item["polygon"].items()) polygon.push_back(read_pair(corner).value_or(Vec2{}));
    }
  }
  return shapes;
}

HeightsSpec read_heights(const yaml::Value& value, const fs::path& folder) {
  HeightsSpec heights{.where = value.where()};
  if (value.is_scalar()) {
    heights.file = written_file(value, folder);
    return heights;
  }
  value.expect_map(keys::kHeights);
  heights.file = written_file(value["file"], folder);
  for (const yaml::Value& row : value["rows"].items()) {
    heights.rows.push_back({{}, row.where()});
    for (const yaml::Value& sample : row.items()) heights.rows.back().value.push_back(metres(sample).value_or(0));
  }
  if (const auto columns = value["columns"].integer(0, std::numeric_limits<int>::max()))
    heights.columns = {static_cast<int>(*columns), value["columns"].where()};
  heights.at = read_pair(value["at"]).value_or(Vec2{});
  heights.cell_m = written_number(value["cell_m"]);
  heights.scale_m = written_number(value["scale_m"]);
  heights.offset_m = metres(value["offset_m"]).value_or(0);
  heights.first_row = written_text(value["first_row"]);
  return heights;
}

}  // namespace

LevelSpec read_level_spec(const yaml::Value& level, const fs::path& folder) {
  LevelSpec spec{.where = level.key().where()};
  level.expect_map(keys::kLevel);
  spec.size_m = written(read_pair(level["size_m"]), level["size_m"]);
  spec.file = written_file(level["file"], folder);
  if (level["heights"]) spec.heights = read_heights(level["heights"], folder);
  spec.tile_m = written_number(level["tile_m"]);
  spec.scale = written_number(level["scale"]);
  spec.up = written_text(level["up"]);
  spec.winding = written_text(level["winding"]);
  spec.tile_shapes = written(level["tile_shapes"].boolean(), level["tile_shapes"]);
  for (const yaml::Value& item : level["collision"].items()) {
    if (auto name = written_text(item)) spec.collision.push_back(std::move(*name));
  }
  for (const yaml::Value& patch : level["patches"].items()) spec.patches.push_back(read_heights(patch, folder));
  spec.water_level_m = written_number(level["water_level_m"]);
  spec.boxes = read_shapes(level["boxes"]);
  spec.water = read_shapes(level["water"]);
  spec.areas = read_shapes(level["areas"]);
  return spec;
}

}  // namespace burgh
