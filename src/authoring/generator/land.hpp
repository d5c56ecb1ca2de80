#pragma once

// The land, divided into convex wards. Their borders become streets and roads, and their insides blocks and fields.

#include <array>
#include <functional>
#include <vector>

#include "authoring/generator/parcel.hpp"

namespace burgh::generator {

struct Junction {
  Point at;
  std::vector<int> borders;
  bool is_on_rim = false;
  bool is_pinned = false;
};

struct Border {
  std::array<int, 2> ends{};
  std::array<int, 2> wards{kNone, kNone};  ///< The second is none at the rim of the map.

  [[nodiscard]] int other_end(int junction) const { return ends[0] == junction ? ends[1] : ends[0]; }
  [[nodiscard]] int other_ward(int ward) const { return wards[0] == ward ? wards[1] : wards[0]; }
  [[nodiscard]] bool is_rim() const { return wards[1] == kNone; }
};

struct Ward {
  std::vector<int> junctions;
  std::vector<int> borders;  ///< The one that starts at each junction.
};

/// The cheapest ways over borders from some starts to everywhere, among junctions or among wards.
struct Routes {
  std::vector<double> cost;
  std::vector<int> border;    ///< The last that was taken to get here. None at a start.
  std::vector<int> previous;  ///< Where it was taken from.
  int goal = kNone;
};

class Land {
 public:
  Land(Point size_m, std::uint64_t seed);

  [[nodiscard]] Point end(int border, int which) const { return junctions[borders[border].ends[which]].at; }
  [[nodiscard]] Point middle(int border) const { return between(end(border, 0), end(border, 1), 0.5); }
  [[nodiscard]] double length(int border) const { return span(end(border, 0), end(border, 1)); }
  /// With its borders beyond its sides.
  [[nodiscard]] Parcel parcel(int ward) const;

  /// What taking a border costs, when it was come to by another. A negative price forbids it.
  using Price = std::function<double(int border, int came_by)>;
  /// Each ends at the first goal that it reaches, if there is one.
  [[nodiscard]] Routes along_borders(const std::vector<int>& starts, const Price& price,
                                     const std::function<bool(int)>& is_goal = {}) const;
  [[nodiscard]] Routes across_borders(const std::vector<int>& starts, const Price& price,
                                      const std::function<bool(int)>& is_goal) const;

  /// Takes the kinks out of a road through these junctions, as far as leaves every ward convex.
  void straighten(const std::vector<int>& road);

  std::vector<Junction> junctions;
  std::vector<Border> borders;
  std::vector<Ward> wards;

 private:
  [[nodiscard]] bool is_convex(int ward) const;
};

}  // namespace burgh::generator
