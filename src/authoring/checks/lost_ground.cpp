#include "authoring/checks/lost_ground.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/nav/mesh.hpp"
#include "runtime/plan/roster.hpp"

namespace burgh {
namespace {

constexpr double kFinestM = 0.25;
constexpr double kMostSamples = 1e6;

template <class T>
bool same(const Pack& old, const Pack& fresh, Range<T> one, Range<T> other) {
  return std::ranges::equal(std::as_bytes(old[one]), std::as_bytes(fresh[other]));
}

/// Where a row crosses a convex polygon, from west to east.
std::pair<double, double> cross_section(const std::vector<Vec3>& polygon, double z) {
  std::pair<double, double> ends{1e30, -1e30};
  Vec3 a = polygon.back();
  for (const Vec3 b : polygon) {
    if ((a.z <= z) != (b.z <= z)) {
      const double x = a.x + (b.x - a.x) * (z - a.z) / (b.z - a.z);
      ends = {std::min(ends.first, x), std::max(ends.second, x)};
    }
    a = b;
  }
  return ends;
}

void add_sample(LostGround& lost, Vec3 at, double area_m2) {
  if (lost.area_m2 == 0) lost.min = lost.max = at;
  lost.area_m2 += area_m2;
  lost.min = {std::min(lost.min.x, at.x), 0, std::min(lost.min.z, at.z)};
  lost.max = {std::max(lost.max.x, at.x), 0, std::max(lost.max.z, at.z)};
}

/// Whether a place or a link is on each island. A small one that has neither is a roof, or the like.
std::vector<bool> used_islands(const Pack& pack, Ref<Map> map) {
  const nav::Mesh mesh(pack, pack[map]);
  std::vector<bool> used(mesh.faces().size());
  const auto use = [&](Spot spot) {
    const std::optional<nav::Foothold> hold = spot.map == map ? mesh.locate(spot.at) : std::nullopt;
    if (hold && mesh.faces()[hold->face].island < used.size()) used[mesh.faces()[hold->face].island] = true;
  };
  for (const Place& place : pack.all<Place>()) use(place.spot);
  for (const Link& link : pack.all<Link>()) {
    use(link.from);
    use(link.to);
  }
  return used;
}

}  // namespace

LostGround find_lost_ground(const Pack& old, Navigator& old_navigator, Ref<Map> old_map, const Pack& fresh,
                            Navigator& fresh_navigator, Ref<Map> fresh_map) {
  const Map& was = old[old_map];
  const Map& now = fresh[fresh_map];
  LostGround lost;
  if (was.cell_m == now.cell_m && same(old, fresh, was.faces, now.faces) && same(old, fresh, was.edges, now.edges) &&
      same(old, fresh, was.floors, now.floors))
    return lost;

  const double step_m =
      std::max(kFinestM, std::sqrt(double{was.max.x - was.min.x} * (was.max.z - was.min.z) / kMostSamples));
  const auto first_after = [&](double metres) { return static_cast<std::int64_t>(std::ceil(metres / step_m - 0.5)); };
  const auto centre = [&](std::int64_t index) {
    return static_cast<float>((static_cast<double>(index) + 0.5) * step_m);
  };
  const std::vector<bool> used = used_islands(old, old_map);
  const std::vector<std::vector<Vec3>> polygons = old_navigator.floor_polygons(old_map);
  for (std::size_t i = 0; i < polygons.size(); ++i) {
    const Face& face = old[was.faces][i];
    if (face.outlying != 0 && !(face.island < used.size() && used[face.island])) continue;
    const auto [north, south] = std::ranges::minmax(polygons[i], {}, &Vec3::z);
    for (std::int64_t row = first_after(north.z); centre(row) < south.z; ++row) {
      const auto [west, east] = cross_section(polygons[i], centre(row));
      if (west > east) continue;
      for (std::int64_t column = first_after(west); centre(column) < east; ++column) {
        const std::optional<Spot> spot = old_navigator.ground({old_map, {centre(column), north.y, centre(row)}}, 0);
        if (spot && !is_on_ground(fresh_navigator, {fresh_map, spot->at})) add_sample(lost, spot->at, step_m * step_m);
      }
    }
  }
  return lost;
}

}  // namespace burgh
