#include <sstream>

#include "authoring/levels/level_spec.hpp"
#include "authoring/source/source_text.hpp"

namespace burgh {
namespace {

std::vector<Vec2> rectangle(Vec2 a, Vec2 b) {
  return {a, {a.x, b.z}, b, {b.x, a.z}};
}

void add_floor(Level& level, Vec2 size) {
  for (const Vec2 corner : rectangle({}, size)) level.vertices.push_back({corner.x, 0, corner.z});
  level.triangles = {{0, 1, 2}, {0, 2, 3}};
}

void add_grid(Level& level, const std::string& text) {
  std::istringstream lines(text);
  std::string line;
  while (std::getline(lines, line) && line != "map") {
  }
  const float side = level.tile_m;
  Vec2 size;
  for (int row = 0; std::getline(lines, line) && !line.empty(); ++row) {
    size = {line.size() * side, (row + 1) * side};
    for (auto from = line.find_first_not_of(".GS"); from != std::string::npos;) {
      const auto to = std::min(line.find_first_of(".GS", from), line.size());
      level.areas.push_back({.outline = rectangle({from * side, row * side}, {to * side, size.z})});
      from = line.find_first_not_of(".GS", to);
    }
  }
  add_floor(level, size);
}

}  // namespace

std::optional<Level> load_level(const LevelSpec& spec, Diagnostics& diagnostics) {
  Level level;
  if (spec.size_m) {
    add_floor(level, spec.size_m->value);
  } else if (spec.file && spec.file->value.extension() == ".map") {
    const auto text = read_source(spec.file->value, spec.file->where, diagnostics);
    if (!text) return std::nullopt;
    level.tile_m = spec.tile_m ? spec.tile_m->value : 1;
    add_grid(level, *text);
  } else {
    diagnostics.error("bad-level", spec.where, "a level needs `size_m` or a .map `file`");
    return std::nullopt;
  }
  for (const ShapeSpec& box : spec.boxes) {
    if (!box.min || !box.max) continue;
    Area area{.outline = rectangle({box.min->at.x, box.min->at.z}, {box.max->at.x, box.max->at.z})};
    if (box.min->has_height) area.bottom_m = box.min->at.y;
    if (box.max->has_height) area.top_m = box.max->at.y;
    level.areas.push_back(area);
  }
  return level;
}

}  // namespace burgh
