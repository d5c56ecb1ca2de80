#include "runtime/nav/pathfinder.hpp"

#include <algorithm>

namespace burgh::nav {
namespace {

/// How far apart uneven ground is sampled, and how closely the edge of a step is found.
constexpr double kSampleM = 0.2;
constexpr double kRiserM = 0.01;
/// How far a segment may be from a sample's height, and how much two samples may differ with no step between them.
constexpr float kSagM = 0.1F;
constexpr float kRiseM = 0.12F;

/// A sample of one face, with others before it where the ground rises or falls sharply since `from`.
void add_samples(const Mesh& mesh, std::uint32_t face, Point from, Point to, std::vector<Vec3>& profile) {
  const Vec3 end = mesh.in_metres({to, face});
  if (std::abs(end.y - profile.back().y) > kRiseM && span(from, to) * mesh.cell_m() > kRiserM) {
    const Point middle = (from + to) * 0.5;
    add_samples(mesh, face, from, middle, profile);
    add_samples(mesh, face, middle, to, profile);
  } else {
    profile.push_back(end);
  }
}

/// Gives each segment's ends the very same x or z, where rounding left them a hair apart.
void square_up(std::span<PathPoint> points) {
  constexpr float kHairM = 1e-3F;
  const auto align = [](Vec3& at, Vec3 with) {
    if (std::abs(at.x - with.x) < kHairM) at.x = with.x;
    if (std::abs(at.z - with.z) < kHairM) at.z = with.z;
  };
  for (std::size_t i = 1; i + 1 < points.size(); ++i) align(points[i].spot.at, points[i - 1].spot.at);
  for (std::size_t i = points.size() - 1; i > 1; --i) align(points[i - 1].spot.at, points[i].spot.at);
}

}  // namespace

double Pathfinder::find_trail(const Terrain& terrain, Foothold from, Foothold to) {
  const Mesh& mesh = terrain.mesh;
  if (mesh.faces()[from.face].island != mesh.faces()[to.face].island) return kFar;
  if (terrain.grid) return grid_.find(mesh, *terrain.grid, from, to, trail_);
  trail_.clear();
  const double straight = mesh.trace(from, to, &trail_);
  if (mesh.is_priced() ? straight <= mesh.straight_enough(from, to) : straight < kFar) {
    trail_.push_back({to.at, to.face, true});
    return straight;
  }
  if (mesh.is_priced() || !taut_.find(mesh, from, to, trail_)) return priced_.find(mesh, taut_, from, to, trail_);
  trail_.push_back({to.at, to.face, true});
  double length = 0;
  for (std::size_t i = 1; i < trail_.size(); ++i) length += span(trail_[i - 1].at, trail_[i].at);
  return length * mesh.least_cost();
}

void Pathfinder::sample(const Mesh& mesh, std::uint32_t face, Point from, Point to) {
  const double length_m = span(from, to) * mesh.cell_m();
  if (length_m < kRiserM) return;
  profile_.push_back(mesh.in_metres({from + (to - from) * (kRiserM / 2 / length_m), face}));
  const int count = mesh.faces()[face].floor_count == 0 ? 1 : 1 + static_cast<int>(length_m / kSampleM);
  const Point step = (to - from) * ((1 - kRiserM / 2 / length_m) / count);
  for (int i = 0; i < count; ++i) add_samples(mesh, face, from + step * i, from + step * (i + 1), profile_);
}

/// Adds the samples between two that the straight line between them would miss by too much.
void Pathfinder::add_heights(Ref<Map> map, std::size_t first, std::size_t last, Path& path) const {
  const Vec3 from = profile_[first];
  const Vec3 to = profile_[last];
  const float length_m = flat_distance(from, to);
  if (length_m == 0) return;
  std::size_t worst = first;
  float most_m = kSagM;
  for (std::size_t i = first + 1; i < last; ++i) {
    const float off_m = std::abs(lerp(from, to, flat_distance(from, profile_[i]) / length_m).y - profile_[i].y);
    if (off_m <= most_m) continue;
    most_m = off_m;
    worst = i;
  }
  if (worst == first) return;
  add_heights(map, first, worst, path);
  path.push_back({{map, profile_[worst]}});
  add_heights(map, worst, last, path);
}

double Pathfinder::walk(const Terrain& terrain, const Stand& from, const Stand& to, Path& path) {
  if (from.spot == to.spot) return 0;
  const double cost = find_trail(terrain, from.hold, to.hold);
  if (cost == kFar) return kFar;
  const Mesh& mesh = terrain.mesh;
  const std::size_t start = path.size() - 1;
  Point bend = trail_[0].at;
  profile_.assign(1, from.spot.at);
  for (std::size_t i = 1; i < trail_.size(); ++i) {
    const Stride& stride = trail_[i];
    if (!mesh.is_level()) sample(mesh, trail_[i - 1].face, trail_[i - 1].at, stride.at);
    const bool last = i + 1 == trail_.size();
    if (!last && !terrain.grid && stride.bends) {
      std::size_t next = i + 1;
      while (!trail_[next].bends) ++next;
      // Corners in a row are passed without turning.
      if (span(nearest_on(bend, trail_[next].at, stride.at), stride.at) < 2e-3) continue;
    }
    if (!stride.bends) continue;
    bend = stride.at;
    profile_.push_back(last ? to.spot.at : mesh.in_metres({stride.at, stride.face}));
    if (!mesh.is_level()) add_heights(from.spot.map, 0, profile_.size() - 1, path);
    path.push_back({{from.spot.map, profile_.back()}});
    profile_.assign(1, path.back().spot.at);
  }
  if (terrain.grid) square_up(std::span(path).subspan(start));
  return cost * mesh.cell_m();
}

}  // namespace burgh::nav
