#include <algorithm>
#include <iterator>

#include "authoring/levels/height_grid.hpp"
#include "authoring/levels/import.hpp"

namespace burgh::levels {
namespace {

struct Rectangle {
  Vec2 least;
  Vec2 most;

  [[nodiscard]] bool overlaps(const Rectangle& other) const {
    return least.x < other.most.x && other.least.x < most.x && least.z < other.most.z && other.least.z < most.z;
  }
};

/// What is left of a rectangle once the holes are cut from it.
std::vector<Rectangle> without(const Rectangle& whole, std::span<const Rectangle> holes) {
  std::vector<Rectangle> pieces{whole};
  for (const Rectangle& hole : holes) {
    std::vector<Rectangle> left;
    for (Rectangle piece : pieces) {
      if (!piece.overlaps(hole)) {
        left.push_back(piece);
        continue;
      }
      for (const auto axis : {&Vec2::x, &Vec2::z}) {
        if (piece.least.*axis < hole.least.*axis) {
          left.push_back(piece);
          left.back().most.*axis = piece.least.*axis = hole.least.*axis;
        }
        if (piece.most.*axis > hole.most.*axis) {
          left.push_back(piece);
          left.back().least.*axis = piece.most.*axis = hole.most.*axis;
        }
      }
    }
    pieces = std::move(left);
  }
  return pieces;
}

void add_quad(const std::array<std::uint32_t, 4>& corners, Level& level) {
  level.triangles.push_back({corners[0], corners[1], corners[2]});
  level.triangles.push_back({corners[0], corners[2], corners[3]});
}

/// Adds part of a cell, with heights blended from the cell's corners.
void add_piece(const Rectangle& piece, const Rectangle& cell, const std::array<std::uint32_t, 4>& corners,
               Level& level) {
  const auto first = static_cast<std::uint32_t>(level.vertices.size());
  for (const Vec2 at : rectangle(piece.least, piece.most)) {
    const float east = (at.x - cell.least.x) / (cell.most.x - cell.least.x);
    const float south = (at.z - cell.least.z) / (cell.most.z - cell.least.z);
    const Vec3 west_edge = lerp(level.vertices[corners[0]], level.vertices[corners[1]], south);
    const Vec3 east_edge = lerp(level.vertices[corners[3]], level.vertices[corners[2]], south);
    level.vertices.push_back({at.x, lerp(west_edge, east_edge, east).y, at.z});
  }
  add_quad({first, first + 1, first + 2, first + 3}, level);
}

void add_grid(const HeightGrid& grid, std::span<const Rectangle> all_holes, Level& level) {
  const std::size_t first = level.vertices.size();
  for (std::size_t i = 0; i < grid.heights.size(); ++i) {
    const Vec2 at = grid.point(i % grid.columns, i / grid.columns);
    level.vertices.push_back({at.x, grid.heights[i], at.z});
  }
  for (std::size_t row = 0; row + 1 < grid.rows; ++row) {
    const Rectangle strip{grid.point(0, row), grid.point(grid.columns - 1, row + 1)};
    std::vector<Rectangle> holes;
    std::ranges::copy_if(all_holes, std::back_inserter(holes),
                         [&](const Rectangle& hole) { return hole.overlaps(strip); });
    for (std::size_t column = 0; column + 1 < grid.columns; ++column) {
      const auto north = static_cast<std::uint32_t>(first + row * grid.columns + column);
      const auto south = static_cast<std::uint32_t>(north + grid.columns);
      const std::array corners{north, south, south + 1, north + 1};
      const Rectangle cell{grid.point(column, row), grid.point(column + 1, row + 1)};
      if (std::ranges::none_of(holes, [&](const Rectangle& hole) { return hole.overlaps(cell); })) {
        add_quad(corners, level);
      } else {
        for (const Rectangle& piece : without(cell, holes)) add_piece(piece, cell, corners, level);
      }
    }
  }
}

HeightGrid flat_ground(const Written<Vec2>& size_m) {
  const auto side = [&](float length) { return in_range({length, size_m.where}, "size_m", 0.1F, kFarthestM); };
  return {2, 2, {0, 0, 0, 0}, {}, {side(size_m.value.x), side(size_m.value.z)}};
}

}  // namespace

void read_terrain(Import& import) {
  const LevelSpec& spec = import.spec;
  limit(spec.patches.size(), kMostPatches, "patches", spec.where);
  std::vector<HeightGrid> grids;
  if (spec.size_m) grids.push_back(flat_ground(*spec.size_m));
  if (spec.heights) grids.push_back(read_heights(*spec.heights, import.files));
  std::size_t samples = grids.front().heights.size();
  for (const HeightsSpec& patch : spec.patches) {
    grids.push_back(read_heights(patch, import.files));
    limit(samples += grids.back().heights.size(), 2 * kMostHeightSamples, "samples in the height map and its patches",
          patch.where);
  }
  std::vector<Rectangle> extents(grids.size());
  std::ranges::transform(grids, extents.begin(), [](const HeightGrid& grid) {
    return Rectangle{grid.origin, grid.far_corner()};
  });
  for (std::size_t i = 0; i < grids.size(); ++i) add_grid(grids[i], std::span(extents).subspan(i + 1), import.level);
}

}  // namespace burgh::levels
