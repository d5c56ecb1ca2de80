#include "authoring/generator/blocks.hpp"

#include <algorithm>
#include <numeric>

namespace burgh::generator {
namespace {

/// A door's place is this far out from its block, which leaves room for the walker.
constexpr double kDoorstepM = 0.9;
constexpr double kNarrowestM = 4.4;

class PlotMarker {
 public:
  PlotMarker(const Parcel& block, bool is_dense, Random& random)
      : block_(block), is_dense_(is_dense), random_(random) {}

  void line(int side) {
    const bool is_grand = block_.beyond[side] == kOnSquare;
    const bool is_terrace = is_dense_ || is_grand;
    const double length_m = block_.length_of(side);
    for (double along_m = is_terrace ? 0 : random_.between(1, 5); along_m + kNarrowestM <= length_m;) {
      double width_m = is_grand ? random_.between(7.5F, 11) : random_.between(5, is_terrace ? 7.5F : 9);
      const double left_m = length_m - along_m;
      if (left_m < width_m + (is_terrace ? 2.5 : 0)) width_m = left_m;
      const double depth_m = is_terrace ? random_.between(6.5F, 9.5F) + (is_grand ? 1 : 0) : random_.between(5, 7);
      const double front_m = is_terrace ? 0 : random_.between(0.5F, 2.5F);
      if (!try_plot(side, along_m, width_m, front_m, depth_m)) {
        along_m += 1;
        continue;
      }
      const bool has_gap = !is_terrace || random_.below(7) == 0;
      along_m += width_m + (!has_gap ? 0 : is_terrace ? random_.between(1.2F, 2.5F) : random_.between(3, 9));
    }
  }

  std::vector<Plot> plots;

 private:
  bool try_plot(int side, double along_m, double width_m, double front_m, double deepest_m) {
    const Point way = unit(block_.end_of(side) - block_.corners[side]);
    const Point inward = left_of(way);
    const Point gate = block_.corners[side] + way * (along_m + width_m / 2);
    for (int tried = 0; deepest_m - 1.5 * tried >= kNarrowestM; ++tried) {
      const double depth_m = deepest_m - 1.5 * tried;
      const Polygon walls = strip(gate + inward * front_m, gate + inward * (front_m + depth_m), width_m);
      const Point middle = middle_of(walls);
      const auto is_inside = [&](Point at) { return bake::holds(block_.corners, between(at, middle, 0.01)); };
      if (!std::ranges::all_of(walls, is_inside)) continue;
      const double room_m = is_dense_ ? 0 : 1.5;
      const Polygon yard = strip(gate, gate + inward * (front_m + depth_m + room_m), width_m + 2 * room_m);
      if (std::ranges::any_of(plots, [&](const Plot& other) { return overlap(yard, other.walls); })) continue;
      plots.push_back({walls, gate - inward * kDoorstepM, inward * -1, block_.beyond[side]});
      return true;
    }
    return false;
  }

  const Parcel& block_;
  bool is_dense_;
  Random& random_;
};

void scatter_trees(const Block& block, int tries, Layout& layout, Random& random) {
  const Polygon& outline = block.parcel.corners;
  const Point middle = middle_of(outline);
  for (int i = 0; i < tries; ++i) {
    const int side = static_cast<int>(random.below(block.parcel.sides()));
    const Point rim = between(outline[side], block.parcel.end_of(side), random.unit());
    const Point at = between(middle, rim, random.between(0.1F, 0.85F));
    const auto is_in_the_way = [&](const Plot& plot) {
      return plot.is_built && (bake::holds(plot.walls, at) || clearance(plot.walls, at) < 2.5);
    };
    if (std::ranges::none_of(block.plots, is_in_the_way)) layout.features.push_back(tree_at(at, random));
  }
}

}  // namespace

int Block::built() const {
  return static_cast<int>(std::ranges::count(plots, true, &Plot::is_built));
}

std::vector<Plot> mark_plots(const Parcel& block, bool is_dense, Random& random) {
  // Where two rows meet, that on a square or on the older street has the corner.
  std::vector<int> sides(block.corners.size());
  std::iota(sides.begin(), sides.end(), 0);
  std::ranges::stable_sort(sides, {}, [&](int side) { return block.beyond[side]; });
  PlotMarker marker(block, is_dense, random);
  for (const int side : sides) {
    if (block.beyond[side] != kNone) marker.line(side);
  }
  return std::move(marker.plots);
}

Feature tree_at(Point at, Random& random) {
  const double crown_m = random.between(1.8F, 3.2F);
  return {Feature::Ground::kScenery, "tree", strip(at - Point{crown_m, 0}, at + Point{crown_m, 0}, 2 * crown_m)};
}

void plant_gardens(const Block& block, Layout& layout, Random& random) {
  if (block.is_closed()) layout.features.push_back({Feature::Ground::kSolid, "garden", block.parcel.corners});
  for (const Plot& plot : block.plots) {
    if (!plot.is_built || block.is_closed()) continue;
    const double width_m = random.between(11, 14);
    Polygon garden = strip(plot.door, plot.door - plot.outward * random.between(15, 21), width_m);
    bake::clip(garden, block.parcel.corners);
    layout.features.push_back({Feature::Ground::kScenery, "garden", garden});
  }
  scatter_trees(block, 1 + static_cast<int>(block.parcel.area() / 600), layout, random);
}

void farm(const Block& block, Layout& layout, Random& random) {
  constexpr double kLeastRoomM = 7;
  const Polygon& outline = block.parcel.corners;
  const Point middle = middle_of(outline);
  const std::int64_t lot = random.below(100);
  if (clearance(outline, middle) < kLeastRoomM || lot < 6) return scatter_trees(block, 5, layout, random);
  const bool is_wet = std::ranges::count(block.parcel.beyond, kNone) > 0;
  const auto [kind, word] = lot < (is_wet ? 65 : 24) ? std::pair(Outfield::Kind::kPasture, "pasture")
                            : lot < 91               ? std::pair(Outfield::Kind::kField, "field")
                                                     : std::pair(Outfield::Kind::kOrchard, "orchard");
  layout.features.push_back({Feature::Ground::kScenery, word, outline});
  layout.outfields.push_back({kind, {middle, block.is_west}});
  if (kind == Outfield::Kind::kPasture) scatter_trees(block, 1, layout, random);
}

bool dig_pond(const Block& block, Layout& layout, Random& random) {
  const Point middle = middle_of(block.parcel.corners);
  const double radius_m = std::min(clearance(block.parcel.corners, middle) - 2, 14.0);
  if (radius_m < 7) return false;
  const Polygon pond = round_patch(middle, radius_m, 0.45, random);
  layout.features.push_back({Feature::Ground::kWater, "water", pond});
  const Point shore = any_of(pond, random);
  const Point outward = unit(shore - middle);
  layout.outfields.push_back({Outfield::Kind::kShore, {shore + outward * 1.6, block.is_west}, outward * -1});
  layout.features.push_back(tree_at(middle - outward * (radius_m + 1), random));
  return true;
}

}  // namespace burgh::generator
