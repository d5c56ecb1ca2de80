#include "authoring/bake/tile_baker.hpp"

#include <Recast.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "authoring/bake/outlines.hpp"
#include "authoring/levels/limits.hpp"

namespace burgh::bake {
namespace {

constexpr int kMostCorners = 12;
/// Scraps of rough ground with fewer cells than this, such as the top of a post, are dropped.
constexpr int kLeastCells = 6;
/// The most that a floor rises along a metre.
constexpr double kSteepest = 1.2;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

float height_at(const Floor& floor, Point at_m) {
  const Point a{floor.a.x, floor.a.z};
  const Point to_b = Point{floor.b.x, floor.b.z} - a;
  const Point to_c = Point{floor.c.x, floor.c.z} - a;
  const double rise = (floor.b.y - floor.a.y) * cross(to_c, at_m - a) + (floor.c.y - floor.a.y) * cross(at_m - a, to_b);
  return static_cast<float>(floor.a.y + rise / cross(to_c, to_b));
}

/// Whether a mark's margin reaches into the cell that has this lowest corner.
bool reaches(const Mark& mark, Point low) {
  const Point middle = low + Point{0.5, 0.5};
  if (holds(mark.outline, middle)) return true;
  if (mark.margin == 0) return false;
  const double from_middle = gap(mark.outline, middle, middle);
  if (from_middle >= mark.margin + 0.71) return false;
  if (from_middle < mark.margin + 0.5) return true;
  const std::array cell{low, low + Point{1, 0}, low + Point{1, 1}, low + Point{0, 1}};
  for (std::size_t i = 0; i < mark.outline.size(); ++i) {
    if (gap(cell, mark.outline[i], mark.outline[(i + 1) % mark.outline.size()]) < mark.margin) return true;
  }
  return false;
}

/// Whether the polygons cover their regions exactly, and meet wherever a region is not bounded by a wall.
bool fills(const rcPolyMesh& mesh, std::span<const rcContour> regions) {
  const auto point = [](const auto* corner) {
    return Point{static_cast<double>(corner[0]), static_cast<double>(corner[2])};
  };
  double missing_area = 0;
  double stray_wall = 0;
  for (const rcContour& region : regions) {
    for (int i = 0; i < region.nverts; ++i) {
      const Point from = point(region.verts + 4 * i);
      const Point to = point(region.verts + 4 * ((i + 1) % region.nverts));
      const int across = region.verts[4 * i + 3] & RC_CONTOUR_REG_MASK;
      missing_area += cross(to, from) / 2;
      if (across == 0 || (across & RC_BORDER_REG) != 0) stray_wall -= span(from, to);
    }
  }
  Polygon outline;
  for (int number = 0; number < mesh.npolys; ++number) {
    const unsigned short* corners = mesh.polys + 2 * kMostCorners * number;
    outline.clear();
    for (int i = 0; i < kMostCorners && corners[i] != RC_MESH_NULL_IDX; ++i)
      outline.push_back(point(mesh.verts + 3 * corners[i]));
    missing_area -= std::abs(area_of(outline));
    for (std::size_t i = 0; i < outline.size(); ++i) {
      if (corners[kMostCorners + i] >= mesh.npolys) stray_wall += span(outline[i], outline[(i + 1) % outline.size()]);
    }
  }
  return missing_area == 0 && stray_wall < 1e-6;
}

/// Recast sees the tile with a cell as its unit across and a layer as its unit up, and its border's corner at zero.
class TileBaker {
 public:
  TileBaker(const Survey& survey, std::size_t number)
      : survey_(survey),
        tile_(survey.tiles[number]),
        origin_(survey.origin(number)),
        corner_(origin_ - Point{1, 1} * survey.border),
        side_(kTileCells + 2 * survey.border) {}

