#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/nav/plane.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh::nav {

/// The height of a face at a point given in metres: that of the highest of its floors there, or else of the nearest.
float height_on(const Face& face, std::span<const FloorUse> uses, std::span<const Floor> floors, Point at_m);

/// The same heights, found quickly however many floors a face has.
class Heights {
 public:
  Heights() = default;
  Heights(std::span<const Face> faces, std::span<const FloorUse> uses, std::span<const Floor> floors);

  [[nodiscard]] float at(std::uint32_t face, Point at_m) const;

 private:
  /// A square grid over one face, each slot of which lists the floors that touch it. The outer slots have no end.
  struct Net {
    Point low;
    double per_m = 0;
    std::uint32_t side = 0;
    std::size_t first = 0;  ///< In `starts_`.

    [[nodiscard]] std::uint32_t slot(double offset_m) const;
  };

  Net cast_net(std::span<const FloorUse> uses);

  std::span<const Face> faces_;
  std::span<const FloorUse> uses_;
  std::span<const Floor> floors_;
  std::vector<Net> nets_;
  std::vector<std::uint32_t> starts_;
  std::vector<FloorUse> listed_;
};

}  // namespace burgh::nav
