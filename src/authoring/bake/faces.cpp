#include "authoring/bake/faces.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/nav/mesh.hpp"

namespace burgh::bake {
namespace {

using nav::corner;
using nav::kNone;
using nav::next_edge;

/// An island is main ground if it has this share of the largest one's area.
constexpr double kMainShare = 0.5;

void copy_patches(const Survey& survey, const std::vector<Patch>& patches, Baked& baked) {
  std::vector<std::uint32_t> face_numbers;
  face_numbers.reserve(patches.size());
  std::uint32_t count = 0;
  for (const Patch& patch : patches) face_numbers.push_back(patch.sides.size() < 3 ? kNone : count++);
  std::vector<std::uint32_t> floor_numbers(survey.level->triangles.size(), kNone);
  for (const Patch& patch : patches) {
    if (patch.sides.size() < 3) continue;
    const auto size = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
    baked.faces.push_back({size(baked.edges), size(patch.sides), size(baked.floor_uses), size(patch.triangles), kNone,
                           patch.cost, patch.low_m});
    for (const Side& side : patch.sides) {
      baked.edges.push_back({static_cast<std::int32_t>(side.at.x), static_cast<std::int32_t>(side.at.z),
                             side.across == kNone ? kNone : face_numbers[side.across]});
    }
    for (const std::uint32_t triangle : patch.triangles) {
      if (floor_numbers[triangle] == kNone) {
        floor_numbers[triangle] = size(baked.floors);
        baked.floors.push_back(survey.triangle(triangle));
      }
      baked.floor_uses.push_back({floor_numbers[triangle]});
    }
  }
}

/// Pairs each edge with the one that runs back along it. An edge without one becomes a wall.
void find_twins(Baked& baked) {
  std::vector<Edge>& edges = baked.edges;
  for (std::uint32_t number = 0; number < baked.faces.size(); ++number) {
    const Face& face = baked.faces[number];
    for (std::uint32_t i = face.first_edge; i < face.first_edge + face.edge_count; ++i) {
      if (edges[i].across == kNone || edges[i].twin != kNone) continue;
      const Face& other = baked.faces[edges[i].across];
      for (std::uint32_t k = other.first_edge; k < other.first_edge + other.edge_count; ++k) {
        if (edges[k].across != number || edges[k].twin != kNone) continue;
        if (corner(edges[k]) != corner(edges[next_edge(face, i)])) continue;
        if (corner(edges[i]) != corner(edges[next_edge(other, k)])) continue;
        edges[i].twin = k;
        edges[k].twin = i;
        break;
      }
      if (edges[i].twin == kNone) edges[i].across = kNone;
    }
  }
}

/// Numbers the corners where ground of one cost opens wider than a straight line.
void find_bends(Baked& baked) {
  std::vector<Edge>& edges = baked.edges;
  std::uint32_t count = 0;
  std::vector<std::uint32_t> fan;
  for (const Face& first : baked.faces) {
    const auto is_barrier = [&](std::uint32_t i) {
      return edges[i].across == kNone || baked.faces[edges[i].across].cost != first.cost;
    };
    for (std::uint32_t start = first.first_edge; start < first.first_edge + first.edge_count; ++start) {
      if (!is_barrier(start)) continue;
      const Point at = corner(edges[start]);
      const Point out = corner(edges[next_edge(first, start)]) - at;
      fan.assign(1, start);
      bool is_wide = false;
      for (const Face* face = &first;;) {
        const std::uint32_t before = (fan.back() == face->first_edge ? fan.back() + face->edge_count : fan.back()) - 1;
        is_wide = is_wide || cross(out, corner(edges[before]) - at) < 0;
        if (is_barrier(before)) {
          is_wide = is_wide || (fan.size() > 1 && dot(out, corner(edges[before]) - at) > 0 &&
                                cross(out, corner(edges[before]) - at) == 0);
          break;
        }
        fan.push_back(edges[before].twin);
        face = &baked.faces[edges[before].across];
      }
      if (!is_wide) continue;
      for (const std::uint32_t edge : fan) edges[edge].bend = count;
      ++count;
    }
  }
}

/// Numbers the islands, and returns their areas.
std::vector<double> find_islands(Baked& baked) {
  std::vector<double> areas;
  std::vector<Face*> open;
  Polygon outline;
  for (Face& seed : baked.faces) {
    if (seed.island != kNone) continue;
    seed.island = static_cast<std::uint32_t>(areas.size());
    areas.push_back(0);
    for (open.push_back(&seed); !open.empty();) {
      const Face& face = *open.back();
      open.pop_back();
      outline.clear();
      for (const Edge& edge : std::span(baked.edges).subspan(face.first_edge, face.edge_count)) {
        outline.push_back(corner(edge));
        if (edge.across == kNone || baked.faces[edge.across].island != kNone) continue;
        open.push_back(&baked.faces[edge.across]);
        open.back()->island = seed.island;
      }
      areas.back() += area_of(outline);
    }
  }
  return areas;
}

/// A corner where a wall begins.
struct WallCorner {
  std::pair<int, int> tile;
  Point at;
  const Face* face;
};

int tile_of(double cells) {
  return static_cast<int>(std::floor(cells / kTileCells));
}

/// In order of their tiles.
std::vector<WallCorner> list_wall_corners(const Baked& baked) {
  std::vector<WallCorner> corners;
  for (const Face& face : baked.faces) {
    for (const Edge& edge : std::span(baked.edges).subspan(face.first_edge, face.edge_count)) {
      const Point at = corner(edge);
      if (edge.across == kNone) corners.push_back({{tile_of(at.x), tile_of(at.z)}, at, &face});
    }
  }
  std::ranges::sort(corners, {}, &WallCorner::tile);
  return corners;
}

/// The islands on either side of a door.
std::vector<std::uint32_t> islands_at(const Survey& survey, const Baked& baked, std::span<const WallCorner> corners,
                                      const Threshold& door) {
  constexpr double kReachCells = 2.5;
  const std::array sill{survey.in_cells(door.left), survey.in_cells(door.right)};
  const auto [low, high] = bounds_of(sill);
  std::vector<std::pair<float, std::uint32_t>> near;
  for (int column = tile_of(low.x - kReachCells); column <= tile_of(high.x + kReachCells); ++column) {
    const auto from =
        std::ranges::lower_bound(corners, std::pair(column, tile_of(low.z - kReachCells)), {}, &WallCorner::tile);
    const auto to =
        std::ranges::upper_bound(corners, std::pair(column, tile_of(high.z + kReachCells)), {}, &WallCorner::tile);
    for (const auto& [tile, at, face] : std::span(from, to)) {
      if (span(nearest_on(sill[0], sill[1], at), at) > kReachCells) continue;
      const float height_m = nav::height_on(*face, baked.floor_uses, baked.floors, at * survey.cell_m);
      near.emplace_back(door.has_height ? std::abs(height_m - door.left.y) : height_m, face->island);
    }
  }
  std::ranges::sort(near);
  std::vector<std::uint32_t> islands;
  for (const auto& [rank, island] : near) {
    if (rank <= near[0].first + survey.walker.height_m / 2) islands.push_back(island);
  }
  return islands;
}

}  // namespace

Baked make_faces(const Survey& survey, const std::vector<Patch>& patches, std::span<const Threshold> thresholds) {
  Baked baked{.cell_m = static_cast<float>(survey.cell_m)};
  copy_patches(survey, patches, baked);
  if (baked.faces.empty()) return baked;
  find_twins(baked);
  find_bends(baked);
  std::vector<double> areas = find_islands(baked);
  const double largest = std::ranges::max(areas);
  const std::vector<WallCorner> corners = thresholds.empty() ? std::vector<WallCorner>() : list_wall_corners(baked);
  for (const Threshold& door : thresholds) {
    for (const std::uint32_t island : islands_at(survey, baked, corners, door)) areas[island] = largest;
  }
  for (Face& face : baked.faces) face.outlying = areas[face.island] < kMainShare * largest ? 1 : 0;
  return baked;
}

}  // namespace burgh::bake
