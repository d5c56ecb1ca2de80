#include "runtime/plan/reach_index.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "runtime/core/sort_unique.hpp"
#include "runtime/plan/exposure.hpp"

namespace burgh {
namespace {

constexpr std::int32_t kGrids = 20;

double cell_m(std::int32_t grid) {
  return static_cast<double>(std::int64_t{16} << grid);
}

std::int32_t cell_of(double metres, std::int32_t grid) {
  const double cell = std::floor(metres / cell_m(grid));
  return cell > -1e9 ? static_cast<std::int32_t>(std::min(cell, 1e9)) : -1'000'000'000;
}

bool touches(const Reach& box, Vec3 centre, float radius_m) {
  const Vec3 nearest{std::max(box.min.x, std::min(centre.x, box.max.x)), 0,
                     std::max(box.min.z, std::min(centre.z, box.max.z))};
  return flat_distance(centre, nearest) <= radius_m;
}

}  // namespace

ReachIndex::ReachIndex(const Pack& pack, std::span<const Reach> boxes) : boxes_(boxes) {
  std::vector<std::tuple<Row, std::int32_t, std::uint32_t>> filed;
  filed.reserve(boxes.size());
  for (const Reach& box : boxes) {
    std::int32_t grid = 0;
    while (grid < kGrids - 1 && cell_m(grid) < std::max(box.max.x - box.min.x, box.max.z - box.min.z)) ++grid;
    filed.emplace_back(Row{box.map.number, grid, cell_of(box.min.z, grid)}, cell_of(box.min.x, grid),
                       static_cast<std::uint32_t>(filed.size()));
  }
  std::ranges::sort(filed);
  listed_.reserve(filed.size());
  for (const auto& [row, column, box] : filed) {
    if (rows_.empty() || rows_.back() != row) {
      rows_.push_back(row);
      row_starts_.push_back(static_cast<std::uint32_t>(listed_.size()));
    }
    listed_.push_back(box);
  }
  row_starts_.push_back(static_cast<std::uint32_t>(listed_.size()));
  for (const Persona& persona : pack.all<Persona>()) {
    if (Exposure(pack, pack.ref(persona)).changeable()) changeable_.push_back(pack.ref(persona));
  }
}

std::vector<Ref<Persona>> ReachIndex::near(Spot centre, float radius_m) const {
  std::vector<Ref<Persona>> found;
  for (std::int32_t grid = 0; grid < kGrids; ++grid) {
    const Row north{centre.map.number, grid, cell_of(centre.at.z - radius_m, grid) - 1};
    const Row south{centre.map.number, grid, cell_of(centre.at.z + radius_m, grid)};
    const std::int32_t west = cell_of(centre.at.x - radius_m, grid) - 1;
    const std::int32_t east = cell_of(centre.at.x + radius_m, grid);
    const auto column_of = [&](std::uint32_t box) { return cell_of(boxes_[box].min.x, grid); };
    for (auto row = std::ranges::lower_bound(rows_, north); row != rows_.end() && *row <= south; ++row) {
      const std::uint32_t* starts = &row_starts_[row - rows_.begin()];
      const std::span all(listed_.data() + starts[0], listed_.data() + starts[1]);
      for (const std::uint32_t box : std::span(std::ranges::lower_bound(all, west, {}, column_of),
                                               std::ranges::upper_bound(all, east, {}, column_of))) {
        if (touches(boxes_[box], centre.at, radius_m)) found.push_back(boxes_[box].persona);
      }
    }
  }
  sort_unique(found);
  return found;
}

}  // namespace burgh
