#include "authoring/bake/stitch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "runtime/nav/mesh.hpp"

namespace burgh::bake {
namespace {

constexpr std::uint32_t kUnjoined = Edge::kNone;
constexpr std::size_t kMostSides = 24;

/// A patch's side that lies on the edge of a tile.
struct Hem {
  double low = 0;
  double high = 0;
  std::uint32_t patch = 0;
  std::uint32_t side = 0;
};

/// The hems on one line, running up it and down it.
using Seam = std::array<std::vector<Hem>, 2>;
/// Whether a line runs along z, and its other coordinate.
using Line = std::pair<bool, double>;

/// A stretch of a hem with a patch across it.
struct Join {
  std::uint32_t side = 0;
  Point from;
  Point to;
  std::uint32_t across = kUnjoined;
};

float height_of(const Survey& survey, const Patch& patch, Point at) {
  if (patch.triangles.empty()) return patch.low_m;
  std::vector<Floor> floors;
  std::vector<FloorUse> uses;
  for (const std::uint32_t triangle : patch.triangles) {
    uses.push_back({static_cast<std::uint32_t>(floors.size())});
    floors.push_back(survey.triangle(triangle));
  }
  const Face face{.floor_count = static_cast<std::uint32_t>(uses.size()), .low_m = patch.low_m};
  return nav::height_on(face, uses, floors, at * survey.cell_m);
}

std::map<Line, Seam> find_seams(const std::vector<Patch>& patches) {
  std::map<Line, Seam> seams;
  for (std::uint32_t patch = 0; patch < patches.size(); ++patch) {
    for (std::uint32_t side = 0; side < patches[patch].sides.size(); ++side) {
      const Point a = patches[patch].sides[side].at;
      const Point b = patches[patch].end_of(side);
      const bool along_z = a.x == b.x;
      const double line = along_z ? a.x : a.z;
      if (patches[patch].sides[side].across != kUnjoined || along_z == (a.z == b.z)) continue;
      if (std::fmod(line, kTileCells) != 0) continue;
      const double from = along_z ? a.z : a.x;
      const double to = along_z ? b.z : b.x;
      seams[{along_z, line}][from < to ? 0 : 1].push_back({std::min(from, to), std::max(from, to), patch, side});
    }
  }
  return seams;
}

void split_sides(Patch& patch, std::vector<Join>& joins) {
  std::ranges::sort(joins, {}, [&](const Join& join) {
    return std::tuple(join.side, span(patch.sides[join.side].at, join.from), join.across);
  });
  std::vector<Side> sides;
  auto join = joins.begin();
  for (std::uint32_t side = 0; side < patch.sides.size(); ++side) {
    const Point start = patch.sides[side].at;
    Point at = start;
    for (; join != joins.end() && join->side == side; ++join) {
      if (span(start, join->from) < span(start, at)) continue;
      if (join->from != at) sides.push_back({at});
      sides.push_back({join->from, join->across});
      at = join->to;
    }
    if (at != patch.end_of(side)) sides.push_back({at, patch.sides[side].across});
  }
  patch.sides = std::move(sides);
}

/// Drops the corners in the middle of a straight side.
void drop_needless_corners(std::vector<Side>& sides) {
  for (std::size_t i = 0; i < sides.size() && sides.size() > 3;) {
    const Side& before = sides[(i + sides.size() - 1) % sides.size()];
    const Point in = sides[i].at - before.at;
    const Point out = sides[(i + 1) % sides.size()].at - sides[i].at;
    if (before.across == sides[i].across && cross(in, out) == 0 && dot(in, out) > 0) {
      sides.erase(sides.begin() + static_cast<std::ptrdiff_t>(i));
    } else {
      ++i;
    }
  }
}

/// Adds a patch's sides but for the one that it shares with `other`, starting after that. False if there is not
/// exactly one.
bool add_other_sides(const Patch& patch, std::uint32_t other, std::vector<Side>& sides) {
  if (std::ranges::count(patch.sides, other, &Side::across) != 1) return false;
  const auto shared = std::ranges::find(patch.sides, other, &Side::across);
  sides.insert(sides.end(), shared + 1, patch.sides.end());
  sides.insert(sides.end(), patch.sides.begin(), shared);
  return true;
}

bool is_convex(const Patch& patch) {
  for (std::size_t i = 0; i < patch.sides.size(); ++i) {
    const Point in = patch.end_of(i) - patch.sides[i].at;
    const Point out = patch.end_of(i + 1) - patch.end_of(i);
    if (cross(in, out) < 0 || (cross(in, out) == 0 && dot(in, out) <= 0)) return false;
  }
  return true;
}

bool try_merge(std::vector<Patch>& patches, std::uint32_t kept, std::uint32_t gone) {
  const Patch& a = patches[kept];
  const Patch& b = patches[gone];
  if (!a.triangles.empty() || !b.triangles.empty() || a.cost != b.cost || a.low_m != b.low_m) return false;
  Patch merged{.cost = a.cost, .low_m = a.low_m};
  if (!add_other_sides(a, gone, merged.sides) || !add_other_sides(b, kept, merged.sides)) return false;
  drop_needless_corners(merged.sides);
  if (merged.sides.size() > kMostSides || !is_convex(merged)) return false;
  for (const Side& side : merged.sides) {
    if (side.across == kUnjoined) continue;
    for (Side& back : patches[side.across].sides) back.across = back.across == gone ? kept : back.across;
    drop_needless_corners(patches[side.across].sides);
  }
  patches[kept] = std::move(merged);
  patches[gone].sides.clear();
  return true;
}

}  // namespace

void add_plain_tiles(const Survey& survey, std::vector<Patch>& patches) {
  const auto columns = static_cast<std::size_t>(survey.columns);
  std::vector<bool> taken(survey.tiles.size());
  for (std::size_t first = 0; first < taken.size(); ++first) {
    const Tile& model = survey.tiles[first];
    const auto matches = [&](std::size_t start, std::size_t count) {
      for (std::size_t i = start; i < start + count; ++i) {
        if (i >= taken.size() || taken[i]) return false;
        const Tile& tile = survey.tiles[i];
        if (tile.kind != Tile::Kind::kPlain || tile.height_m != model.height_m || tile.cost != model.cost) return false;
      }
      return true;
    };
    if (!matches(first, 1)) continue;
    std::size_t width = 1;
    while ((first + width) % columns != 0 && matches(first + width, 1)) ++width;
    std::size_t depth = 0;
    for (; matches(first + depth * columns, width); ++depth) {
      std::fill_n(taken.begin() + static_cast<std::ptrdiff_t>(first + depth * columns), width, true);
    }
    const Point low = survey.origin(first);
    const Point high = low + Point{static_cast<double>(width), static_cast<double>(depth)} * kTileCells;
    patches.push_back(rectangle({low, high}, model.cost, model.height_m));
  }
}

void join_tiles(const Survey& survey, std::vector<Patch>& patches) {
  // Erosion has parted floors that are more than a step apart, so this only has to tell one storey from another.
  const float most_apart_m = std::max(survey.walker.step_m + 0.05F, survey.walker.height_m / 2);
  std::vector<std::vector<Join>> joins(patches.size());
  for (auto& entry : find_seams(patches)) {
    const Line line = entry.first;
    auto& [ups, downs] = entry.second;
    const auto on_line = [&](double at) { return line.first ? Point{line.second, at} : Point{at, line.second}; };
    // A line can run across the whole map, so each hem is tried only against those that are level with it.
    std::ranges::sort(ups, {}, &Hem::low);
    std::ranges::sort(downs, {}, &Hem::low);
    std::vector<Hem> near;
    auto next = downs.begin();
    for (const Hem& up : ups) {
      for (; next != downs.end() && next->low < up.high; ++next) near.push_back(*next);
      std::erase_if(near, [&](const Hem& down) { return down.high <= up.low; });
      for (const Hem& down : near) {
        const double low = std::max(up.low, down.low);
        const double high = std::min(up.high, down.high);
        if (low >= high) continue;
        const Point middle = on_line((low + high) / 2);
        const float apart_m =
            height_of(survey, patches[up.patch], middle) - height_of(survey, patches[down.patch], middle);
        if (std::abs(apart_m) > most_apart_m) continue;
        joins[up.patch].push_back({up.side, on_line(low), on_line(high), down.patch});
        joins[down.patch].push_back({down.side, on_line(high), on_line(low), up.patch});
      }
    }
  }
  for (std::size_t i = 0; i < patches.size(); ++i) {
    split_sides(patches[i], joins[i]);
    drop_needless_corners(patches[i].sides);
  }
}

void merge_patches(std::vector<Patch>& patches) {
  for (bool merged = true; merged;) {
    // The longest sides go first, as merging across them leaves the stoutest patches.
    std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> pairs;
    for (std::uint32_t number = 0; number < patches.size(); ++number) {
      const Patch& patch = patches[number];
      for (std::size_t i = 0; i < patch.sides.size() && patch.triangles.empty(); ++i) {
        const Side& side = patch.sides[i];
        if (side.across < number) pairs.emplace_back(-span(side.at, patch.end_of(i)), side.across, number);
      }
    }
    std::ranges::sort(pairs);
    merged = false;
    for (const auto& [length, kept, gone] : pairs) merged = try_merge(patches, kept, gone) || merged;
  }
}

}  // namespace burgh::bake
