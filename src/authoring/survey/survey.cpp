#include "authoring/survey/survey.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

#include "runtime/nav/mesh.hpp"
#include "runtime/nav/navigator.hpp"

namespace burgh {
namespace {

constexpr float kEndless = std::numeric_limits<float>::infinity();
constexpr float kElbowRoomM = 1;
constexpr double kCandidatesPerPoint = 40;
constexpr int kSettlingRounds = 8;

using Polygon = std::vector<Vec3>;

struct Patch {
  std::uint32_t face = 0;
  Polygon corners;
};

struct Island {
  GroundPiece piece{.min = {kEndless, kEndless, kEndless}, .max = {-kEndless, -kEndless, -kEndless}};
  std::vector<Patch> patches;
};

/// The part of a convex polygon in which `sign * (coordinate - limit)` is not above 0.
Polygon clipped(const Polygon& polygon, float Vec3::*axis, float sign, float limit) {
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3 a = polygon[i];
    const Vec3 b = polygon[(i + 1) % polygon.size()];
    const float over_a = sign * (a.*axis - limit);
    const float over_b = sign * (b.*axis - limit);
    if (over_a <= 0) kept.push_back(a);
    if ((over_a <= 0) != (over_b <= 0)) kept.push_back(lerp(a, b, over_a / (over_a - over_b)));
  }
  return kept;
}

double area_of(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    const Vec3 a = polygon[i - 1] - polygon[0];
    const Vec3 b = polygon[i] - polygon[0];
    twice += double{a.x} * b.z - double{a.z} * b.x;
  }
  return std::abs(twice) / 2;
}

void stretch_over(GroundPiece& piece, const std::vector<Vec3>& points) {
  for (const Vec3 at : points) {
    piece.min = {std::min(piece.min.x, at.x), std::min(piece.min.y, at.y), std::min(piece.min.z, at.z)};
    piece.max = {std::max(piece.max.x, at.x), std::max(piece.max.y, at.y), std::max(piece.max.z, at.z)};
  }
}

std::vector<Island> islands_of(Navigator& navigator, Ref<Map> map, const SurveyOptions& options) {
  std::map<std::uint32_t, Island> numbered;
  std::vector<Polygon> polygons = navigator.floor_polygons(map);
  for (std::uint32_t face = 0; face < polygons.size(); ++face) {
    Polygon& polygon = polygons[face];
    if (options.centre) {
      for (const float sign : {-1.0F, 1.0F}) {
        polygon = clipped(polygon, &Vec3::x, sign, options.centre->x + sign * options.radius_m);
        polygon = clipped(polygon, &Vec3::z, sign, options.centre->z + sign * options.radius_m);
      }
    }
    const double area_m2 = area_of(polygon);
    if (area_m2 == 0) continue;
    Island& island = numbered[navigator.mesh(map).faces()[face].island];
    island.piece.area_m2 += area_m2;
    stretch_over(island.piece, polygon);
    island.patches.push_back({face, std::move(polygon)});
  }
  std::vector<Island> islands;
  islands.reserve(numbered.size());
  for (auto& [number, island] : numbered) islands.push_back(std::move(island));
  std::ranges::stable_sort(islands, std::greater(), [](const Island& island) { return island.piece.area_m2; });
  return islands;
}

/// The points of a square lattice that lie on an island, from north to south.
std::vector<Vec3> lattice_on(const Island& island, const nav::Mesh& mesh, double step_m) {
  const auto first = [&](float low) { return static_cast<std::int64_t>(std::ceil(low / step_m)); };
  const auto metres = [&](std::int64_t steps) { return static_cast<float>(static_cast<double>(steps) * step_m); };
  std::vector<Vec3> points;
  for (const Patch& patch : island.patches) {
    const auto [north, south] = std::ranges::minmax(patch.corners, {}, &Vec3::z);
    for (std::int64_t row = first(north.z); metres(row) < south.z; ++row) {
      const float z = metres(row);
      Polygon cut = clipped(patch.corners, &Vec3::z, 1, z);
      std::erase_if(cut, [&](Vec3 at) { return at.z < z - 0.01F; });
      if (cut.empty()) continue;
      const auto [west, east] = std::ranges::minmax(cut, {}, &Vec3::x);
      for (std::int64_t column = first(west.x); metres(column) < east.x; ++column) {
        const float x = metres(column);
        points.push_back({x, mesh.height(patch.face, mesh.in_cells({x, 0, z})), z});
      }
    }
  }
  std::ranges::sort(points, {}, [](Vec3 at) { return std::tuple(at.z, at.x, at.y); });
  return points;
}

