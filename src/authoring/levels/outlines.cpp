#include "authoring/levels/outlines.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "authoring/levels/level_file.hpp"

namespace burgh::levels {
namespace {

double turn(Vec2 a, Vec2 b, Vec2 c) {
  return (double{b.x} - a.x) * (double{c.z} - a.z) - (double{b.z} - a.z) * (double{c.x} - a.x);
}

bool is_convex(std::span<const Vec2> outline) {
  const std::size_t count = outline.size();
  bool left = false;
  bool right = false;
  // A star turns one way too, but it doubles back more often.
  int reversals = 0;
  float heading = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 a = outline[i];
    const Vec2 b = outline[(i + 1) % count];
    if (a == b) return false;
    const double bend = turn(a, b, outline[(i + 2) % count]);
    left |= bend > 0;
    right |= bend < 0;
    if ((b.x - a.x) * heading < 0) ++reversals;
    if (b.x != a.x) heading = b.x - a.x;
  }
  return !(left && right) && reversals <= 2;
}

bool is_ear(std::span<const Vec2> outline, std::span<const std::size_t> left, Vec2 a, Vec2 b, Vec2 c, double sign) {
  const double bend = turn(a, b, c) * sign;
  if (bend <= 0) return bend == 0;
  return std::ranges::none_of(left, [&](std::size_t corner) {
    const Vec2 p = outline[corner];
    return p != a && p != b && p != c && turn(a, b, p) * sign >= 0 && turn(b, c, p) * sign >= 0 &&
           turn(c, a, p) * sign >= 0;
  });
}

}  // namespace

Outline rectangle(Vec2 least, Vec2 most) {
  return {least, {least.x, most.z}, most, {most.x, least.z}};
}

bool crosses_itself(std::span<const Vec2> outline) {
  for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
    for (std::size_t j = i + 2; j < outline.size(); ++j) {
      const auto [a, b, c, d] = std::tuple(outline[i], outline[i + 1], outline[j], outline[(j + 1) % outline.size()]);
      if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
    }
  }
  return false;
}

double signed_area(std::span<const Vec2> outline) {
  double area = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) area += turn(outline[0], outline[i - 1], outline[i]);
  return area;
}

std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vec2> outline, const Location& where) {
  std::vector<std::size_t> left(outline.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<std::array<std::size_t, 3>> triangles;
  if (!is_convex(outline)) {
    limit(outline.size(), kMostConcaveCorners, "corners in a polygon that is not convex", where);
    const double sign = signed_area(outline) < 0 ? -1 : 1;
    for (std::size_t at = 0, misses = 0; left.size() > 3 && misses < left.size(); at = (at + 1) % left.size()) {
      const std::size_t tip = (at + 1) % left.size();
      const std::array ear{left[at], left[tip], left[(at + 2) % left.size()]};
      ++misses;
      if (!is_ear(outline, left, outline[ear[0]], outline[ear[1]], outline[ear[2]], sign)) continue;
      triangles.push_back(ear);
      left.erase(left.begin() + tip);
      misses = 0;
    }
  }
  for (std::size_t i = 2; i < left.size(); ++i) triangles.push_back({left[0], left[i - 1], left[i]});
  return triangles;
}

std::vector<Outline> convex_pieces(Outline outline, const Location& where) {
  outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
  if (outline.size() > 1 && outline.front() == outline.back()) outline.pop_back();
  if (is_convex(outline)) return signed_area(outline) == 0 ? std::vector<Outline>() : std::vector<Outline>{outline};
  const auto triangles = triangulate(outline, where);
  if (crosses_itself(outline)) refuse(kBadShape, where, "this polygon crosses itself; draw it as two");
  std::vector<Outline> pieces;
  for (const auto [a, b, c] : triangles) {
    if (turn(outline[a], outline[b], outline[c]) != 0) pieces.push_back({outline[a], outline[b], outline[c]});
  }
  return pieces;
}

void CellSet::add(int column, int row) {
  if (!runs_.empty() && runs_.back().row == row && runs_.back().to == column) {
    ++runs_.back().to;
  } else {
    limit(runs_.size() + 1, kMostCellRuns, "separate runs of tiles", where_);
    runs_.push_back({row, column, column + 1});
  }
}

std::vector<Outline> CellSet::rectangles(Vec2 origin, float side_m) {
  std::ranges::sort(runs_, {}, [](const Run& run) { return std::tuple(run.row, run.from, run.to); });
  std::vector<Run> joined;
  for (const Run& run : runs_) {
    if (!joined.empty() && joined.back().row == run.row && joined.back().to >= run.from) {
      joined.back().to = std::max(joined.back().to, run.to);
    } else {
      joined.push_back(run);
    }
  }
  std::ranges::sort(joined, {}, [](const Run& run) { return std::tuple(run.from, run.to, run.row); });
  std::vector<Outline> outlines;
  for (std::size_t i = 0; i < joined.size();) {
    Run block = joined[i];
    for (++i; i < joined.size() && joined[i].from == block.from && joined[i].to == block.to &&
              joined[i].row == block.row + block.rows;
         ++i) {
      ++block.rows;
    }
    limit(outlines.size() + 1, kMostAreas, "separate blocks of tiles", where_);
    outlines.push_back(rectangle({origin.x + block.from * side_m, origin.z + block.row * side_m},
                                 {origin.x + block.to * side_m, origin.z + (block.row + block.rows) * side_m}));
  }
  return outlines;
}

}  // namespace burgh::levels