  Result<std::vector<Patch>> bake() {
    choose_layers();
    if (!is_level() && layer_m_ > survey_.walker.height_m / 2) return failure("its floors span too great a height");
    if (!field_ || !rasterise()) return failure("there is not enough memory for it");
    if (has_too_many_storeys_)
      return failure(fmt::format("it has more than {} floors above each other", levels::kMostStoreys));
    for (const std::uint32_t mark : tile_.marks) {
      if (!apply(survey_.marks[mark])) return failure("it has more than 62 different costs");
    }
    if (!find_regions()) return failure("it is too intricate");
    adopt_lone_cells();
    // Straightening can fold a thin region over itself. It is then tried again with less, and at last with none.
    std::optional<std::vector<Patch>> straightest;
    const double wall_cells = is_level() ? 1.45 : 1.1;
    for (const auto& [walls, borders] :
         {std::pair(wall_cells, 1.0), {wall_cells, 0.75}, {wall_cells, 0.0}, {0.0, 0.0}}) {
      const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
      const Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
      if (!contours || !mesh || !rcBuildContours(&context_, *field_, 0, 0, *contours, 0)) break;
      if (contours->nconts == 0) return {};
      const std::span regions(contours->conts, contours->nconts);
      for (rcContour& contour : regions) straighten(contour, origin_, blockers_, walls, borders);
      if (!rcBuildPolyMesh(&context_, *contours, kMostCorners, *mesh)) break;
      if (fills(*mesh, regions)) return patches(*mesh);
      if (!straightest) straightest = patches(*mesh);
    }
    if (straightest) return std::move(*straightest);
    return failure("it is too intricate");
  }

 private:
  [[nodiscard]] bool is_level() const { return tile_.kind == Tile::Kind::kLevel; }
  [[nodiscard]] float metres(int layer) const { return static_cast<float>(base_m_ + (layer - 0.5) * layer_m_); }

  [[nodiscard]] tl::unexpected<Error> failure(std::string_view cause) const {
    const Point at = origin_ * survey_.cell_m;
    return fail(Fault::kArgument,
                fmt::format("the ground near ({:.0f}, {:.0f}) cannot be baked: {}", at.x, at.z, cause));
  }

  /// Chooses layers that span the tile's floors, with round heights in the middle of a layer.
  void choose_layers() {
    float low_m = std::numeric_limits<float>::max();
    float high_m = -low_m;
    for (const std::uint32_t number : tile_.triangles) {
      const Floor floor = survey_.triangle(number);
      if (!is_floor(floor)) continue;
      floors_.push_back(number);
      low_m = std::min({low_m, floor.a.y, floor.b.y, floor.c.y});
      high_m = std::max({high_m, floor.a.y, floor.b.y, floor.c.y});
    }
    const Walker& walker = survey_.walker;
    layer_m_ = std::max({0.01, walker.height_m / 250.0, (high_m - low_m + 2 * walker.height_m) / 8000.0});
    base_m_ = (std::floor(low_m / layer_m_) - 2.5) * layer_m_;
  }

  bool add_triangles(rcHeightfield& solid, int climb) {
    return std::ranges::all_of(tile_.triangles, [&](std::uint32_t number) {
      const Floor triangle = survey_.triangle(number);
      const auto local = [&](Vec3 at) {
        const Point cells = survey_.in_cells(at) - corner_;
        return std::array{static_cast<float>(cells.x), static_cast<float>((at.y - base_m_) / layer_m_),
                          static_cast<float>(cells.z)};
      };
      return rcRasterizeTriangle(&context_, local(triangle.a).data(), local(triangle.b).data(),
                                 local(triangle.c).data(), is_floor(triangle) ? RC_WALKABLE_AREA : RC_NULL_AREA, solid,
                                 climb);
    });
  }

  /// Recast would only log this, and leave the upper floors in pieces.
  static bool has_too_many_storeys(const rcHeightfield& solid) {
    return std::ranges::any_of(std::span(solid.spans, solid.width * solid.height), [](const rcSpan* span) {
      std::size_t floors = 0;
      for (; span != nullptr; span = span->next) floors += span->area != RC_NULL_AREA ? 1 : 0;
      return floors > levels::kMostStoreys;
    });
  }

