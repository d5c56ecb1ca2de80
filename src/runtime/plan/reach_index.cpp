#include "runtime/plan/reach_index.hpp"

#include <algorithm>
#include <cmath>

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
  items_.reserve(boxes.size());
  for (const Reach& box : boxes) {
    std::int32_t grid = 0;
    while (grid < kGrids - 1 && cell_m(grid) < std::max(box.max.x - box.min.x, box.max.z - box.min.z)) ++grid;
    items_.push_back({box.map.number, grid, cell_of(box.min.z, grid), cell_of(box.min.x, grid),
                      static_cast<std::uint32_t>(items_.size())});
  }
  std::ranges::sort(items_);
  for (const Persona& persona : pack.all<Persona>()) {
    if (Exposure(pack, pack.ref(persona)).changeable()) changeable_.push_back(pack.ref(persona));
  }
}

std::vector<Ref<Persona>> ReachIndex::near(Spot centre, float radius_m) const {
  std::vector<Ref<Persona>> found;
  for (std::int32_t grid = 0; grid < kGrids; ++grid) {
    const Item low{centre.map.number, grid, cell_of(centre.at.z - radius_m, grid) - 1,
                   cell_of(centre.at.x - radius_m, grid) - 1};
    const Item high{low.map, grid, cell_of(centre.at.z + radius_m, grid), cell_of(centre.at.x + radius_m, grid)};
    auto item = std::ranges::lower_bound(items_, low);
    while (item != items_.end() && item->map == low.map && item->grid == grid && item->row <= high.row) {
      if (item->column < low.column || item->column > high.column) {
        const std::int32_t row = item->row + (item->column < low.column ? 0 : 1);
        item = std::lower_bound(item, items_.end(), Item{low.map, grid, row, low.column});
        continue;
      }
      const Reach& box = boxes_[item++->box];
      if (touches(box, centre.at, radius_m)) found.push_back(box.persona);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace burgh
