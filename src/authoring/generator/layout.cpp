#include "authoring/generator/layout.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "authoring/generator/blocks.hpp"
#include "authoring/generator/region.hpp"
#include "authoring/generator/scenery.hpp"

namespace burgh::generator {
namespace {

constexpr double kSquareM = 10;
constexpr double kSquaresApartM = 82;
/// A square with fewer buildings round it is left as a green.
constexpr int kLeastNeighbourhood = 14;
constexpr double kBeatM = 42;

double market_m(const Footprint& town) {
  return std::clamp(9 + 0.5 * std::sqrt(town.buildings), 11.0, 24.0);
}

/// Ground that is kept open round a junction, in case it becomes a square.
struct Clearing {
  int junction = 0;
  Square square;
  Polygon rim;  ///< Points that its paving has to reach.
  Point green;  ///< A spot between two of its streets, if it has a rim.
};

class Planner {
 public:
  Planner(const std::vector<int>& buildings, std::uint64_t seed)
      : seed_(seed),
        region_(place_towns(buildings, seed)),
        land_(region_.size_m, seed),
        markets_(find_markets()),
        river_(find_river()),
        streets_(land_, river_, markets_, seed) {}

  Result<Layout> plan() {
    layout_.size_m = region_.size_m;
    layout_.footpaths = streets_.footpaths();
    layout_.features.push_back(
        {Feature::Ground::kScenery, "grass",
         strip({0, region_.size_m.z / 2}, {region_.size_m.x, region_.size_m.z / 2}, region_.size_m.z)});
    find_clearings();
    divide_wards();
    for (int town = 0; town < count_of(region_.towns); ++town) {
      if (!build(town)) return fail(Fault::kState, fmt::format("town {} found no room; try another seed", town + 1));
    }
    gather_round_squares();
    wear_streets();
    plant();
    return std::move(layout_);
  }

 private:
  std::vector<int> find_markets() {
    PointIndex junctions;
    for (int number = 0; number < count_of(land_.junctions); ++number) {
      if (!land_.junctions[number].is_on_rim) junctions.add(land_.junctions[number].at, number);
    }
    std::vector<int> markets;
    for (Footprint& town : region_.towns) {
      markets.push_back(junctions.near(town.centre, 200).front());
      town.centre = land_.junctions[markets.back()].at;
    }
    return markets;
  }

  River find_river() {
    std::vector<bool> barred(land_.wards.size());
    for (int ward = 0; ward < count_of(barred); ++ward) {
      const Polygon outline = land_.parcel(ward).corners;
      barred[ward] = std::ranges::any_of(region_.towns, [&](const Footprint& town) {
        return span(outline[0], town.centre) < 300 && clearance(outline, town.centre) < market_m(town) + 2;
      });
    }
    Random random(seed_, 0, "valley");
    const Footprint& first = region_.towns.front();
    const double aside_m = (random.below(2) == 0 ? -1 : 1) * (60 + 0.3 * first.radius_m);
    return {land_, first.centre.x + aside_m, std::clamp(6 + first.radius_m / 60, 7.0, 13.0),
            [&](int ward) { return barred[ward]; }, seed_};
  }

  /// The town whose edge is nearest.
  [[nodiscard]] int town_at(Point at) const {
    const auto beyond_m = [&](const Footprint& town) { return span(at, town.centre) - 1.3 * town.radius_m; };
    return static_cast<int>(std::ranges::min_element(region_.towns, {}, beyond_m) - region_.towns.begin());
  }

  [[nodiscard]] bool is_in_reach(Point at, int town, double more_m = 0) const {
    return span(at, region_.towns[town].centre) < 1.75 * region_.towns[town].radius_m + 70 + more_m;
  }

  [[nodiscard]] bool is_near_rim(Point at, double metres) const {
    return std::min({at.x, at.z, region_.size_m.x - at.x, region_.size_m.z - at.z}) < metres;
  }

  /// Its distance from the market, as builders feel it. They like some directions better than others.
  [[nodiscard]] double remoteness_m(Point at, int number) const {
    const Footprint& town = region_.towns[number];
    const double scale_m = std::max(0.75 * town.radius_m, 70.0);
    const double dislike = 0.7 * noise(seed_, at, scale_m) + 0.3 * noise(~seed_, at, scale_m / 3);
    return span(at, town.centre) * (0.55 + 0.95 * dislike);
  }

