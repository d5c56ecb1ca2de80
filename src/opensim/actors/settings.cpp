#include "opensim/actors/settings.hpp"

#include <fmt/core.h>

#include "authoring/town/town_files.hpp"
#include "authoring/yaml/top_map.hpp"
#include "authoring/yaml/value.hpp"
#include "opensim/actors/names.hpp"

namespace burgh::opensim {
namespace {

constexpr std::array<std::string_view, 9> kSettingKeys{"clock", "zone",     "frame_s", "sun_offset_s", "origin",
                                                       "map",   "language", "regions", "format"};
constexpr std::size_t kKeysOfRegion = 6;
/// In the order of `RegionSettings::Clock`.
constexpr std::array<std::string_view, 3> kClockWords{"yearly", "endless", "sun"};

cctz::time_zone load_zone(const std::string& name, const Location& where, Diagnostics& diagnostics) {
  cctz::time_zone zone;
  if (name.find('.') != std::string::npos || name.starts_with('/') || !cctz::load_time_zone(name, &zone)) {
    diagnostics.error("unknown-zone", where,
                      fmt::format("there is no time zone \"{}\"; they are named like Europe/Berlin, and come with the "
                                  "system's tzdata package",
                                  name));
  }
  return zone;
}

RegionSettings read_region(const yaml::Value& given, RegionSettings settings, Diagnostics& diagnostics) {
  if (const auto clock = given["clock"].choice(kClockWords)) settings.clock = RegionSettings::Clock(*clock);
  if (const auto zone = given["zone"].text()) settings.zone = load_zone(*zone, given["zone"].where(), diagnostics);
  settings.frame_s = given["frame_s"].integer(1, 7 * kDayS).value_or(settings.frame_s);
  settings.sun_offset_s = given["sun_offset_s"].integer(-7 * kDayS, 7 * kDayS).value_or(settings.sun_offset_s);
  if (settings.clock != RegionSettings::Clock::kSun && kDayS % settings.frame_s != 0) {
    given.error("bad-value", "`frame_s` must divide 86400, as 14400 does, unless `clock` is sun");
    settings.frame_s = kDayS;
  }
  settings.map = given["map"].id().value_or(settings.map);
  if (const auto origin = given["origin"].text()) {
    if (!parse_vector(*origin)) given["origin"].expected("a vector such as \"<0,256,22>\"");
    settings.origin = parse_vector(*origin).value_or(settings.origin);
  }
  return settings;
}

}  // namespace

const RegionSettings& Settings::of(std::string_view region) const {
  const auto found = regions.find(name_key(region));
  return found == regions.end() ? usual : found->second;
}

Settings read_settings(const std::filesystem::path& folder, Diagnostics& diagnostics) {
  const Location usual{(folder / kSettingsFile).string()};
  Settings settings{.london = load_zone("Europe/London", usual, diagnostics)};
  settings.usual.zone = load_zone("America/Los_Angeles", usual, diagnostics);
  const std::filesystem::path path = find_yaml_file(folder, "opensim", diagnostics);
  const std::unique_ptr<yaml::File> file = path.empty() ? nullptr : yaml::load(path, diagnostics);
  const yaml::Value top = yaml::top_map(file.get(), "settings", kSettingKeys, diagnostics);
  if (!top) return settings;
  settings.language = top["language"].id().value_or(settings.language);
  settings.usual = read_region(top, settings.usual, diagnostics);
  for (const yaml::Value& region : top["regions"].members()) {
    if (!region.expect_map(std::span(kSettingKeys).first(kKeysOfRegion))) continue;
    settings.regions[name_key(region.key().text().value_or(""))] = read_region(region, settings.usual, diagnostics);
  }
  return settings;
}

}  // namespace burgh::opensim
