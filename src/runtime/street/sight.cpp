#include "runtime/street/sight.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "runtime/nav/mesh.hpp"

namespace burgh::street {
namespace {

constexpr float kEyeShare = 0.85F;
constexpr float kLeastCellM = 8;
constexpr float kMostCellsASide = 512;
constexpr float kFloorStepM = 0.3F;

Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

bool meets_wall(const Wall& wall, Vec3 from, Vec3 to) {
  const Vec3 normal = cross(wall.b - wall.a, wall.c - wall.a);
  if (dot(normal, from - wall.a) * dot(normal, to - wall.a) >= 0) return false;
  const auto side = [&](Vec3 a, Vec3 b) { return dot(to - from, cross(a - from, b - from)); };
  const auto [least, most] = std::minmax({side(wall.a, wall.b), side(wall.b, wall.c), side(wall.c, wall.a)});
  return least >= 0 || most <= 0;
}

/// The share of the line at which it crosses from `a` to `b`, seen from above.
std::optional<float> crossing(Vec3 from, Vec3 to, Vec3 a, Vec3 b) {
  const float turn = cross(to - from, b - a).y;
  if (turn == 0) return std::nullopt;
  const float share = cross(a - from, b - a).y / turn;
  const float along = cross(a - from, to - from).y / turn;
  return share >= 0 && share <= 1 && along >= 0 && along <= 1 ? std::optional(share) : std::nullopt;
}

bool is_inside(std::span<const Corner> corners, Vec3 point) {
  bool inside = false;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const Vec3 a = corners[at].at;
    const Vec3 b = corners[(at + 1) % corners.size()].at;
    if ((a.z > point.z) != (b.z > point.z) && point.x < a.x + (b.x - a.x) * (point.z - a.z) / (b.z - a.z))
      inside = !inside;
  }
  return inside;
}

/// The line may pass through a side, or between two crossings through the top or the bottom. The outline may be
/// concave.
bool meets_solid(std::span<const Corner> corners, float height_m, Vec3 from, Vec3 to) {
  const auto is_at_its_height = [&](float first, float last) {
    const auto [low_m, high_m] = std::minmax({lerp(from, to, first).y, lerp(from, to, last).y});
    return high_m >= corners.front().at.y && low_m < corners.front().at.y + height_m;
  };
  if (!is_at_its_height(0, 1)) return false;
  std::vector<float> shares{0, 1};
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const std::optional<float> share = crossing(from, to, corners[at].at, corners[(at + 1) % corners.size()].at);
    if (!share) continue;
    if (is_at_its_height(*share, *share)) return true;
    shares.push_back(*share);
  }
  std::ranges::sort(shares);
  return std::ranges::adjacent_find(shares, [&](float first, float last) {
           return is_at_its_height(first, last) && is_inside(corners, lerp(from, to, (first + last) / 2));
         }) != shares.end();
}

/// The ends of its threshold.
std::pair<Vec3, Vec3> jambs_of(const Link& doorway) {
  const Vec3 way = doorway.to.at - doorway.from.at;
  const Vec3 half = Vec3{-way.z, 0, way.x} * (0.5F * doorway.width_m / std::max(flat_distance({}, way), 1e-3F));
  const Vec3 middle = lerp(doorway.from.at, doorway.to.at, 0.5F);
  return {middle - half, middle + half};
}

/// Calls back for each cell of the box round some points, within a map's bounds, until one gives true.
template <class Points, class Visit>
bool any_cell(const Map& map, float cell_m, const Points& points, Visit visit) {
  const auto cell = [&](float at_m, float least_m) {
    const float number = (at_m - least_m) / cell_m;
    return number > 0 ? static_cast<int>(std::min(number, kMostCellsASide)) : 0;
  };
  const auto [west, east] = std::ranges::minmax(points, {}, &Vec3::x);
  const auto [north, south] = std::ranges::minmax(points, {}, &Vec3::z);
  for (int row = cell(north.z, map.min.z); row <= cell(south.z, map.min.z); ++row) {
    for (int column = cell(west.x, map.min.x); column <= cell(east.x, map.min.x); ++column) {
      if (visit(std::pair(row, column))) return true;
    }
  }
  return false;
}

}  // namespace

