#include "authoring/bake/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "authoring/levels/limits.hpp"

namespace burgh::bake {
namespace {

using levels::kFarthestM;

/// A level with more tiles than this to rasterise gets cells twice as large.
constexpr std::size_t kMostFineTiles = 6'000;
/// Walkers may come this much nearer to a wall than their radius.
constexpr double kGiveM = 0.045;
constexpr double kThresholdCells = 1;
/// How much of the erosion is lost at a wall's corner, once the outline is straightened.
constexpr double kCornerCells = 0.85;

double clearance_m(const Walker& walker) {
  return std::max({walker.radius_m - kGiveM, walker.radius_m / 2.0, 0.01});
}

double usual_cell_m(const Level& level, const Walker& walker) {
  const double cell_m = std::clamp(std::round(walker.radius_m / 2.4 * 128) / 128, 1.0 / 32, 0.5);
  if (level.tile_m <= 0) return cell_m;
  // A whole number of cells to a tile, and if it can be had, enough to leave ground in a doorway one tile wide.
  const double fewest = std::ceil(level.tile_m / cell_m - 1e-3);
  for (int more = 0; more <= 2 * std::min(fewest, 16.0); ++more) {
    const double finer_m = level.tile_m / (fewest + more);
    if (fewest + more - 2 * std::ceil(clearance_m(walker) / finer_m) >= 2) return finer_m;
  }
  return fewest > 1 ? level.tile_m / fewest : level.tile_m * std::max(1.0, std::floor(cell_m / level.tile_m));
}

void add_mark(Survey& survey, Mark mark, Polygon points) {
  if (points.empty()) return;
  mark.outline = hull(std::move(points));
  mark.bounds = bounds_of(mark.outline);
  survey.marks.push_back(std::move(mark));
}

void list_marks(Survey& survey, const BakeSettings& settings) {
  for (const Area& area : survey.level->areas) {
    Polygon points;
    for (const Vec2 at : area.outline) points.push_back(survey.in_cells({at.x, 0, at.z}));
    const double margin = area.kind == Ground::kCost ? 0 : clearance_m(survey.walker) / survey.cell_m;
    add_mark(survey, {area.kind, area.cost, {}, {}, area.bottom_m, area.top_m, margin}, std::move(points));
  }
  for (const Threshold& door : settings.thresholds) {
    const float bottom_m = door.has_height ? std::min(door.left.y, door.right.y) : -kAnyHeightM;
    const float top_m =
        door.has_height ? std::max(door.left.y, door.right.y) + survey.walker.height_m / 2 : kAnyHeightM;
    add_mark(survey, {Ground::kSolid, 1, {}, {}, bottom_m, top_m, kThresholdCells},
             {survey.in_cells(door.left), survey.in_cells(door.right)});
  }
}

/// The tiles that something bears on, counted from the survey's first.
struct TileBlock {
  int west;
  int east;
  int north;
  int south;

