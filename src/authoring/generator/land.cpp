#include "authoring/generator/land.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <queue>

namespace burgh::generator {
namespace {

constexpr double kWardM = 80;
/// How far a ward's seed strays from its place in a lattice, as a share of the spacing.
constexpr float kStray = 0.36F;

/// Each ward is the land nearest to one of these seeds.
class Seeds {
 public:
  Seeds(Point size_m, std::uint64_t seed)
      : size_m_(size_m), columns_(static_cast<int>(size_m.x / kWardM)), rows_(static_cast<int>(size_m.z / kWardM)) {
    Random random(seed, 0, "wards");
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        const Point stray{random.between(-kStray, kStray), random.between(-kStray, kStray)};
        const double shift = row % 2 == 0 ? 0.37 : 0.63;
        points_.push_back({(column + shift + stray.x) * size_m.x / columns_, (row + 0.5 + stray.z) * size_m.z / rows_});
      }
    }
  }

  [[nodiscard]] int count() const { return count_of(points_); }

  /// With other seeds beyond its sides, and negative numbers for the map's four.
  [[nodiscard]] Parcel land_of(int own) const {
    Parcel parcel{{{0, 0}, {size_m_.x, 0}, size_m_, {0, size_m_.z}}, {-1, -2, -3, -4}};
    constexpr int kReach = 3;
    for (int row = std::max(own / columns_ - kReach, 0); row <= std::min(own / columns_ + kReach, rows_ - 1); ++row) {
      const int last = std::min(own % columns_ + kReach, columns_ - 1);
      for (int column = std::max(own % columns_ - kReach, 0); column <= last; ++column) {
        const int other = row * columns_ + column;
        if (other == own) continue;
        parcel = parcel.cut(between(points_[own], points_[other], 0.5), points_[own] - points_[other], other);
      }
    }
    return parcel;
  }

 private:
  Point size_m_;
  int columns_;
  int rows_;
  std::vector<Point> points_;
};

template <class Nodes, class Next>
Routes search(const Nodes& nodes, const std::vector<int>& starts, const Land::Price& price,
              const std::function<bool(int)>& is_goal, Next next_over) {
  Routes routes{std::vector(nodes.size(), std::numeric_limits<double>::infinity()), std::vector(nodes.size(), kNone),
                std::vector(nodes.size(), kNone)};
  using Item = std::pair<double, int>;
  std::priority_queue<Item, std::vector<Item>, std::greater<>> queue;
  for (const int start : starts) queue.emplace(routes.cost[start] = 0, start);
  while (!queue.empty()) {
    const auto [cost, node] = queue.top();
    queue.pop();
    if (cost > routes.cost[node]) continue;
    if (is_goal && is_goal(node)) {
      routes.goal = node;
      break;
    }
    for (const int border : nodes[node].borders) {
      const int next = next_over(border, node);
      const double step = next == kNone ? -1 : price(border, routes.border[node]);
      if (step < 0 || cost + step >= routes.cost[next]) continue;
      routes.border[next] = border;
      routes.previous[next] = node;
      queue.emplace(routes.cost[next] = cost + step, next);
    }
  }
  return routes;
}

}  // namespace

Land::Land(Point size_m, std::uint64_t seed) {
  const Seeds seeds(size_m, seed);
  std::map<std::array<int, 3>, int> junction_among;
  std::map<std::pair<int, int>, int> border_joining;
  for (int number = 0; number < seeds.count(); ++number) {
    const Parcel parcel = seeds.land_of(number);
    const int sides = parcel.sides();
    Ward& ward = wards.emplace_back();
    for (int side = 0; side < sides; ++side) {
      std::array among{number, parcel.beyond[side], parcel.beyond[(side + sides - 1) % sides]};
      std::ranges::sort(among);
      const auto [known, is_new] = junction_among.emplace(among, count_of(junctions));
      if (is_new) junctions.push_back({parcel.corners[side], {}, among[0] < 0});
      ward.junctions.push_back(known->second);
    }
    for (int side = 0; side < sides; ++side) {
      const std::array ends{ward.junctions[side], ward.junctions[(side + 1) % sides]};
      const auto [known, is_new] = border_joining.emplace(std::minmax(ends[0], ends[1]), count_of(borders));
      ward.borders.push_back(known->second);
      if (is_new) {
        borders.push_back({ends, {number, kNone}});
        for (const int junction : ends) junctions[junction].borders.push_back(known->second);
      } else {
        borders[known->second].wards[1] = number;
      }
    }
  }
}

Parcel Land::parcel(int ward) const {
  Parcel parcel{{}, wards[ward].borders};
  for (const int junction : wards[ward].junctions) parcel.corners.push_back(junctions[junction].at);
  return parcel;
}

Routes Land::along_borders(const std::vector<int>& starts, const Price& price,
                           const std::function<bool(int)>& is_goal) const {
  return search(junctions, starts, price, is_goal, [&](int border, int junction) {
    return borders[border].is_rim() ? kNone : borders[border].other_end(junction);
  });
}

Routes Land::across_borders(const std::vector<int>& starts, const Price& price,
                            const std::function<bool(int)>& is_goal) const {
  return search(wards, starts, price, is_goal, [&](int border, int ward) { return borders[border].other_ward(ward); });
}

bool Land::is_convex(int ward) const {
  const Parcel land = parcel(ward);
  for (int side = 0; side < land.sides(); ++side) {
    const Point in = unit(land.end_of(side) - land.corners[side]);
    const Point out = unit(land.end_of(side + 1) - land.end_of(side));
    if (cross(in, out) < 0 || dot(in, out) < -0.5) return false;
  }
  return true;
}

void Land::straighten(const std::vector<int>& road) {
  constexpr int kRounds = 5;
  for (int round = 0; round < kRounds; ++round) {
    for (std::size_t i = 1; i + 1 < road.size(); ++i) {
      Junction& junction = junctions[road[i]];
      if (junction.is_pinned || junction.is_on_rim) continue;
      const Point was = junction.at;
      junction.at = between(was, between(junctions[road[i - 1]].at, junctions[road[i + 1]].at, 0.5), 0.25);
      const bool fits = std::ranges::all_of(junction.borders, [&](int border) {
        return std::ranges::all_of(borders[border].wards, [&](int ward) { return ward == kNone || is_convex(ward); });
      });
      if (!fits) junction.at = was;
    }
  }
}

}  // namespace burgh::generator
