#include <cmath>

#include "authoring/levels/import.hpp"

namespace burgh::levels {
namespace {

constexpr float kSwampCost = 2;

struct GridSize {
  std::size_t width = 0;
  std::size_t height = 0;
};

/// Takes the header, down to the line `map`, off the front of `rest`.
GridSize read_header(const TextFile& file, std::string_view& rest) {
  if (trimmed(rest).empty()) refuse(kBadFile, file.at(0), "this file is empty");
  GridSize size;
  std::string_view key = next_word(rest);
  for (; folded(key) != "map"; key = next_word(rest)) {
    const std::string name = folded(key);
    const std::string_view value = next_word(rest);
    if (name == "type") continue;
    if (name != "width" && name != "height") {
      refuse(kBadFile, file.at(key), "expected `type`, `height`, `width` or `map`, as in a Moving AI grid, not \"{}\"",
             excerpt(key));
    }
    const double count = to_number(value).value_or(0);
    if (count < 1 || count != std::floor(count)) {
      refuse(kBadFile, file.at(value), "`{}` must be a whole number above 0, not \"{}\"", name, excerpt(value));
    }
    limit(count, kMostCells, "cells", file.at(value));
    (name == "width" ? size.width : size.height) = static_cast<std::size_t>(count);
  }
  if (size.width == 0 || size.height == 0)
    refuse(kBadFile, file.at(key), "`height` and `width` must come before `map`");
  limit(size.width * size.height, kMostCells, "cells", file.at(key));
  return size;
}

}  // namespace

void read_grid(const FileName& name, Import& import) {
  const TextFile file = import.files.text(name);
  std::string_view rest = file.text();
  const GridSize size = read_header(file, rest);
  const Location where = file.at(0);
  CellSet solid(where);
  CellSet water(where);
  CellSet swamp(where);
  for (std::size_t row = 0; row < size.height; ++row) {
    const std::string_view cells = next_word(rest);
    if (cells.empty()) refuse(kBadFile, file.at(cells), "the grid ends after {} of its {} rows", row, size.height);
    if (cells.size() != size.width) {
      refuse(kBadFile, file.at(cells), "this row has {} cells, but `width` is {}", cells.size(), size.width);
    }
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const char cell = cells[column];
      if (cell != '.' && cell != 'G') (cell == 'S' ? swamp : cell == 'W' ? water : solid).add(column, row);
    }
  }
  if (const std::string_view extra = next_word(rest); !extra.empty()) {
    refuse(kBadFile, file.at(extra), "the grid has more rows than its `height` of {}", size.height);
  }

  const float side_m = import.level.tile_m;
  import.add_floor({}, {size.width * side_m, size.height * side_m}, where);
  Marks swamp_marks;
  import.match("swamp", swamp_marks);
  if (swamp_marks.empty()) swamp_marks.insert(import.add_default_mark(Ground::kCost, kSwampCost));
  import.add_areas(swamp_marks, swamp.rectangles({}, side_m), where);
  import.add_areas({import.add_default_mark(Ground::kWater)}, water.rectangles({}, side_m), where);
  import.add_areas({import.add_default_mark(Ground::kSolid)}, solid.rectangles({}, side_m), where);
}

}  // namespace burgh::levels