  bool rasterise() {
    const int headroom = std::max(3, static_cast<int>(std::ceil(survey_.walker.height_m / layer_m_ - 0.01)));
    // A ramp rises a little from one cell to the next even for a walker who takes no steps.
    const double step_m = std::max<double>(survey_.walker.step_m, kSteepest * survey_.cell_m / 2);
    const int climb = static_cast<int>(std::ceil(step_m / layer_m_ - 0.01));
    const std::array<float, 3> low{};
    const std::array high{static_cast<float>(side_), float{RC_SPAN_MAX_HEIGHT}, static_cast<float>(side_)};
    const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    if (!solid || !rcCreateHeightfield(&context_, *solid, side_, side_, low.data(), high.data(), 1, 1)) return false;
    if (is_level()) {
      // Where the ground goes on past the tile, so does the field.
      const auto is_ground = [&](int cell, double origin, double from, double to) {
        const double at = origin + std::clamp(cell - survey_.border, 0, kTileCells - 1);
        return at >= from && at < to;
      };
      const auto [from, to] = tile_.ground;
      for (int i = 0; i < side_ * side_; ++i) {
        if (!is_ground(i % side_, origin_.x, from.x, to.x) || !is_ground(i / side_, origin_.z, from.z, to.z)) continue;
        if (!rcAddSpan(&context_, *solid, i % side_, i / side_, 0, 1, RC_WALKABLE_AREA, 1)) return false;
      }
      return rcBuildCompactHeightfield(&context_, headroom, climb, *solid, *field_);
    }
    if (!add_triangles(*solid, climb)) return false;
    rcFilterLowHangingWalkableObstacles(&context_, climb, *solid);
    rcFilterWalkableLowHeightSpans(&context_, headroom, *solid);
    has_too_many_storeys_ = has_too_many_storeys(*solid);
    if (has_too_many_storeys_) return true;
    if (!rcBuildCompactHeightfield(&context_, headroom, climb, *solid, *field_)) return false;
    // A shore is wherever the ground dips under the water, so only erosion can keep walkers back from it.
    for (const std::uint32_t number : tile_.marks) {
      Mark water = survey_.marks[number];
      water.margin = 0;
      if (water.kind == Ground::kWater) paint(water, RC_NULL_AREA);
    }
    return rcErodeWalkableArea(&context_, survey_.erosion, *field_);
  }

  /// Recast's number for ground that a mark covers; none if the tile has run out of them.
  std::optional<unsigned char> area_for(const Mark& mark) {
    if (mark.kind != Ground::kCost) return RC_NULL_AREA;
    const auto known = static_cast<std::size_t>(std::ranges::find(costs_, mark.cost) - costs_.begin());
    if (known == RC_WALKABLE_AREA) return std::nullopt;
    if (known == costs_.size()) costs_.push_back(mark.cost);
    return static_cast<unsigned char>(RC_WALKABLE_AREA - known);
  }

  bool apply(const Mark& mark) {
    const std::optional<unsigned char> area = area_for(mark);
    if (!area) return false;
    if (paint(mark, *area) && mark.kind != Ground::kCost) blockers_.push_back(&mark);
    return true;
  }

  /// Gives the cells under a mark their area, and says whether any ground near it is at a height that it bears on.
  bool paint(const Mark& mark, unsigned char area) {
    const auto cell = [&](double at) { return static_cast<int>(std::clamp(std::floor(at), 0.0, side_ - 1.0)); };
    const Point low = mark.bounds.low - corner_ - Point{mark.margin, mark.margin};
    const Point high = mark.bounds.high - corner_ + Point{mark.margin, mark.margin};
    const auto slack_m = static_cast<float>(layer_m_ * 0.6);
    bool bears = false;
    for (int z = cell(low.z); z <= cell(high.z); ++z) {
      for (int x = cell(low.x); x <= cell(high.x); ++x) {
        const rcCompactCell column = field_->cells[z * side_ + x];
        for (unsigned i = column.index; i < unsigned{column.index} + column.count; ++i) {
          if (field_->areas[i] == RC_NULL_AREA) continue;
          if (!is_level() && !bears_on(mark, survey_.walker, metres(field_->spans[i].y), slack_m)) continue;
          bears = true;
          if (reaches(mark, corner_ + Point{static_cast<double>(x), static_cast<double>(z)})) field_->areas[i] = area;
        }
      }
    }
    return bears;
  }

