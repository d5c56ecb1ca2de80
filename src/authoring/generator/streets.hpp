#pragma once

#include <vector>

#include "authoring/generator/layout.hpp"
#include "authoring/generator/river.hpp"

namespace burgh::generator {

/// Room that is left between blocks. It stays grass unless someone needs it.
struct Street {
  enum class Rank { kLane, kStreet, kRoad };
  Point from;
  Point to;
  Rank rank = Rank::kStreet;
  int joins = kNone;  ///< The next on the way to a market.
  bool is_trodden = false;
  bool is_paved = false;  ///< Houses face it.

  [[nodiscard]] double width_m() const { return rank == Rank::kLane ? 3.4 : rank == Rank::kStreet ? 4.8 : 7; }
  /// The width of what is paved or trodden.
  [[nodiscard]] double worn_m() const { return is_paved ? width_m() : rank == Rank::kRoad ? 4 : 2.6; }
};

/// The land's borders, under their own numbers, and then the lanes that divide its wards.
class Streets {
 public:
  /// Lays roads between the markets and out of the map, which straightens the land along them.
  Streets(Land& land, const River& river, const std::vector<int>& markets, std::uint64_t seed);

  [[nodiscard]] const std::vector<Street>& all() const { return streets_; }
  [[nodiscard]] const std::vector<Footpath>& footpaths() const { return footpaths_; }

  /// Divides a parcel by lanes, and gives the blocks that are left between its streets and those.
  [[nodiscard]] std::vector<Parcel> divide(const Parcel& parcel, Point market, Random& random);
  /// Wears a street, and those that lead from it to a market.
  void tread(int street);
  void pave(int street);

 private:
  /// Gives its junctions. `toward` draws it that way.
  std::vector<int> lay_road(const Land& land, const River& river, int start, const std::function<bool(int)>& is_goal,
                            Point toward = {});
  void lead_to_markets(const Land& land, const River& river, const std::vector<int>& markets);
  [[nodiscard]] Parcel set_back(const Parcel& parcel) const;

  std::vector<Street> streets_;
  std::vector<Footpath> footpaths_;
};

}  // namespace burgh::generator