const Sight::Grid& Sight::grid_of(Ref<Map> ref) {
  const auto [found, is_new] = grids_.try_emplace(ref);
  Grid& grid = found->second;
  if (!is_new) return grid;
  const Map& map = (*pack_)[ref];
  grid.cell_m = std::max(kLeastCellM, std::max(map.max.x - map.min.x, map.max.z - map.min.z) / kMostCellsASide);
  const auto file = [&](const std::vector<Vec3>& points, Screen screen) {
    any_cell(map, grid.cell_m, points, [&](std::pair<int, int> cell) {
      grid.cells[cell].push_back(screen);
      return false;
    });
  };
  for (const Wall& wall : pack_->all<Wall>()) {
    if (wall.map == ref) file({wall.a, wall.b, wall.c}, {.wall = &wall});
  }
  for (const Shape& shape : (*pack_)[map.shapes]) {
    std::vector<Vec3> points;
    for (const Corner& corner : (*pack_)[shape.outline]) points.push_back(corner.at);
    if (shape.kind == Shape::Kind::kSolid && !points.empty()) file(points, {.solid = &shape});
  }
  for (const Link& link : pack_->all<Link>()) {
    if ((link.flags & Link::kDoorway) == 0 || link.from.map != ref || link.open.empty()) continue;
    file({jambs_of(link).first, jambs_of(link).second}, {.doorway = &link});
  }
  return grid;
}

bool Sight::blocks(const Screen& screen, Vec3 from, Vec3 to, TimeMs time_ms) {
  if (screen.wall != nullptr) return meets_wall(*screen.wall, from, to);
  if (screen.solid != nullptr) return meets_solid((*pack_)[screen.solid->outline], screen.solid->height_m, from, to);
  // The lane is for the middle of a body, so the opening is wider.
  const Walker& walker = pack_->only<Walker>();
  Link door = *screen.doorway;
  door.width_m += 4 * walker.radius_m;
  const auto [left, right] = jambs_of(door);
  return meets_solid(std::array{Corner{left}, Corner{right}}, 1.5F * walker.height_m, from, to) &&
         !plan_->holds(door.open, time_ms);
}

bool Sight::meets_floor(Ref<Map> map, Vec3 from, Vec3 to) {
  const nav::Mesh& mesh = plan_->tools().navigator.mesh(map);
  if (mesh.is_level()) return false;
  const int steps = static_cast<int>(std::min(distance(from, to) / kFloorStepM, 1e3F)) + 1;
  for (int step = 1; step < steps; ++step) {
    const Vec3 at = lerp(from, to, static_cast<float>(step) / static_cast<float>(steps));
    const std::optional<nav::Foothold> floor = mesh.nearest(mesh.in_cells(at), at.y, 0);
    if (floor && std::abs(mesh.height(floor->face, floor->at) - at.y) < kFloorStepM * 0.6F) return true;
  }
  return false;
}

bool Sight::is_clear(Spot one, Spot other, TimeMs time_ms) {
  if (one.map != other.map) return false;
  const Vec3 eyes{0, kEyeShare * pack_->only<Walker>().height_m, 0};
  const std::array line{one.at + eyes, other.at + eyes};
  const Grid& grid = grid_of(one.map);
  const auto is_screened = [&](std::pair<int, int> cell) {
    const auto found = grid.cells.find(cell);
    const auto in_the_way = [&](const Screen& screen) { return blocks(screen, line[0], line[1], time_ms); };
    return found != grid.cells.end() && std::ranges::any_of(found->second, in_the_way);
  };
  return !any_cell((*pack_)[one.map], grid.cell_m, line, is_screened) && !meets_floor(one.map, line[0], line[1]);
}

}  // namespace burgh::street
