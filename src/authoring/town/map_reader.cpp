#include <fmt/core.h>

#include "authoring/bake/bake.hpp"
#include "authoring/town/cache_folder.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/level_reader.hpp"
#include "authoring/town/readers.hpp"

namespace burgh {
namespace {

Walker read_walker(const yaml::Value& value) {
  value.expect_map(keys::kWalker);
  Walker walker;
  walker.radius_m = value["radius_m"].real(0.05, 5).value_or(walker.radius_m);
  walker.height_m = value["height_m"].real(0.2, 20).value_or(walker.height_m);
  walker.step_m = value["step_m"].real(0, 10).value_or(walker.step_m);
  walker.jump_m = value["jump_m"].real(0, 10).value_or(walker.jump_m);
  return walker;
}

/// None after a fault, for then nothing true can be said about the points on it.
Ref<Map> read_map(Draft& draft, const std::string& id, const yaml::Value& value, BakeSettings settings,
                  std::vector<WrittenDoorway>& doorways, bool is_first) {
  if (!value.is_map()) {
    value.expected("a map with `size_m`, `file` or `heights`");
    return {};
  }
  const FaultWatch misread(draft.diagnostics);
  const LevelSpec spec = read_level_spec(value, draft.folder);
  const bool spoilt = misread.tripped();
  settings.grid4 = value["paths"].choice(keys::kPathStyles) == 1;
  std::optional<Level> level = spoilt ? std::nullopt : load_level(spec, draft.diagnostics);
  if (!level) return {};

  const std::string task = "baking " + id;
  if (draft.options.progress)
    settings.progress = [&](std::size_t done, std::size_t total) { draft.options.progress(task, done, total); };
  settings.thresholds = find_thresholds(draft, doorways, id, is_first, *level, settings);
  const FaultWatch unbaked(draft.diagnostics);
  const Ref<Map> map = add_map(draft.builder, id, *level, settings, spec.where, draft.diagnostics);
  draft.sources.maps.push_back(value.key().where());
  if (unbaked.tripped()) return {};
  draft.snapper.add(map, std::move(*level));
  draft.maps.define(id, map.number);
  return map;
}

}  // namespace

std::vector<MapPlaces> read_maps(Draft& draft, const yaml::Value& town, std::vector<WrittenDoorway>& doorways) {
  BakeSettings settings{.walker = read_walker(town["walker"])};
  if (draft.options.use_cache) settings.cache_folder = cache_folder();
  draft.builder.add(settings.walker);

  std::vector<MapPlaces> maps;
  std::vector<yaml::Value> renames;
  const auto add = [&](const std::string& id, const yaml::Value& level) {
    draft.maps.declare(id, level.where());
    maps.push_back({read_map(draft, id, level, settings, doorways, maps.empty()), level["places"]});
    renames.push_back(level["was"]);
  };
  if (town.either("level", "maps") && town["level"]) add("main", town["level"]);
  for (const yaml::Value& level : town["maps"].members()) {
    if (const auto id = level.key().id(); id && !draft.maps.contains(*id)) add(*id, level);
  }
  for (std::size_t i = 0; i < maps.size(); ++i) {
    for (const std::string& former : draft.maps.declare_former(renames[i])) {
      if (maps[i].map) draft.builder.former_name(maps[i].map, former);
    }
  }
  if (maps.empty()) {
    if (town && !town.misspells("level") && !town.misspells("maps"))
      town.error("missing-key", "a town needs ground, such as `level: {size_m: [100, 100]}`");
    draft.maps.forgive();
  } else {
    draft.first_map = maps.front().map;
  }
  draft.snapper.open(draft.builder);
  return maps;
}

}  // namespace burgh
