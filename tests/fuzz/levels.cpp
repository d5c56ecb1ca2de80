// Levels. An input is a file's name, and then what it holds. A small level is also baked, and walked over.

#include <algorithm>
#include <array>
#include <set>

#include "authoring/bake/bake.hpp"
#include "authoring/levels/level_spec.hpp"
#include "runtime/nav/mesh.hpp"
#include "runtime/nav/navigator.hpp"
#include "runtime/pack/soundness.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

constexpr std::array kLevelFiles{"level.obj", "level.gltf", "level.glb",   "level.tmx",
                                 "level.tmj", "level.map",  "level.map.gz"};
constexpr std::array kHeightFiles{"level.png", "level.pgm", "level.r16", "level.r32"};
/// What `level.tmx` refers to.
constexpr std::array kSideFiles{"tiles.tsx", "well.tx"};
constexpr const char* kLevelSeeds = "tests/fuzz/seeds/levels/";
constexpr float kWidestBakedM = 24;
constexpr std::size_t kMostBakedParts = 300;

template <class T>
std::string raw(std::initializer_list<T> values) {
  return text_of(std::as_bytes(std::span(values)));
}

std::string as_glb(std::string json) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  return "glTF" + raw<std::uint32_t>({2, size + 32, size}) + "JSON" + json + raw<std::uint32_t>({4, 0x004e4942, 0});
}

/// Nothing for a level that would take long to bake.
std::optional<std::uint64_t> hash_of_small(const Level& level) {
  if (level.triangles.size() + level.areas.size() > kMostBakedParts) return std::nullopt;
  const auto is_far = [&](Vec3 at) { return flat_distance(at, level.vertices.front()) > kWidestBakedM; };
  if (std::ranges::any_of(level.vertices, is_far)) return std::nullopt;
  std::uint64_t hash =
      combine(checksum(std::as_bytes(std::span(level.vertices))), checksum(std::as_bytes(std::span(level.triangles))));
  for (const Area& area : level.areas) hash = combine(hash, checksum(std::as_bytes(std::span(area.outline))));
  return hash;
}

void bake_and_walk(const Level& level, std::uint64_t luck) {
  PackBuilder builder;
  Diagnostics diagnostics;
  builder.add(Walker{});
  const BakeSettings settings{.grid4 = level.tile_m > 0 && luck % 2 == 0, .threads = 1};
  const Ref<Map> map = add_map(builder, "main", level, settings, {"town.yaml"}, diagnostics);
  const Result<Pack> pack = if_sound(Pack::open(builder.finish()).value());
  expect(pack.has_value(), "a baked level can be opened", pack ? "" : pack.error().message);
  const Atlas atlas(*pack);
  Navigator navigator(atlas);
  expect(navigator.mesh(map).faces().size() == (*pack)[map].faces.count, "baked ground fits together");
  Random random(luck, 0, "walk");
  const auto somewhere = [&] { return navigator.ground({map, one_of(level.vertices, random)}, kWidestBakedM); };
  for (int walk = 0; walk < 4; ++walk) {
    const std::optional<Spot> from = somewhere();
    const std::optional<Spot> to = somewhere();
    const std::optional<Path> path = from && to ? navigator.walk(*from, *to) : std::nullopt;
    expect(!path || (path->back().spot == *to && std::isfinite(length_m(*pack, *path))), "a walk ends at its goal");
  }
}

class LevelsHarness final : public LabelledHarness {
 public:
  std::vector<std::string> seeds() override {
    std::vector<std::string> all{
        "level.tmx\n" + content_of("examples/farm/maps/inn.tmx"),
        "level.png\n" + content_of("examples/farm/maps/tiles.png"),
        "level.glb\n" + as_glb(content_of(std::string(kLevelSeeds) + "level.gltf")),
        "level.pgm\nP5 2 2 65535\n" + raw<std::uint16_t>({0, 9, 20, 3}),
        "level.r16\n" + raw<std::uint16_t>({0, 0, 0, 0, 9000, 0, 60000, 0, 0}),
        "level.r32\n" + raw<float>({0, 0, 0.5F, 0, 1, 0, -1, 0, 0}),
    };
    for (const auto& file : files_under(kLevelSeeds, "")) {
      all.push_back(file.filename().string() + '\n' + content_of(file));
    }
    return all;
  }

  void run(std::string_view input) override {
    const Labelled file(input);
    const auto is_among = [&](const auto& names) { return std::ranges::count(names, file.label) > 0; };
    if (!is_among(kLevelFiles) && !is_among(kHeightFiles) && !is_among(kSideFiles)) return;
    folder_.write(file.label, file.content);

    const Location where{"town.yaml"};
    LevelSpec spec{where};
    const Written<std::filesystem::path> path{folder_.path() / (is_among(kSideFiles) ? "level.tmx" : file.label),
                                              where};
    if (is_among(kHeightFiles)) {
      spec.heights = {.where = where, .file = path, .cell_m = {{2, where}}, .scale_m = {{3, where}}};
      spec.water_level_m = {0.1F, where};
    } else {
      spec.file = path;
      if (file.content.find("Pond") != std::string::npos)
        spec.water.push_back({.where = where, .name = {{"Pond*", where}}});
    }
    Diagnostics diagnostics;
    const std::optional<Level> level = load_level(spec, diagnostics);
    expect_sound_report(diagnostics, !level);
    if (is_among(kSideFiles) || file.label == "level.tmx")
      folder_.write(file.label, content_of(kLevelSeeds + file.label));
    if (!level) return;

    const auto is_whole = [&](const auto& corners) { return std::ranges::max(corners) < level->vertices.size(); };
    expect(!level->triangles.empty() && std::ranges::all_of(level->triangles, is_whole) &&
               std::ranges::all_of(level->vertices, is_finite),
           "a level is made of triangles, with corners that are numbers");
    const std::optional<std::uint64_t> hash = hash_of_small(*level);
    if (hash && is_chosen(input, 4) && baked_.insert(*hash).second) bake_and_walk(*level, *hash);
  }

 private:
  Workshop folder_{kLevelSeeds};
  std::set<std::uint64_t> baked_;
};

}  // namespace

Harness& levels_harness() {
  static LevelsHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
