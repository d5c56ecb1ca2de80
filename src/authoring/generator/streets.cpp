#include "authoring/generator/streets.hpp"

#include <algorithm>
#include <tuple>

namespace burgh::generator {
namespace {

/// A road goes this far round to save a bridge.
constexpr double kBridgeM = 90;
/// With more towns than this, only the first has roads that leave the map.
constexpr int kMostWithOwnRoads = 6;

/// Joins each two towns that have no third nearer to both. That joins them all, with few loops.
std::vector<std::pair<int, int>> neighbouring(const std::vector<Point>& towns) {
  std::vector<std::pair<int, int>> pairs;
  for (int one = 0; one < count_of(towns); ++one) {
    for (int other = one + 1; other < count_of(towns); ++other) {
      const double apart_m = span(towns[one], towns[other]);
      const auto is_between = [&](Point third) {
        return std::max(span(towns[one], third), span(towns[other], third)) < 0.93 * apart_m;
      };
      if (std::ranges::none_of(towns, is_between)) pairs.emplace_back(one, other);
    }
  }
  return pairs;
}

}  // namespace

Streets::Streets(Land& land, const River& river, const std::vector<int>& markets, std::uint64_t seed)
    : streets_(land.borders.size()) {
  std::vector<Point> towns;
  for (const int market : markets) {
    towns.push_back(land.junctions[market].at);
    land.junctions[market].is_pinned = true;
  }
  std::vector<std::vector<int>> roads;
  std::vector<std::vector<Point>> served(markets.size());
  for (const auto& [from, to] : neighbouring(towns)) {
    roads.push_back(lay_road(land, river, markets[from], [goal = markets[to]](int at) { return at == goal; }));
    footpaths_.push_back({from, to});
    served[from].push_back(unit(towns[to] - towns[from]));
    served[to].push_back(unit(towns[from] - towns[to]));
  }
  for (int town = 0; town < (count_of(markets) > kMostWithOwnRoads ? 1 : count_of(markets)); ++town) {
    Random random(seed, town, "roads");
    for (int tries = 0; tries < 40 && served[town].size() < (town == 0 ? 5U : 3U); ++tries) {
      const Point way = any_direction(random);
      if (std::ranges::any_of(served[town], [&](Point taken) { return dot(taken, way) > 0.35; })) continue;
      served[town].push_back(way);
      const auto is_exit = [&](int at) {
        return land.junctions[at].is_on_rim && dot(unit(land.junctions[at].at - towns[town]), way) > 0.9;
      };
      roads.push_back(lay_road(land, river, markets[town], is_exit, way));
    }
  }
  for (const std::vector<int>& road : roads) land.straighten(road);
  for (std::size_t i = 0; i < footpaths_.size(); ++i) {
    for (const int junction : roads[i]) footpaths_[i].bends.push_back(land.junctions[junction].at);
  }
  lead_to_markets(land, river, markets);
}

std::vector<int> Streets::lay_road(const Land& land, const River& river, int start,
                                   const std::function<bool(int)>& is_goal, Point toward) {
  const Point origin = land.junctions[start].at;
  const Routes routes = land.along_borders(
      {start},
      [&](int border, int) {
        const double astray_m = std::abs(cross(toward, land.middle(border) - origin));
        if (streets_[border].rank == Street::Rank::kRoad) return land.length(border) * (0.85 + astray_m / 200);
        return land.length(border) * (1 + astray_m / 200) + (river.crosses(border) ? kBridgeM : 0);
      },
      is_goal);
  std::vector<int> road;
  for (int at = routes.goal; at != kNone; at = routes.previous[at]) {
    road.push_back(at);
    if (routes.border[at] != kNone) streets_[routes.border[at]] = {.rank = Street::Rank::kRoad, .is_trodden = true};
  }
  std::ranges::reverse(road);
  return road;
}

void Streets::lead_to_markets(const Land& land, const River& river, const std::vector<int>& markets) {
  const Routes routes = land.along_borders(markets, [&](int border, int) {
    if (streets_[border].rank == Street::Rank::kRoad) return 0.7 * land.length(border);
    return land.length(border) + (river.crosses(border) ? kBridgeM : 0);
  });
  for (int border = 0; border < count_of(land.borders); ++border) {
    const auto [one, other] = land.borders[border].ends;
    Street& street = streets_[border];
    street.from = land.end(border, 0);
    street.to = land.end(border, 1);
    street.joins = routes.border[routes.cost[one] <= routes.cost[other] ? one : other];
  }
}

Parcel Streets::set_back(const Parcel& parcel) const {
  Parcel block = parcel;
  for (int side = 0; side < parcel.sides(); ++side) {
    const int street = parcel.beyond[side];
    if (street == kNone || parcel.length_of(side) < 0.01) continue;
    const Point inward = left_of(unit(parcel.end_of(side) - parcel.corners[side]));
    block = block.cut(parcel.corners[side] + inward * (streets_[street].width_m() / 2), inward, street);
  }
  return block;
}

std::vector<Parcel> Streets::divide(const Parcel& parcel, Point market, Random& random) {
  constexpr double kSmallestBlockM2 = 60;
  if (parcel.area() < random.between(1900, 3100)) {
    const Parcel block = set_back(parcel);
    return block.area() < kSmallestBlockM2 ? std::vector<Parcel>() : std::vector{block};
  }
  // The lane is square to a long side along which the parcel stretches far, so that blocks come out stout.
  Point along;
  double best = 0;
  double stretch_m = 0;
  for (int side = 0; side < parcel.sides(); ++side) {
    const Point way = unit(parcel.end_of(side) - parcel.corners[side]);
    const auto [least, most] = std::ranges::minmax(parcel.corners, {}, [&](Point at) { return dot(at, way); });
    const double score = dot(most - least, way) + 0.3 * parcel.length_of(side);
    if (score > best) std::tie(best, along, stretch_m) = std::tuple(score, way, dot(most - least, way));
  }
  const Point through = middle_of(parcel.corners) + along * (stretch_m * random.between(-0.08F, 0.08F));
  const int lane = count_of(streets_);
  const Parcel half = parcel.cut(through, along, lane);
  const auto side = static_cast<int>(std::ranges::find(half.beyond, lane) - half.beyond.begin());
  const std::array ends{half.beyond[(side + half.sides() - 1) % half.sides()], half.beyond[(side + 1) % half.sides()]};
  const bool starts_nearer = span(half.corners[side], market) < span(half.end_of(side), market);
  const int joins = ends[0] != kNone && (starts_nearer || ends[1] == kNone) ? ends[0] : ends[1];
  streets_.push_back({half.corners[side], half.end_of(side), Street::Rank::kLane, joins});

  std::vector<Parcel> blocks = divide(half, market, random);
  std::ranges::move(divide(parcel.cut(through, along * -1, lane), market, random), std::back_inserter(blocks));
  return blocks;
}

void Streets::tread(int street) {
  for (; street != kNone && !streets_[street].is_trodden; street = streets_[street].joins) {
    streets_[street].is_trodden = true;
  }
}

void Streets::pave(int street) {
  tread(street);
  streets_[street].is_paved = true;
}

}  // namespace burgh::generator