  void find_clearings() {
    const auto add = [&](int junction, int town, double radius_m) {
      const Point at = land_.junctions[junction].at;
      near_clearings_.add(at, count_of(clearings_));
      clearings_.push_back({junction, {{at, river_.is_east_of(at)}, radius_m, town}});
    };
    for (int town = 0; town < count_of(markets_); ++town) add(markets_[town], town, market_m(region_.towns[town]));
    std::vector<std::tuple<double, int, int>> candidates;
    for (int junction = 0; junction < count_of(land_.junctions); ++junction) {
      const Point at = land_.junctions[junction].at;
      const int town = town_at(at);
      if (!is_in_reach(at, town, -50) || is_near_rim(at, 30) || river_.is_within(kSquareM + 4, at)) continue;
      candidates.emplace_back(span(at, region_.towns[town].centre), junction, town);
    }
    std::ranges::sort(candidates);
    for (const auto& [from_market_m, junction, town] : candidates) {
      if (near_clearings_.near(land_.junctions[junction].at, kSquaresApartM).empty()) add(junction, town, kSquareM);
    }
  }

  void keep_clear(Parcel& block) {
    for (const int number : near_clearings_.near(middle_of(block.corners), 110)) {
      Clearing& clearing = clearings_[number];
      const Point centre = clearing.square.centre.at;
      const double radius_m = clearing.square.radius_m;
      if (block.sides() < 3 || clearance(block.corners, centre) >= radius_m) continue;
      const Point away = unit(middle_of(block.corners) - centre);
      block = block.cut(centre + away * radius_m, away, kOnSquare);
      clearing.green = centre + away * (0.9 * radius_m);
      for (int side = 0; side < block.sides(); ++side) {
        if (block.beyond[side] != kOnSquare) continue;
        for (const Point end : {block.corners[side], block.end_of(side)}) {
          if (span(end, centre) < 2.6 * radius_m) clearing.rim.push_back(end);
        }
      }
    }
  }

  void add_block(Parcel parcel, int town, Random& random) {
    keep_clear(parcel);
    if (parcel.area() < 40) return;
    const Point middle = middle_of(parcel.corners);
    Block block{std::move(parcel), town, river_.is_east_of(middle)};
    if (is_in_reach(middle, town)) {
      block.plots = mark_plots(block.parcel, remoteness_m(middle, town) < region_.towns[town].radius_m - 28, random);
      std::erase_if(block.plots, [&](const Plot& plot) { return is_near_rim(plot.door, 12); });
    }
    blocks_.push_back(std::move(block));
  }

  void divide_wards() {
    for (int ward = 0; ward < count_of(land_.wards); ++ward) {
      Random random(seed_, ward, "blocks");
      const Point middle = middle_of(land_.parcel(ward).corners);
      const int town = town_at(middle);
      first_blocks_.push_back(count_of(blocks_));
      if (!is_in_reach(middle, town, 70)) continue;
      for (const Parcel& part : river_.dry_parts(land_, ward)) {
        for (Parcel& block : streets_.divide(part, region_.towns[town].centre, random)) {
          add_block(std::move(block), town, random);
        }
      }
    }
    first_blocks_.push_back(count_of(blocks_));
  }

  /// Builds on a town's most sought-after plots: those near the market, on a square or along a road.
  bool build(int town) {
    Random random(seed_, town, "building");
    std::vector<std::tuple<double, int, int>> plots;
    for (int number = 0; number < count_of(blocks_); ++number) {
      const Block& block = blocks_[number];
      if (block.town != town) continue;
      const double block_m = random.between(0, 24);
      for (int i = 0; i < count_of(block.plots); ++i) {
        const Plot& plot = block.plots[i];
        const Street::Rank rank = plot.street == kOnSquare ? Street::Rank::kStreet : streets_.all()[plot.street].rank;
        const double far_m = remoteness_m(plot.door, town);
        const double felt_m =
            rank == Street::Rank::kRoad ? 0.7 * far_m : far_m + (rank == Street::Rank::kLane ? 14 : 0);
        const bool is_central = span(plot.door, region_.towns[town].centre) < 1.5 * market_m(region_.towns[town]);
        plots.emplace_back(is_central ? 0 : felt_m + block_m + random.between(0, 12), number, i);
      }
    }
    if (count_of(plots) < region_.towns[town].buildings) return false;
    std::ranges::sort(plots);
    plots.resize(region_.towns[town].buildings);
    for (const auto& [felt_m, number, i] : plots) {
      Plot& plot = blocks_[number].plots[i];
      plot.is_built = true;
      near_buildings_.add(plot.door, count_of(layout_.buildings));
      layout_.buildings.push_back({plot.walls, {plot.door, blocks_[number].is_west}, plot.outward, town});
    }
    return true;
  }

  /// Of a building's own town's clearings that are `kept`, the one that is the shortest walk away.
  [[nodiscard]] int clearing_of(const Building& building, int town, const std::vector<int>& kept) const {
    int best = town;
    for (const int number : near_clearings_.near(building.door.at, 220)) {
      const Square& square = clearings_[number].square;
      if (square.town != town || kept[number] == kNone) continue;
      if (walk_m(building.door, square.centre) < walk_m(building.door, clearings_[best].square.centre)) best = number;
    }
    return best;
  }