  /// How many stretches of one area a row has, on all of its floors together.
  [[nodiscard]] int stretches_in(int z) const {
    int count = 0;
    for (int x = survey_.border; x < side_ - survey_.border; ++x) {
      const rcCompactCell column = field_->cells[z * side_ + x];
      for (unsigned i = column.index; i < unsigned{column.index} + column.count; ++i) {
        const int west = x == survey_.border ? RC_NOT_CONNECTED : rcGetCon(field_->spans[i], 0);
        const bool goes_on = west != RC_NOT_CONNECTED &&
                             field_->areas[field_->cells[z * side_ + x - 1].index + west] == field_->areas[i];
        count += field_->areas[i] != RC_NULL_AREA && !goes_on ? 1 : 0;
      }
    }
    return count;
  }

  /// Recast's sweep has room for fewer stretches in a row than the row has cells, and writes past the end if there are
  /// more, as in a tower of small rooms. Its watershed, which is slower, has no such bound.
  bool find_regions() {
    int most = 0;
    int all = 0;
    // A single floor always fits.
    for (int z = survey_.border; z < side_ - survey_.border && !is_level(); ++z) {
      const int count = stretches_in(z);
      most = std::max(most, count);
      all += count;
    }
    // Regions are numbered below the bit that marks the border.
    if (all >= RC_BORDER_REG - 8) return false;
    const int least_cells = is_level() ? 0 : kLeastCells;
    if (most < side_) return rcBuildRegionsMonotone(&context_, *field_, survey_.border, least_cells, 0);
    return rcBuildDistanceField(&context_, *field_) &&
           rcBuildRegions(&context_, *field_, survey_.border, least_cells, 0);
  }

  /// Recast gives a region of one cell no outline, which would leave a hole, so such a cell joins its neighbour.
  void adopt_lone_cells() {
    for (int z = survey_.border; z < side_ - survey_.border; ++z) {
      for (int x = survey_.border; x < side_ - survey_.border; ++x) {
        const rcCompactCell column = field_->cells[z * side_ + x];
        for (unsigned i = column.index; i < unsigned{column.index} + column.count; ++i) adopt_if_lone(x, z, i);
      }
    }
  }

  void adopt_if_lone(int x, int z, unsigned number) {
    rcCompactSpan& cell = field_->spans[number];
    if (cell.reg == 0) return;
    unsigned host = number;
    for (const int way : {1, 3, 0, 2}) {
      if (rcGetCon(cell, way) == RC_NOT_CONNECTED) continue;
      const rcCompactCell column = field_->cells[(z + rcGetDirOffsetY(way)) * side_ + x + rcGetDirOffsetX(way)];
      const unsigned neighbour = column.index + rcGetCon(cell, way);
      const unsigned short region = field_->spans[neighbour].reg;
      if (region == cell.reg) return;
      if (region != 0 && (region & RC_BORDER_REG) == 0) host = neighbour;
    }
    cell.reg = field_->spans[host].reg;
    field_->areas[number] = field_->areas[host];
  }

  /// The height of a region's cell at or near a point.
  [[nodiscard]] std::optional<float> region_height(int region, Point at) const {
    const Point local = at - corner_;
    for (int reach = 0; reach <= 3; ++reach) {
      for (int z = static_cast<int>(local.z) - reach; z <= static_cast<int>(local.z) + reach; ++z) {
        for (int x = static_cast<int>(local.x) - reach; x <= static_cast<int>(local.x) + reach; ++x) {
          if (x < 0 || z < 0 || x >= side_ || z >= side_) continue;
          const rcCompactCell column = field_->cells[z * side_ + x];
          for (const rcCompactSpan& span : std::span(field_->spans + column.index, column.count)) {
            if (span.reg == region) return metres(span.y);
          }
        }
      }
    }
    return std::nullopt;
  }

