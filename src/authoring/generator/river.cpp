#include "authoring/generator/river.hpp"

#include <algorithm>

namespace burgh::generator {
namespace {

constexpr double kShortestCrossedM = 36;
constexpr double kBankM = 2.5;
constexpr int kReachSteps = 8;

Point into(const Land& land, int ward, int border) {
  const Point inward = left_of(unit(land.end(border, 1) - land.end(border, 0)));
  return land.borders[border].wards[0] == ward ? inward : inward * -1;
}

std::vector<Point> course_through(const Land& land, int ward, std::array<int, 2> borders) {
  const Point from = land.middle(borders[0]);
  const Point to = land.middle(borders[1]);
  const double pull_m = 0.36 * span(from, to);
  const Point first = from + into(land, ward, borders[0]) * pull_m;
  const Point second = to + into(land, ward, borders[1]) * pull_m;
  std::vector<Point> course;
  for (int step = 0; step <= kReachSteps; ++step) {
    const double share = static_cast<double>(step) / kReachSteps;
    const Point middle = between(first, second, share);
    course.push_back(between(between(between(from, first, share), middle, share),
                             between(middle, between(second, to, share), share), share));
  }
  return course;
}

/// The ward's border along the map's north side, or its south, if it has one that is long enough.
int outlet_of(const Land& land, int ward, double southward) {
  for (const int border : land.wards[ward].borders) {
    if (!land.borders[border].is_rim() || land.length(border) < kShortestCrossedM) continue;
    if (into(land, ward, border).z * southward < -0.9) return border;
  }
  return kNone;
}

}  // namespace

River::River(Land& land, double x_m, double width_m, const std::function<bool(int)>& is_barred, std::uint64_t seed)
    : crossed_(land.borders.size()), width_m_(width_m) {
  const std::uint64_t key = Random(seed, 0, "river").next();
  const auto astray_m = [&](Point at) { return std::abs(at.x - x_m - 300 * (noise(key, {0, at.z}, 420) - 0.5)); };
  std::vector<int> springs;
  for (int ward = 0; ward < count_of(land.wards); ++ward) {
    if (outlet_of(land, ward, -1) != kNone && !is_barred(ward)) springs.push_back(ward);
  }
  const Routes routes = land.across_borders(
      springs,
      [&](int border, int) {
        const bool is_open = land.length(border) >= kShortestCrossedM &&
                             std::ranges::none_of(land.borders[border].wards, std::cref(is_barred));
        return is_open ? 40 + astray_m(land.middle(border)) : -1;
      },
      [&](int ward) { return outlet_of(land, ward, 1) != kNone; });
  for (int ward = routes.goal, out = kNone; ward != kNone; ward = routes.previous[ward]) {
    const int in = routes.border[ward] != kNone ? routes.border[ward] : outlet_of(land, ward, -1);
    const std::array borders{in, out != kNone ? out : outlet_of(land, ward, 1)};
    reaches_.push_back({ward, borders, course_through(land, ward, borders)});
    near_.add(reaches_.back().course[kReachSteps / 2], count_of(reaches_) - 1);
    for (const int border : borders) crossed_[border] = true;
    for (const int junction : land.wards[ward].junctions) land.junctions[junction].is_pinned = true;
    out = in;
  }
}

bool River::crosses(int border) const {
  return border < count_of(crossed_) && crossed_[border];
}

bool River::is_within(double metres, Point at) const {
  constexpr double kHalfLongestReachM = 100;
  for (const int number : near_.near(at, kHalfLongestReachM + metres)) {
    const std::vector<Point>& course = reaches_[number].course;
    for (std::size_t i = 1; i < course.size(); ++i) {
      if (span(nearest_on(course[i - 1], course[i], at), at) < metres + width_m_ / 2) return true;
    }
  }
  return false;
}

bool River::is_east_of(Point at) const {
  bool is_east = false;
  for (const Reach& reach : reaches_) {
    for (std::size_t i = 1; i < reach.course.size(); ++i) {
      const Point a = reach.course[i - 1];
      const Point b = reach.course[i];
      if ((a.z <= at.z) != (b.z <= at.z) && at.x < between(a, b, (at.z - a.z) / (b.z - a.z)).x) is_east = !is_east;
    }
  }
  return is_east;
}

std::vector<Parcel> River::dry_parts(const Land& land, int ward) const {
  const Parcel whole = land.parcel(ward);
  const auto reach = std::ranges::find(reaches_, ward, &Reach::ward);
  if (reach == reaches_.end()) return {whole};
  const Point start = reach->course.front();
  std::vector<Parcel> parts;
  for (const double side : {1, -1}) {
    const Point away = left_of(unit(reach->course.back() - start)) * side;
    double bulge_m = 0;
    for (const Point at : reach->course) bulge_m = std::max(bulge_m, dot(at - start, away));
    parts.push_back(whole.cut(start + away * (bulge_m + width_m_ / 2 + kBankM), away, kNone));
  }
  return parts;
}

Polygon River::water(const Reach& reach, std::array<double, 2> short_by_m) const {
  const std::vector<Point>& course = reach.course;
  // The curve leaves each border at a right angle, and four points of a cubic give its slope exactly.
  const Point in = unit(course[1] * 18 - course[0] * 11 - course[2] * 9 + course[3] * 2);
  const auto last = course.rbegin();
  const Point out = unit(last[0] * 11 - last[1] * 18 + last[2] * 9 - last[3] * 2);
  std::vector<std::pair<Point, Point>> stations{{course.front() + in * short_by_m[0], in}};
  const Point end = course.back() - out * short_by_m[1];
  for (std::size_t i = 1; i + 1 < course.size(); ++i) {
    if (span(course.front(), course[i]) < short_by_m[0] + 3 || span(course.back(), course[i]) < short_by_m[1] + 3)
      continue;
    stations.emplace_back(course[i], unit(course[i + 1] - course[i - 1]));
  }
  stations.emplace_back(end, out);
  std::array<Polygon, 2> banks;
  for (const auto& [at, heading] : stations) {
    for (int bank = 0; bank < 2; ++bank) {
      const Point shore = at + left_of(heading) * (width_m_ * (bank - 0.5));
      // On the inside of a tight bend the bank would double back.
      while (banks[bank].size() > 1 && dot(shore - banks[bank].back(), heading) < 1) banks[bank].pop_back();
      banks[bank].push_back(shore);
    }
  }
  banks[0].insert(banks[0].end(), banks[1].rbegin(), banks[1].rend());
  return banks[0];
}

}  // namespace burgh::generator
