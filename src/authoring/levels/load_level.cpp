#include <algorithm>
#include <array>
#include <new>

#include "authoring/levels/mesh.hpp"
#include "authoring/levels/mesh_frame.hpp"
#include "authoring/levels/shore.hpp"

namespace burgh {
namespace levels {
namespace {

enum class Kind { kTerrain, kTiled, kGrid, kMesh };

struct Format {
  std::string_view extension;
  Kind kind;
  void (*read)(const FileName&, Import&);
};

constexpr std::array<Format, 7> kFormats{{{".obj", Kind::kMesh, read_obj},
                                          {".gltf", Kind::kMesh, read_gltf},
                                          {".glb", Kind::kMesh, read_gltf},
                                          {".tmx", Kind::kTiled, read_tiled},
                                          {".tmj", Kind::kTiled, read_tiled},
                                          {".json", Kind::kTiled, read_tiled},
                                          {".map", Kind::kGrid, read_grid}}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kMistakenFormats{
    {{".zip .7z .rar .tar .tgz .xz .bz2 .unitypackage ", "it is compressed, so unpack it and name the level inside"},
     {".tsx .tsj .tx .tj .world .tiled-project ", "name the Tiled map that uses it"},
     {".mtl .bin ", "name the .obj or .gltf beside it"}}};

/// Runs one step and reports its fault, so that the steps after it can report theirs.
template <class Step>
bool attempt(Import& import, const Step& step) {
  try {
    step();
    return true;
  } catch (const Refusal& refusal) {
    import.diagnostics.error(refusal.code, refusal.where, refusal.message);
  } catch (const std::bad_alloc&) {
    import.diagnostics.error(kTooLarge, import.spec.where, "there is not enough memory to read this level");
  }
  return false;
}

const Format& format_of(const FileName& name) {
  const std::string extension = extension_of(name.value);
  const auto* format = std::ranges::find(kFormats, extension, &Format::extension);
  if (format != kFormats.end()) return *format;
  std::string_view mend = "export a mesh as glTF or OBJ, and put a height map under `heights`";
  for (const auto& [extensions, advice] : kMistakenFormats) {
    if (extensions.find(extension + " ") != std::string_view::npos && !extension.empty()) mend = advice;
  }
  refuse(kUnsupported, name.where, "\"{}\" is not a .obj, .gltf, .glb, .tmx, .tmj, .json or .map file; {}",
         name.value.filename().string(), mend);
}

void check_keys_suit(Kind kind, const Import& import) {
  const LevelSpec& spec = import.spec;
  const auto misplaced = [&](const Location& where, std::string_view key, std::string_view home) {
    import.diagnostics.error(kBadKey, where, fmt::format("`{}` applies only to {}", key, home));
  };
  constexpr std::string_view kMeshes = "a .obj, .gltf or .glb `file`";
  if (kind != Kind::kMesh && spec.scale) misplaced(spec.scale->where, "scale", kMeshes);
  if (kind != Kind::kMesh && spec.up) misplaced(spec.up->where, "up", kMeshes);
  if (kind != Kind::kMesh && spec.winding) misplaced(spec.winding->where, "winding", kMeshes);
  if (kind != Kind::kTiled && spec.tile_shapes) misplaced(spec.tile_shapes->where, "tile_shapes", "a Tiled map");
  if (kind != Kind::kTerrain && !spec.patches.empty()) {
    misplaced(spec.patches.front().where, "patches", "`heights` or `size_m`");
  }
}

void read_ground(Import& import) {
  const LevelSpec& spec = import.spec;
  if (int{spec.size_m.has_value()} + int{spec.file.has_value()} + int{spec.heights.has_value()} != 1) {
    refuse(kBadKey, spec.where, "a level needs exactly one of `size_m`, `file` and `heights`");
  }
  if (spec.tile_m) import.level.tile_m = in_range(*spec.tile_m, "tile_m", 0.01F, 1000);
  if (!spec.file) {
    check_keys_suit(Kind::kTerrain, import);
    read_terrain(import);
    return;
  }
  const Format& format = format_of(*spec.file);
  check_keys_suit(format.kind, import);
  if (format.kind != Kind::kMesh && !spec.tile_m) import.level.tile_m = 1;
  format.read(*spec.file, import);
  if (import.level.triangles.empty()) {
    refuse(kBadFile, spec.file->where, "{} holds no ground to walk on", spec.file->value.string());
  }
  if (format.kind == Kind::kMesh) settle_mesh_frame(import);
}

std::optional<float> height_of(const ShapeSpec& shape, const std::optional<ShapeCorner>& corner,
                               std::optional<float> height_m, std::string_view key) {
  if (corner && corner->has_height) {
    if (height_m) refuse(kBadShape, shape.where, "`{}` repeats a height that `min` or `max` gives", key);
    height_m = corner->at.y;
  }
  if (height_m) in_range({*height_m, shape.where}, key, -kFarthestM, kFarthestM);
  return height_m;
}

std::vector<Outline> outlines_of(const ShapeSpec& shape) {
  if (shape.polygon) {
    for (const Vec2 corner : *shape.polygon) check_point({corner.x, 0, corner.z}, shape.where);
    std::vector<Outline> pieces = convex_pieces(*shape.polygon, shape.where);
    if (pieces.empty()) refuse(kBadShape, shape.where, "a `polygon` needs three corners that are not in one line");
    return pieces;
  }
  if (!shape.min || !shape.max) refuse(kBadShape, shape.where, "a rectangle needs both `min` and `max`");
  const Vec3 least = shape.min->at;
  const Vec3 most = shape.max->at;
  if (least.x >= most.x || least.z >= most.z) refuse(kBadShape, shape.where, "`max` must exceed `min` in x and in z");
  return {rectangle({least.x, least.z}, {most.x, most.z})};
}

void add_shape(const ShapeSpec& shape, Ground kind, Import& import) {
  if (int{shape.min || shape.max} + int{shape.polygon.has_value()} + int{shape.name.has_value()} != 1) {
    refuse(kBadShape, shape.where,
           "give exactly one of: `min` and `max`, a `polygon`, or the `name` of a part of the file");
  }
  const bool is_only_seen = kind == Ground::kCost && !shape.cost;
  if (is_only_seen && shape.look == Shape::Look::kUntold) {
    refuse(kBadShape, shape.where, "an area needs a `cost` or a `kind`");
  }
  if (kind != Ground::kCost && shape.cost) refuse(kBadShape, shape.cost->where, "only `areas` have a `cost`");
  const Mark mark{.kind = kind,
                  .cost = shape.cost ? in_range(*shape.cost, "cost", 0.1F, 100) : 1,
                  .bottom_m = height_of(shape, shape.min, shape.bottom_m, "bottom_m"),
                  .top_m = height_of(shape, shape.max, shape.top_m, "top_m"),
                  .name = shape.name,
                  .look = shape.look,
                  .is_only_seen = is_only_seen,
                  .whole = shape.polygon.value_or(Outline())};
  if (mark.bottom_m && mark.top_m && *mark.bottom_m > *mark.top_m) {
    refuse(kBadShape, shape.where, "the top of this shape is below its bottom");
  }
  const std::size_t number = import.add_mark(mark);
  if (!shape.name) import.add_areas({number}, outlines_of(shape), shape.where);
}

void flood(const Written<float>& level_m, Import& import) {
  // An area takes in the ground at its top, but a quay that lies at the water's own height is dry.
  constexpr float kShoreM = 0.02F;
  const float top_m = in_range(level_m, "water_level_m", -kFarthestM, kFarthestM) - kShoreM;
  std::vector<Vec2> shore = trace_shore(import.level, top_m);
  Bounds wet;
  for (const Vec2 at : shore) wet.add({at.x, 0, at.z});
  if (wet.least.x >= wet.most.x || wet.least.z >= wet.most.z) return;
  const Outline outline = rectangle({wet.least.x, wet.least.z}, {wet.most.x, wet.most.z});
  import.add_mark({.kind = Ground::kWater, .areas = {
                     { Ground::kWater,
                       1,
                       outline,
                       -kAnyHeightM,
                       top_m,
                       std::move(shore) }
                   }});
}

}  // namespace
}  // namespace levels

std::optional<Level> load_level(const LevelSpec& spec, Diagnostics& diagnostics) {
  using namespace levels;
  const std::size_t errors = diagnostics.error_count();
  Import import(spec, diagnostics);
  for (const auto& name : spec.collision) import.add_mark({.name = name});
  for (const auto& box : spec.boxes) attempt(import, [&] { add_shape(box, Ground::kSolid, import); });
  for (const auto& pool : spec.water) attempt(import, [&] { add_shape(pool, Ground::kWater, import); });
  for (const auto& area : spec.areas) attempt(import, [&] { add_shape(area, Ground::kCost, import); });
  if (!attempt(import, [&] { read_ground(import); })) return std::nullopt;
  attempt(import, [&] {
    if (spec.water_level_m) flood(*spec.water_level_m, import);
  });
  Level level;
  attempt(import, [&] { level = import.finish(); });
  if (diagnostics.error_count() > errors) return std::nullopt;
  return level;
}

}  // namespace burgh