  /// Lists the level's triangles that a patch lies on, unless they are all at one height.
  void find_floors(Patch& patch, int region, float region_low_m) const {
    Polygon window;
    for (const Side& side : patch.sides) window.push_back(side.at);
    const Bounds bounds = bounds_of(window);
    const auto deepest_m = static_cast<float>(region_low_m - 2 * kSteepest * survey_.cell_m - layer_m_);
    float low_m = std::numeric_limits<float>::max();
    float high_m = -low_m;
    Polygon piece;
    for (const std::uint32_t number : floors_) {
      const Floor floor = survey_.triangle(number);
      const std::array<Point, 3> outline = survey_.outline(floor);
      const auto [low, high] = bounds_of(outline);
      if (low.x >= bounds.high.x || low.z >= bounds.high.z || high.x <= bounds.low.x || high.z <= bounds.low.z)
        continue;
      piece.assign(outline.begin(), outline.end());
      clip(piece, window);
      if (area_of(piece) < 1e-6) continue;
      Point middle;
      for (const Point at : piece) middle = middle + at * (1.0 / static_cast<double>(piece.size()));
      const auto height = [&](Point at) { return height_at(floor, at * survey_.cell_m); };
      const std::optional<float> ground_m = region_height(region, middle);
      const float top_m = height(std::ranges::max(piece, {}, height));
      if (!ground_m || height(middle) > *ground_m + survey_.walker.height_m / 2 || top_m < deepest_m) continue;
      patch.triangles.push_back(number);
      low_m = std::min(low_m, height(std::ranges::min(piece, {}, height)));
      high_m = std::max(high_m, top_m);
    }
    patch.low_m = patch.triangles.empty() ? region_height(region, window[0]).value_or(region_low_m) : low_m;
    if (low_m == high_m) patch.triangles.clear();
    if (!patch.triangles.empty()) patch.low_m = std::max(low_m, deepest_m) - 1e-3F;
  }

  [[nodiscard]] std::vector<Patch> patches(const rcPolyMesh& mesh) const {
    std::vector<int> lowest(field_->maxRegions + 1, RC_SPAN_MAX_HEIGHT);
    for (const rcCompactSpan& span : std::span(field_->spans, is_level() ? 0 : field_->spanCount)) {
      if (span.reg < lowest.size()) lowest[span.reg] = std::min<int>(lowest[span.reg], span.y);
    }
    std::vector<Patch> result(mesh.npolys);
    for (int number = 0; number < mesh.npolys; ++number) {
      const unsigned short* corners = mesh.polys + 2 * kMostCorners * number;
      const auto count = static_cast<int>(std::find(corners, corners + kMostCorners, RC_MESH_NULL_IDX) - corners);
      Patch& patch = result[number];
      for (int i = count - 1; i >= 0; --i) {
        const unsigned short* at = mesh.verts + 3 * corners[i];
        const unsigned short across = corners[kMostCorners + (i + count - 1) % count];
        patch.sides.push_back({origin_ + Point{static_cast<double>(at[0]), static_cast<double>(at[2])},
                               across < mesh.npolys ? across : Edge::kNone});
      }
      patch.cost = costs_[RC_WALKABLE_AREA - mesh.areas[number]];
      patch.low_m = tile_.height_m;
      if (!is_level()) find_floors(patch, mesh.regs[number], metres(lowest[mesh.regs[number]]));
    }
    return result;
  }

  const Survey& survey_;
  const Tile& tile_;
  Point origin_;
  Point corner_;
  int side_;
  bool has_too_many_storeys_ = false;
  double base_m_ = 0;
  double layer_m_ = 0;
  rcContext context_{false};
  Owned<rcCompactHeightfield> field_{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
  std::vector<float> costs_{1};
  std::vector<std::uint32_t> floors_;
  std::vector<const Mark*> blockers_;
};

}  // namespace

Result<std::vector<Patch>> bake_tile(const Survey& survey, std::size_t tile) {
  const Tile& plan = survey.tiles[tile];
  if (plan.kind == Tile::Kind::kLevel && plan.marks.empty())
    return std::vector{rectangle(plan.ground, plan.cost, plan.height_m)};
  return TileBaker(survey, tile).bake();
}

}  // namespace burgh::bake