/// The greatest of 0.1, 0.2, 0.5, 1, 2 and so on that is no more than `limit_m`, or else 0.1.
double round_step_m(double limit_m) {
  double step_m = 0.1;
  for (std::size_t i = 0;; ++i) {
    const double next_m = step_m * (i % 3 == 1 ? 2.5 : 2);
    if (next_m > limit_m) return step_m;
    step_m = next_m;
  }
}

bool has_elbow_room(Navigator& navigator, Spot spot) {
  constexpr std::array<Vec2, 8> kWays{
      {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0.7F, 0.7F}, {-0.7F, 0.7F}, {0.7F, -0.7F}, {-0.7F, -0.7F}}};
  return std::ranges::all_of(kWays, [&](Vec2 way) {
    const std::optional<Spot> there =
        navigator.ground({spot.map, spot.at + Vec3{way.x, 0, way.z} * kElbowRoomM}, 0.01F);
    return there && std::abs(there->at.y - spot.at.y) < kElbowRoomM / 2;
  });
}

std::size_t nearest_of(const std::vector<Vec3>& points, Vec3 at) {
  return std::ranges::min_element(points, {}, [&](Vec3 point) { return distance(point, at); }) - points.begin();
}

/// Picks each far from those before, and then moves each to the middle of the candidates that it is nearest to.
std::vector<Vec3> spread_among(const std::vector<Vec3>& candidates, std::size_t count) {
  std::vector<Vec3> chosen;
  std::vector<float> apart_m(candidates.size(), kEndless);
  while (chosen.size() < std::min(count, candidates.size())) {
    chosen.push_back(candidates[std::ranges::max_element(apart_m) - apart_m.begin()]);
    for (std::size_t i = 0; i < candidates.size(); ++i)
      apart_m[i] = std::min(apart_m[i], distance(candidates[i], chosen.back()));
  }
  for (int round = 0; round < kSettlingRounds; ++round) {
    std::vector<std::vector<Vec3>> shares(chosen.size());
    for (const Vec3 at : candidates) shares[nearest_of(chosen, at)].push_back(at);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      if (shares[i].empty()) continue;
      Vec3 sum;
      for (const Vec3 at : shares[i]) sum = sum + at;
      chosen[i] = shares[i][nearest_of(shares[i], sum * (1.0F / static_cast<float>(shares[i].size())))];
    }
  }
  std::ranges::sort(chosen, {}, [](Vec3 at) { return std::tuple(at.z, at.x, at.y); });
  return chosen;
}

std::vector<Vec3> sample(const Island& island, Navigator& navigator, Ref<Map> map, std::size_t count) {
  const double step_m =
      round_step_m(std::sqrt(island.piece.area_m2 / (kCandidatesPerPoint * static_cast<double>(count))));
  const std::vector<Vec3> all = lattice_on(island, navigator.mesh(map), step_m);
  std::vector<Vec3> roomy = all;
  std::erase_if(roomy, [&](Vec3 at) { return !has_elbow_room(navigator, {map, at}); });
  return spread_among(roomy.size() >= all.size() / 10 && roomy.size() >= count ? roomy : all, count);
}

}  // namespace

std::vector<GroundPiece> survey_ground(const Pack& pack, Ref<Map> map, const SurveyOptions& options) {
  const Atlas atlas(pack);
  Navigator navigator(atlas);
  std::vector<GroundPiece> pieces;
  for (Island& island : islands_of(navigator, map, options)) {
    if (pieces.size() < options.sampled_pieces && options.points > 0)
      island.piece.points = sample(island, navigator, map, options.points);
    // The middle of a face can rise above its corners.
    stretch_over(island.piece, island.piece.points);
    pieces.push_back(std::move(island.piece));
  }
  return pieces;
}

}  // namespace burgh
