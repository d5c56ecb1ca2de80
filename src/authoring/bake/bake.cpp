#include "authoring/bake/bake.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <new>
#include <thread>

#include "authoring/bake/cache.hpp"
#include "authoring/bake/faces.hpp"
#include "authoring/bake/stitch.hpp"
#include "authoring/bake/tile_baker.hpp"
#include "runtime/nav/grid_search.hpp"

namespace burgh {
namespace {

using bake::Baked;
using bake::Patch;
using bake::Survey;
using bake::Tile;

/// Starting a thread for fewer tiles than this saves nothing.
constexpr std::size_t kTilesPerThread = 16;

Result<std::vector<Patch>> bake_tiles(const Survey& survey, const BakeSettings& settings) {
  std::vector<std::size_t> tiles;
  for (std::size_t i = 0; i < survey.tiles.size(); ++i) {
    if (survey.tiles[i].kind == Tile::Kind::kLevel || survey.tiles[i].kind == Tile::Kind::kRough) tiles.push_back(i);
  }
  std::vector<Result<std::vector<Patch>>> results(tiles.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&](bool reports) {
    for (std::size_t i = next++; i < tiles.size(); i = next++) {
      results[i] = bake_tile(survey, tiles[i]);
      // Every earlier tile has been taken already, so the first fault is the same on any number of threads.
      if (!results[i]) next = tiles.size();
      if (const std::size_t count = ++done; reports && count < tiles.size()) settings.progress(count, tiles.size());
    }
  };
  const std::size_t threads = settings.threads > 0 ? settings.threads : std::thread::hardware_concurrency();
  std::vector<std::future<void>> workers;
  while (workers.size() + 1 < std::min(threads, tiles.size() / kTilesPerThread)) {
    workers.push_back(std::async(std::launch::async | std::launch::deferred, work, false));
  }
  work(settings.progress != nullptr);
  for (std::future<void>& worker : workers) worker.get();
  if (settings.progress && !tiles.empty()) settings.progress(tiles.size(), tiles.size());

  std::vector<Patch> patches;
  for (Result<std::vector<Patch>>& result : results) {
    if (!result) return result;
    const auto first = static_cast<std::uint32_t>(patches.size());
    for (Patch& patch : *result) {
      for (bake::Side& side : patch.sides) side.across += side.across == Edge::kNone ? 0 : first;
      patches.push_back(std::move(patch));
    }
  }
  return patches;
}

Result<Baked> bake_level(const Level& level, const BakeSettings& settings) {
  const bake::CacheEntry entry(level, settings);
  if (std::optional<Baked> cached = entry.read()) return std::move(*cached);
  const Result<Survey> survey = bake::survey_level(level, settings);
  if (!survey) return tl::unexpected(survey.error());
  Result<std::vector<Patch>> patches = bake_tiles(*survey, settings);
  if (!patches) return tl::unexpected(patches.error());
  add_plain_tiles(*survey, *patches);
  join_tiles(*survey, *patches);
  merge_patches(*patches);
  Baked baked = make_faces(*survey, *patches, settings.thresholds);
  if (baked.faces.empty()) {
    return fail(Fault::kArgument,
                "the level has no ground with room for the walker; check `scale`, `up`, `winding` and `walker`");
  }
  entry.write(baked);
  return baked;
}

Shape::Kind shape_kind(std::optional<Ground> ground) {
  if (!ground) return Shape::Kind::kScenery;
  if (ground == Ground::kCost) return Shape::Kind::kCost;
  return ground == Ground::kWater ? Shape::Kind::kWater : Shape::Kind::kSolid;
}

void add_drawing(PackBuilder& builder, const Level& level, Map& map) {
  map.min = map.max = level.vertices[level.triangles[0][0]];
  for (const auto& corners : level.triangles) {
    for (const std::uint32_t corner : corners) {
      const Vec3 at = level.vertices[corner];
      map.min = {std::min(map.min.x, at.x), std::min(map.min.y, at.y), std::min(map.min.z, at.z)};
      map.max = {std::max(map.max.x, at.x), std::max(map.max.y, at.y), std::max(map.max.z, at.z)};
    }
  }
  std::vector<Shape> shapes;
  const auto add_shape = [&](Shape shape, const std::vector<Vec2>& outline, float bottom_m, float top_m) {
    bottom_m = std::max(bottom_m, map.min.y);
    std::vector<Corner> corners;
    corners.reserve(outline.size());
    for (const Vec2 at : outline) corners.push_back({{at.x, bottom_m, at.z}});
    shape.outline = builder.add_all(corners);
    shape.height_m = std::max(top_m - bottom_m, 0.0F);
    shapes.push_back(shape);
  };
  for (const Area& area : level.areas) {
    if (area.is_scenery) continue;
    add_shape({shape_kind(area.kind), area.cost}, area.shore.empty() ? area.outline : area.shore, area.bottom_m,
              area.top_m);
  }
  for (const Scenery& thing : level.scenery) {
    add_shape({.kind = shape_kind(thing.kind), .cost = thing.cost, .look = thing.look}, thing.outline, thing.bottom_m,
              thing.top_m);
  }
  map.shapes = builder.add_all(shapes);
}

Result<void> fill_map(PackBuilder& builder, const Level& level, const BakeSettings& settings, Map& map) {
  if (Result<void> checked = bake::check_level(level, settings); !checked) return checked;
  add_drawing(builder, level, map);
  if (settings.grid4) {
    map.grid_m = level.tile_m > 0 ? level.tile_m : 1;
    const Vec3 tiles = (map.max - map.min) * (1 / map.grid_m);
    if (tiles.x * tiles.z > nav::Grid::kMostTiles) {
      return fail(bake::kPastLimit, "the level has more than 8 million tiles, which is too many for `paths: grid4`");
    }
  }
  const Result<Baked> baked = bake_level(level, settings);
  if (!baked) return tl::unexpected(baked.error());
  map.cell_m = baked->cell_m;
  map.faces = builder.add_all(baked->faces);
  map.edges = builder.add_all(baked->edges);
  map.floors = builder.add_all(baked->floors);
  map.floor_uses = builder.add_all(baked->floor_uses);
  return {};
}

}  // namespace

Ref<Map> add_map(PackBuilder& builder, std::string_view id, const Level& level, const BakeSettings& settings,
                 const Location& where, Diagnostics& diagnostics) {
  Map map{.id = builder.text(id)};
  Result<void> filled;
  try {
    filled = fill_map(builder, level, settings, map);
  } catch (const std::bad_alloc&) {
    filled = fail(bake::kPastLimit, "there is not enough memory to bake this level");
  }
  if (!filled) {
    diagnostics.error(filled.error().fault == bake::kPastLimit ? "level-too-large" : "bad-level", where,
                      filled.error().message);
  }
  const Ref<Map> ref = builder.add(map);
  builder.name(ref, id);
  return ref;
}

}  // namespace burgh
