#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "runtime/pack/record.hpp"

namespace burgh::leisure {

/// Numbered spots, to be found by nearness as seen from above.
class SpotIndex {
 public:
  /// It is quickest for searches about as wide as a cell.
  explicit SpotIndex(float cell_m) : cell_m_(cell_m) {}

  struct Found {
    float distance_m = 0;
    std::uint32_t number = 0;
    Vec3 at;
  };

  void add(Spot spot, std::uint32_t number) {
    cells_[{spot.map.number, cell_of(spot.at.z), cell_of(spot.at.x)}].push_back({0, number, spot.at});
  }

  /// The nearest first, and then by number.
  [[nodiscard]] std::vector<Found> near(Spot spot, float radius_m) const {
    std::vector<Found> found;
    for (std::int64_t row = cell_of(spot.at.z - radius_m); row <= cell_of(spot.at.z + radius_m); ++row) {
      const auto end = cells_.upper_bound({spot.map.number, row, cell_of(spot.at.x + radius_m)});
      for (auto cell = cells_.lower_bound({spot.map.number, row, cell_of(spot.at.x - radius_m)}); cell != end; ++cell) {
        for (Found item : cell->second) {
          item.distance_m = flat_distance(spot.at, item.at);
          if (item.distance_m <= radius_m) found.push_back(item);
        }
      }
    }
    std::ranges::sort(found, {}, [](const Found& item) { return std::pair(item.distance_m, item.number); });
    return found;
  }

 private:
  [[nodiscard]] std::int64_t cell_of(float metres) const {
    return static_cast<std::int64_t>(std::floor(metres / cell_m_));
  }

  float cell_m_;
  std::map<std::tuple<std::uint32_t, std::int64_t, std::int64_t>, std::vector<Found>> cells_;
};

}  // namespace burgh::leisure
