#include "authoring/bake/openings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

namespace burgh {
namespace {

/// A point finds no wider opening than this.
constexpr float kWidestFoundM = 6;
constexpr float kLongestLineM = 200;
/// How far a point may be from its opening, and a line's end from its wall.
constexpr float kSlackM = 0.5F;
constexpr float kLaneM = 1.5F;
constexpr int kMostLanes = 8;
/// Cutting takes away up to this much ground on each side of a threshold.
constexpr float kCutCells = 2.25F;

/// Half a turn in sixteen parts, with the axes first.
constexpr std::array<Vec2, 16> kWays{{{1, 0},
                                      {0, 1},
                                      {1, 1},
                                      {1, -1},
                                      {5, 2},
                                      {2, 5},
                                      {5, -2},
                                      {2, -5},
                                      {5, 1},
                                      {1, 5},
                                      {5, -1},
                                      {1, -5},
                                      {3, 2},
                                      {2, 3},
                                      {3, -2},
                                      {2, -3}}};

Vec3 unit(Vec3 way) {
  const float length = flat_distance({}, way);
  return {way.x / length, 0, way.z / length};
}

Vec3 square_to(Vec3 way) {
  return {-way.z, 0, way.x};
}

bool is_axis(Vec3 way) {
  return way.x == 0 || way.z == 0;
}

tl::unexpected<std::string> fault(std::string text) {
  return tl::unexpected(std::move(text));
}

}  // namespace

std::optional<Vec3> OpeningFinder::ground(Vec3 near, bool has_height, float within_m) const {
  const std::optional<nav::Foothold> hold =
      mesh_.nearest(mesh_.in_cells(near), has_height ? std::optional(near.y) : std::nullopt, within_m / mesh_.cell_m());
  if (!hold) return std::nullopt;
  const Vec3 found = mesh_.in_metres(*hold);
  return within_m == 0 ? Vec3{near.x, found.y, near.z} : found;
}

Vec3 OpeningFinder::walk(Vec3 from, Vec3 way, float most_m) const {
  Vec3 here = from;
  const int paces = static_cast<int>(std::ceil(most_m / pace_m()));
  for (int i = 1; i <= paces; ++i) {
    const Vec3 ahead = from + way * std::min(most_m, static_cast<float>(i) * pace_m());
    const std::optional<Vec3> next = ground({ahead.x, here.y, ahead.z}, true);
    if (!next || std::abs(next->y - here.y) > walker_.step_m + 2 * pace_m()) break;
    here = *next;
  }
  return here;
}

OpeningFinder::Chord OpeningFinder::chord(Vec3 through, Vec3 way, float most_m) const {
  return {walk(through, way * -1, most_m), walk(through, way, most_m)};
}

/// Tells an opening from the corner of a room, which is narrower still on one side.
bool OpeningFinder::is_narrows(const Chord& across, Vec3 way) const {
  const std::optional<Vec3> middle = ground(lerp(across.from, across.to, 0.5F), true);
  const float step_m = 2 * kCutCells * pace_m() + walker_.radius_m / 2;
  return middle && std::ranges::all_of(std::array{-1.0F, 1.0F}, [&](float side) {
           const Vec3 beside = walk(*middle, square_to(way) * side, step_m);
           return flat_distance(*middle, beside) > step_m - pace_m() &&
                  chord(beside, way, across.width_m()).width_m() >= across.width_m() - 4 * pace_m();
         });
}

std::optional<Vec3> OpeningFinder::lane_end(Vec3 sill, Vec3 way) const {
  const float least_m = 2 * kCutCells * pace_m();
  float wanted_m = std::max(least_m, walker_.radius_m + 0.2F);
  if (map_.grid_m > 0 && is_axis(way)) {
    // The centre of the first tile that the cut leaves whole, so that a walk on the grid takes no odd step.
    const float along_m = dot(sill, way);
    wanted_m = (std::ceil((along_m + least_m) / map_.grid_m - 0.5F) + 0.5F) * map_.grid_m - along_m;
  }
  const Vec3 end = walk(sill, way, wanted_m);
  return flat_distance(sill, end) >= least_m - 1e-3F ? std::optional(end) : std::nullopt;
}

void OpeningFinder::add_lanes(const Chord& across, Vec3 way, std::vector<Lane>& lanes) const {
  const bool on_grid = map_.grid_m > 0 && is_axis(way);
  const float whole_m = across.width_m() + 2 * walker_.radius_m;
  const int count = std::clamp(static_cast<int>(whole_m / (on_grid ? map_.grid_m : kLaneM) + 0.25F), 1, kMostLanes);
  const float width_m = whole_m / static_cast<float>(count);
  for (int i = 0; i < count; ++i) {
    const float in_m = (static_cast<float>(i) + 0.5F) * width_m - walker_.radius_m;
    std::optional<Vec3> sill = walk(across.from, way, std::max(in_m, 0.0F));
    if (on_grid) {
      const float along_m = dot(*sill, way);
      const float centre_m = (std::floor(along_m / map_.grid_m) + 0.5F) * map_.grid_m;
      sill = ground(*sill + way * (centre_m - along_m), true).value_or(*sill);
    }
    const std::optional<Vec3> near = lane_end(*sill, square_to(way));
    const std::optional<Vec3> far = lane_end(*sill, square_to(way) * -1);
    if (near && far) lanes.push_back({*near, *far, width_m});
  }
}

tl::expected<Opening, std::string> OpeningFinder::open(const std::vector<Chord>& chords, Vec3 way) const {
  const Vec3 overlap = way * (3 * pace_m());
  Opening opening{{chords.front().from - overlap, chords.back().to + overlap, true}};
  for (const Chord& across : chords) add_lanes(across, way, opening.lanes);
  if (opening.lanes.empty()) return fault("has no room to stand on one of its sides");
  return opening;
}

tl::expected<Opening, std::string> OpeningFinder::at(Vec3 point, bool has_height) const {
  const std::optional<Vec3> start = ground(point, has_height, kSlackM + walker_.radius_m);
  if (!start) return fault(fmt::format("at [{:g}, {:g}] is not on ground that anyone can walk", point.x, point.z));
  float least_m = kWidestFoundM;
  std::optional<std::pair<Chord, Vec3>> best;
  for (const float aside_m : {0.0F, kSlackM / 2, -kSlackM / 2, kSlackM, -kSlackM}) {
    for (const Vec2 each : kWays) {
      const Vec3 way = unit({each.x, 0, each.z});
      const std::optional<Vec3> through = ground(*start + square_to(way) * aside_m, true, walker_.radius_m);
      if (!through) continue;
      const Chord across = chord(*through, way, least_m + pace_m());
      // Widths are only good to a cell, and within that the plainer answer wins.
      const float score_m = across.width_m() + std::abs(aside_m) / 2 + (is_axis(way) ? 0 : 4 * pace_m());
      if (score_m >= least_m || !is_narrows(across, way)) continue;
      least_m = score_m;
      best = {across, way};
    }
  }
  if (best) return open({best->first}, best->second);
  return fault(
      fmt::format("cuts nothing: [{:g}, {:g}] is in no opening of up to {:g} m between walls; move it, or "
                  "draw a `line` from wall to wall",
                  point.x, point.z, kWidestFoundM));
}

tl::expected<Opening, std::string> OpeningFinder::along(const Threshold& line) const {
  const float length_m = flat_distance(line.left, line.right);
  if (!(length_m > 0 && length_m <= kLongestLineM))
    return fault(fmt::format("needs a line between two different points, up to {:g} m apart", kLongestLineM));
  const Vec3 way = unit(line.right - line.left);
  std::vector<Chord> chords;
  for (float along_m = 0; along_m <= length_m;) {
    const std::optional<Vec3> start = ground(lerp(line.left, line.right, along_m / length_m), line.has_height);
    if (start && (!line.has_height || std::abs(start->y - line.left.y) < walker_.height_m)) {
      const float beyond_m = kSlackM + 2 * pace_m();
      chords.push_back({walk(*start, way * -1, beyond_m), walk(*start, way, length_m - along_m + beyond_m)});
      along_m = std::max(along_m, dot(chords.back().to - line.left, way));
    }
    along_m += pace_m();
  }
  if (chords.empty()) return fault("cuts nothing: its line crosses no walkable ground");
  const bool left_short = dot(line.left - chords.front().from, way) > kSlackM;
  if (left_short || dot(chords.back().to - line.right, way) > kSlackM) {
    const Vec3 end = left_short ? line.left : line.right;
    return fault(fmt::format("cuts nothing: people would step round its end at [{:g}, {:g}]; draw it from wall to wall",
                             end.x, end.z));
  }
  return open(chords, way);
}

}  // namespace burgh