  [[nodiscard]] double size() const { return std::max(0.0, east - west + 1.0) * std::max(0.0, south - north + 1.0); }
};

TileBlock tiles_near(const Survey& survey, Bounds bounds) {
  const auto index = [](double cells, int first, int count) {
    return static_cast<int>(std::clamp(std::floor(cells / kTileCells) - first, -1.0, static_cast<double>(count)));
  };
  const double reach = 2.0 * survey.border;
  return {std::max(0, index(bounds.low.x - reach, survey.first_column, survey.columns)),
          std::min(survey.columns - 1, index(bounds.high.x + reach, survey.first_column, survey.columns)),
          std::max(0, index(bounds.low.z - reach, survey.first_row, survey.rows)),
          std::min(survey.rows - 1, index(bounds.high.z + reach, survey.first_row, survey.rows))};
}

template <class Visit>
void each_tile(Survey& survey, Bounds bounds, Visit&& visit) {
  const auto [west, east, north, south] = tiles_near(survey, bounds);
  for (int row = north; row <= south; ++row) {
    for (int column = west; column <= east; ++column) visit(static_cast<std::size_t>(row) * survey.columns + column);
  }
}

/// Whether so many large triangles and marks lie over each other that even sorting them into tiles would take long.
bool is_piled_too_deep(const Survey& survey) {
  double visits = 0;
  double cells = 0;
  const auto add = [&](std::span<const Point> outline) {
    const double tiles = tiles_near(survey, bounds_of(outline)).size();
    visits += tiles;
    cells += std::min(std::abs(area_of(outline)), tiles * kTileCells * kTileCells);
  };
  for (std::uint32_t i = 0; i < survey.level->triangles.size(); ++i) add(survey.outline(survey.triangle(i)));
  for (const Mark& mark : survey.marks) add(mark.outline);
  return visits > levels::kMostTileVisits || cells > levels::kMostCoveredCells;
}

std::size_t rough_tiles(const Survey& survey) {
  return std::ranges::count(survey.tiles, Tile::Kind::kRough, &Tile::kind);
}

std::array<Point, 4> window_of(const Survey& survey, std::size_t tile) {
  const Point low = survey.origin(tile) - Point{1, 1} * survey.border;
  const double side = kTileCells + 2 * survey.border;
  return {low, low + Point{side, 0}, low + Point{side, side}, low + Point{0, side}};
}

/// Whether one of a convex outline's sides has the whole window beyond it.
bool is_clear_of(std::span<const Point> outline, const std::array<Point, 4>& window, double margin) {
  const Bounds bounds = bounds_of(outline);
  if (bounds.low.x > window[2].x + margin || bounds.low.z > window[2].z + margin ||
      bounds.high.x < window[0].x - margin || bounds.high.z < window[0].z - margin) {
    return true;
  }
  const double turn = area_of(outline) < 0 ? -1 : 1;
  Point from = outline.back();
  for (const Point to : outline) {
    const double limit = -margin * span(from, to);
    if (std::ranges::all_of(window, [&](Point at) { return turn * cross(to - from, at - from) < limit; })) return true;
    from = to;
  }
  return false;
}

/// The rectangle that a tile's triangles cover once, if they are floors at one height and do.
std::optional<Bounds> level_extent(const Survey& survey, const Tile& tile, const std::array<Point, 4>& window) {
  const float height_m = survey.triangle(tile.triangles[0]).a.y;
  double covered = 0;
  Polygon corners;
  Polygon piece;
  for (const std::uint32_t number : tile.triangles) {
    const Floor floor = survey.triangle(number);
    if (floor.a.y != height_m || floor.b.y != height_m || floor.c.y != height_m || !is_floor(floor)) return {};
    const std::array<Point, 3> outline = survey.outline(floor);
    if (tile.triangles.size() == 1 && std::ranges::all_of(window, [&](Point at) { return holds(outline, at); })) {
      return Bounds{window[0], window[2]};
    }
    piece.assign(outline.begin(), outline.end());
    clip(piece, window);
    covered += area_of(piece);
    corners.insert(corners.end(), piece.begin(), piece.end());
  }
  if (corners.empty()) return {};
  const Bounds bounds = bounds_of(corners);
  const double whole = (bounds.high.x - bounds.low.x) * (bounds.high.z - bounds.low.z);
  const bool is_rectangle = std::abs(covered - whole) < 0.01 && whole - area_of(hull(corners)) < 0.01;
  return is_rectangle ? std::optional(bounds) : std::nullopt;
}

void classify(const Survey& survey, std::size_t number, Tile& tile) {
  if (std::ranges::none_of(tile.triangles, [&](std::uint32_t i) { return is_floor(survey.triangle(i)); })) return;
  const std::array<Point, 4> window = window_of(survey, number);
  const std::optional<Bounds> extent = level_extent(survey, tile, window);
  tile.kind = Tile::Kind::kRough;
  if (!extent) return;
  const double margin = clearance_m(survey.walker) / survey.cell_m;
  const Point low = survey.origin(number);
  const Point high = low + Point{kTileCells, kTileCells};
  tile.ground = {
      {std::max(low.x, std::ceil(extent->low.x + margin)), std::max(low.z, std::ceil(extent->low.z + margin))},
      {std::min(high.x, std::floor(extent->high.x - margin)), std::min(high.z, std::floor(extent->high.z - margin))}};
  tile.kind = tile.ground.low == low && tile.ground.high == high ? Tile::Kind::kPlain : Tile::Kind::kLevel;
  if (tile.ground.low.x >= tile.ground.high.x || tile.ground.low.z >= tile.ground.high.z) {
    tile.kind = Tile::Kind::kEmpty;
    return;
  }
  tile.height_m = survey.triangle(tile.triangles[0]).a.y;
  std::erase_if(tile.marks,
                [&](std::uint32_t i) { return !bears_on(survey.marks[i], survey.walker, tile.height_m, 1e-3F); });
  for (const std::uint32_t i : tile.marks) {
    const Mark& mark = survey.marks[i];
    if (!std::ranges::all_of(window, [&](Point at) { return holds(mark.outline, at); })) {
      tile.kind = Tile::Kind::kLevel;
    } else if (mark.kind == Ground::kCost) {
      tile.cost = mark.cost;
    } else {
      tile.kind = Tile::Kind::kEmpty;
      return;
    }
  }
}

Result<Survey> survey_at(const Level& level, const BakeSettings& settings, double cell_m) {
  Survey survey{.level = &level, .walker = settings.walker, .cell_m = cell_m};
  survey.erosion = static_cast<int>(std::ceil(clearance_m(settings.walker) / cell_m + kCornerCells));
  survey.border = survey.erosion + 2;
  Polygon corners;
  for (std::uint32_t i = 0; i < level.triangles.size(); ++i) {
    if (!is_floor(survey.triangle(i))) continue;
    for (const Point at : survey.outline(survey.triangle(i))) corners.push_back(at * (1.0 / kTileCells));
    const Bounds so_far = bounds_of(corners);
    corners = {so_far.low, so_far.high};
  }
  if (corners.empty()) {
    return fail(Fault::kArgument,
                "the level has no floor: no triangle faces up, with its corners anticlockwise from above");
  }
  const auto [low, high] = bounds_of(corners);
  survey.first_column = static_cast<int>(std::floor(low.x));
  survey.first_row = static_cast<int>(std::floor(low.z));
  survey.columns = std::max(1, static_cast<int>(std::ceil(high.x)) - survey.first_column);
  survey.rows = std::max(1, static_cast<int>(std::ceil(high.z)) - survey.first_row);
  const Point size_m = (high - low) * (kTileCells * cell_m);
  const auto too_large = [&](std::string_view how) {
    return fail(kPastLimit, fmt::format("the level is {:.0f} by {:.0f} m, {}; check its scale, or split it into maps",
                                        size_m.x, size_m.z, how));
  };
  if (static_cast<double>(survey.columns) * survey.rows > levels::kMostBakeTiles)
    return too_large("which is too large to bake");
  list_marks(survey, settings);
  if (is_piled_too_deep(survey)) return too_large("with too many large triangles or shapes over each other to bake");
  survey.tiles.resize(static_cast<std::size_t>(survey.columns) * survey.rows);
  for (std::uint32_t i = 0; i < level.triangles.size(); ++i) {
    const std::array<Point, 3> outline = survey.outline(survey.triangle(i));
    each_tile(survey, bounds_of(outline), [&](std::size_t tile) {
      if (!is_clear_of(outline, window_of(survey, tile), 1e-3)) survey.tiles[tile].triangles.push_back(i);
    });
  }
  for (std::uint32_t i = 0; i < survey.marks.size(); ++i) {
    const Mark& mark = survey.marks[i];
    each_tile(survey, mark.bounds, [&](std::size_t tile) {
      if (!is_clear_of(mark.outline, window_of(survey, tile), mark.margin)) survey.tiles[tile].marks.push_back(i);
    });
  }
  for (std::size_t i = 0; i < survey.tiles.size(); ++i) classify(survey, i, survey.tiles[i]);
  if (rough_tiles(survey) > levels::kMostRoughTiles) {
    const double tile_km = kTileCells * cell_m / 1000;
    return too_large(fmt::format("and has more uneven ground than the {:.1f} square km that can be baked",
                                 levels::kMostRoughTiles * tile_km * tile_km));
  }
  return survey;
}

bool is_near(Vec3 at) {
  return std::abs(at.x) <= kFarthestM && std::abs(at.y) <= kFarthestM && std::abs(at.z) <= kFarthestM;
}

tl::unexpected<Error> astray(std::string_view what, Vec3 at) {
  return fail(Fault::kArgument, fmt::format("{} is at ({}, {}, {}), which is not a point within {} m of the origin",
                                            what, at.x, at.y, at.z, kFarthestM));
}

Result<void> check_area(const Area& area) {
  for (const Vec2 at : area.outline) {
    if (!is_finite({at.x, 0, at.z})) return astray("a corner of a box or an area", {at.x, 0, at.z});
  }
  if (!(area.bottom_m <= area.top_m)) {
    return fail(Fault::kArgument,
                fmt::format("a box or an area has its top ({}) below its bottom ({})", area.top_m, area.bottom_m));
  }
  if (area.kind == Ground::kCost && !(area.cost > 0 && std::isfinite(area.cost))) {
    return fail(Fault::kArgument, fmt::format("an area has a cost of {}, which is not a positive number", area.cost));
  }
  return {};
}

}  // namespace

bool is_floor(const Floor& triangle) {
  constexpr double kSteepestSquared = 1.4203;
  const Vec3 u = triangle.b - triangle.a;
  const Vec3 v = triangle.c - triangle.a;
  const double east = cross(Point{u.y, u.z}, Point{v.y, v.z});
  const double up = cross(Point{u.z, u.x}, Point{v.z, v.x});
  const double south = cross(Point{u.x, u.y}, Point{v.x, v.y});
  return up > 0 && east * east + south * south <= kSteepestSquared * up * up;
}

bool bears_on(const Mark& mark, const Walker& walker, float ground_m, float slack_m) {
  if (mark.kind != Ground::kSolid) return mark.bottom_m - slack_m <= ground_m && ground_m <= mark.top_m + slack_m;
  // A box that ends at the ground holds it up; one that starts there stands in the way, however low.
  const bool is_under = mark.top_m <= ground_m + slack_m && mark.bottom_m < ground_m - 2 * slack_m;
  return !is_under && mark.bottom_m < ground_m + walker.height_m;
}

Result<void> check_level(const Level& level, const BakeSettings& settings) {
  const Walker& walker = settings.walker;
  if (!(walker.radius_m >= 0 && walker.radius_m <= 20 && walker.height_m > 0 && walker.height_m <= 100 &&
        walker.step_m >= 0 && walker.step_m <= 100)) {
    return fail(Fault::kArgument, fmt::format("no level can be baked for a walker with radius_m {}, height_m {} and "
                                              "step_m {}",
                                              walker.radius_m, walker.height_m, walker.step_m));
  }
  if (level.tile_m != 0 && !(level.tile_m >= 1e-3F && level.tile_m <= kFarthestM)) {
    return fail(Fault::kArgument, fmt::format("a tile cannot be {} m wide", level.tile_m));
  }
  if (level.triangles.empty()) return fail(Fault::kArgument, "the level has no triangles, so there is no ground");
  for (const auto& corners : level.triangles) {
    for (const std::uint32_t corner : corners) {
      if (corner >= level.vertices.size())
        return fail(Fault::kArgument, "a triangle names a vertex that the level lacks");
      if (!is_near(level.vertices[corner])) return astray("a vertex", level.vertices[corner]);
    }
  }
  for (const Area& area : level.areas) {
    if (Result<void> checked = check_area(area); !checked) return checked;
  }
  for (const Threshold& door : settings.thresholds) {
    for (const Vec3 jamb : {door.left, door.right}) {
      if (!is_near(jamb)) return astray("a doorway's jamb", jamb);
    }
  }
  return {};
}

Result<Survey> survey_level(const Level& level, const BakeSettings& settings) {
  const double cell_m = usual_cell_m(level, settings.walker);
  if (Result<Survey> fine = survey_at(level, settings, cell_m);
      level.tile_m > 0 || (fine && rough_tiles(*fine) <= kMostFineTiles)) {
    return fine;
  }
  // A little over twice, so that a single cell still keeps walkers far enough from boxes.
  return survey_at(level, settings, std::max(2 * cell_m, clearance_m(settings.walker) * 1.001));
}

}  // namespace burgh::bake
