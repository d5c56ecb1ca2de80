#pragma once

#include <cstddef>
#include <vector>

#include "authoring/levels/file_opener.hpp"

namespace burgh::levels {

/// Heights in metres, in rows from north to south. There are at least two rows and two columns.
struct HeightGrid {
  std::size_t columns = 0;
  std::size_t rows = 0;
  std::vector<float> heights;
  Vec2 origin;
  Vec2 cell;

  [[nodiscard]] Vec2 point(std::size_t column, std::size_t row) const {
    return {origin.x + column * cell.x, origin.z + row * cell.z};
  }
  [[nodiscard]] Vec2 far_corner() const { return point(columns - 1, rows - 1); }
};

HeightGrid read_heights(const HeightsSpec& spec, FileOpener& files);

}  // namespace burgh::levels
