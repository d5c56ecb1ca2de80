#pragma once

#include <functional>
#include <vector>

#include "authoring/generator/land.hpp"

namespace burgh::generator {

/// A river that runs from the map's north side to its south, through the insides of wards. It crosses their borders
/// squarely and in the middle, so that any of those can carry a bridge.
class River {
 public:
  /// The part within one ward.
  struct Reach {
    int ward = kNone;
    std::array<int, 2> borders{};  ///< Where it comes in, and where it goes out.
    std::vector<Point> course;
  };

  River() = default;
  /// It keeps near `x_m`, and out of the wards that `is_barred`. Where it cannot, there is no river.
  River(Land& land, double x_m, double width_m, const std::function<bool(int)>& is_barred, std::uint64_t seed);

  [[nodiscard]] const std::vector<Reach>& reaches() const { return reaches_; }
  [[nodiscard]] double width_m() const { return width_m_; }
  [[nodiscard]] bool crosses(int border) const;
  /// Whether the water comes this near to a point.
  [[nodiscard]] bool is_within(double metres, Point at) const;
  [[nodiscard]] bool is_east_of(Point at) const;

  /// The dry parts of a ward: all of it, or one for each bank, with none beyond the side that faces the water.
  [[nodiscard]] std::vector<Parcel> dry_parts(const Land& land, int ward) const;
  /// A reach's water, which stops short of either border by as much as a bridge there needs.
  [[nodiscard]] Polygon water(const Reach& reach, std::array<double, 2> short_by_m) const;

 private:
  std::vector<Reach> reaches_;
  std::vector<bool> crossed_;
  PointIndex near_;
  double width_m_ = 0;
};

}  // namespace burgh::generator