  [[nodiscard]] std::vector<Point> beat_of(const Clearing& clearing) const {
    const Point centre = clearing.square.centre.at;
    std::vector<Point> beat;
    for (const int border : land_.junctions[clearing.junction].borders) {
      const Point far = land_.junctions[land_.borders[border].other_end(clearing.junction)].at;
      const Point turn = between(centre, far, std::min(kBeatM / span(centre, far), 1.0));
      const bool is_clear = span(centre, turn) > clearing.square.radius_m + 2 && !river_.crosses(border) &&
                            !river_.is_within(3, turn) && !is_near_rim(turn, 3);
      beat.push_back(is_clear ? turn : centre + unit(far - centre) * (0.95 * clearing.square.radius_m));
    }
    return beat;
  }

  /// A building's `square` is its town until this has run.
  void gather_round_squares() {
    std::vector<int> sizes(clearings_.size());
    std::vector<int> kept(clearings_.size());
    for (const Building& building : layout_.buildings) ++sizes[clearing_of(building, building.square, kept)];
    Random random(seed_, 0, "squares");
    for (int number = 0; number < count_of(clearings_); ++number) {
      Clearing& clearing = clearings_[number];
      const Point centre = clearing.square.centre.at;
      if (number >= count_of(markets_) && sizes[number] < kLeastNeighbourhood) {
        kept[number] = kNone;
        if (!clearing.rim.empty()) layout_.features.push_back(tree_at(clearing.green, random));
        continue;
      }
      kept[number] = count_of(layout_.squares);
      clearing.square.beat = beat_of(clearing);
      layout_.squares.push_back(clearing.square);
      for (int hour = 0; hour < 12; ++hour) clearing.rim.push_back(centre + bearing(hour) * clearing.square.radius_m);
      layout_.features.push_back({Feature::Ground::kPaved, "square", bake::hull(clearing.rim)});
      for (const int border : land_.junctions[clearing.junction].borders) streets_.tread(border);
    }
    for (Building& building : layout_.buildings) building.square = kept[clearing_of(building, building.square, kept)];
  }

  void wear_streets() {
    for (const Block& block : blocks_) {
      for (const Plot& plot : block.plots) {
        if (plot.is_built && plot.street != kOnSquare) streets_.pave(plot.street);
      }
      if (!block.is_closed()) continue;
      for (const int street : block.parcel.beyond) {
        if (street >= 0 && (street >= count_of(land_.borders) || !land_.borders[street].is_rim()))
          streets_.pave(street);
      }
    }
    // No walk that starts at a door is long for want of a bridge.
    for (const River::Reach& reach : river_.reaches()) {
      const bool is_wanted = !near_buildings_.near(reach.course.front(), 85).empty();
      if (is_wanted && !land_.borders[reach.borders[0]].is_rim()) streets_.tread(reach.borders[0]);
    }
    add_streets(streets_, layout_);
  }

  void plant() {
    Random random(seed_, 0, "planting");
    add_river(river_, streets_, layout_, random);
    const std::uint64_t woods = random.next();
    std::vector<int> ponds(markets_.size());
    for (int ward = 0; ward < count_of(land_.wards); ++ward) {
      const auto blocks =
          std::span(blocks_).subspan(first_blocks_[ward], first_blocks_[ward + 1] - first_blocks_[ward]);
      const auto houses_within = [&](double metres, const Block& block) {
        return !near_buildings_.near(middle_of(block.parcel.corners), metres).empty();
      };
      const double farmed_m = blocks.empty() ? 0 : std::min(45 + 0.2 * region_.towns[blocks[0].town].radius_m, 170.0);
      if (std::ranges::none_of(blocks, [&](const Block& b) { return b.built() > 0 || houses_within(farmed_m, b); })) {
        for (const Parcel& part : river_.dry_parts(land_, ward)) add_wilds(part, streets_, woods, layout_, random);
        continue;
      }
      for (const Block& block : blocks) {
        if (block.built() > 0) {
          plant_gardens(block, layout_, random);
        } else if ((ponds[block.town] == 0 || random.below(40) == 0) && houses_within(45, block) &&
                   dig_pond(block, layout_, random)) {
          ++ponds[block.town];
        } else {
          farm(block, layout_, random);
        }
      }
    }
  }

  std::uint64_t seed_;
  Region region_;
  Land land_;
  std::vector<int> markets_;
  River river_;
  Streets streets_;
  std::vector<Clearing> clearings_;
  PointIndex near_clearings_;
  std::vector<Block> blocks_;
  std::vector<int> first_blocks_;  ///< Of each ward.
  PointIndex near_buildings_;
  Layout layout_;
};

}  // namespace

Result<Layout> lay_out(const std::vector<int>& buildings, std::uint64_t seed) {
  return Planner(buildings, seed).plan();
}

}  // namespace burgh::generator
