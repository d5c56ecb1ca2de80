#include "opensim/convert/import.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include <fmt/core.h>

#include "authoring/source/source_text.hpp"
#include "opensim/convert/file_set.hpp"
#include "opensim/convert/itinerary.hpp"
#include "opensim/shifts/moment.hpp"

namespace burgh::opensim {
namespace {

constexpr double kRegionSideM = 256;
constexpr double kWidestRegionM = 8192;
constexpr double kEdgeM = 0.5;
constexpr double kOtherFloorM = 3;

/// `Mara Quill` is `mara_quill`. It is added to `taken`, and is not one of them.
std::string new_id(std::string_view name, std::set<std::string>& taken) {
  std::string id = name_key(name);
  std::ranges::replace_if(
      id, [](char c) { return (c & 0x80) == 0 && std::isalnum(c) == 0; }, '_');
  for (int number = 1;; ++number) {
    std::string tried = number == 1 ? id : fmt::format("{}_{}", id, number);
    if (taken.insert(tried).second) return tried;
  }
}

/// `key: value` in a flow map or on a line, or nothing for empty text.
std::string setting(std::string_view before, std::string_view key, std::string_view text) {
  return text.empty() ? "" : fmt::format("{}{}: {}", before, key, json_text(text));
}

std::string profile_text(const Profile& profile) {
  const std::string& about = profile.about_uuid.empty() ? profile.about : profile.about_uuid;
  const std::string& image = profile.image_uuid.empty() ? profile.image : profile.image_uuid;
  return image.empty() ? about : about + '|' + image;
}

/// One region, as a map and its residents.
class RegionImport {
 public:
  RegionImport(const RegionFiles& region, std::int64_t frame_s, std::set<std::string>& taken, Diagnostics& diagnostics)
      : region_(region) {
    std::vector<double> heights;
    for (const ActorFile& file : region.actors) {
      ids.push_back(new_id(file.name, taken));
      for (const Step& step : steps_.emplace_back(itinerary_of(*file.actor, frame_s, diagnostics))) {
        const double reach_m = std::min(std::max(step.place[0], step.place[1]), kWidestRegionM);
        side_m = std::max(side_m, std::ceil(reach_m / kRegionSideM) * kRegionSideM);
        heights.push_back(step.place[2]);
      }
    }
    std::ranges::sort(heights);
    origin = {0, side_m, heights[heights.size() / 2]};
    for (const std::vector<Step>& steps : steps_) {
      const auto off = std::ranges::find_if(
          steps, [&](const Step& step) { return std::abs(step.place[2] - origin[2]) > kOtherFloorM; });
      if (off == steps.end()) continue;
      diagnostics.warning(
          "not-imported", off->entry->where,
          fmt::format("the town is flat, so {} comes to a height of {}; give the map a level of your own",
                      vector_text(off->place), origin[2]));
    }
  }

  [[nodiscard]] std::string character(std::size_t index) {
    const Actor& actor = *region_.actors[index].actor;
    std::string text =
        fmt::format("name: {}\ngender: {}\nspeed_m_s: {}", json_text(actor.name), actor.gender, kAvatarSpeedMS);
    if (actor.keepalive) text += "\nkeepalive: true";
    if (actor.autospawn) text += "\ntags: [autospawn]";
    if (!actor.zones.empty()) text += "\nzones: " + json_texts(actor.zones);
    text += setting("\n", "outfit", actor.outfit) + setting("\n", "profile", profile_text(actor.profile));
    std::string animations;
    for (const auto& [key, name] : actor.animations) {
      if (key == "walk" || key == "stand") animations += setting("\n  ", key == "walk" ? key : "idle", name);
    }
    if (!animations.empty()) text += "\nanimations:" + animations;
    text += people("\nacquaintances: ", actor.acquaintances, index) + people("\nfriends: ", actor.friends, index);
    text += "\ncycle:";
    for (std::size_t number = 0; const Shift& shift : actor.cycle) {
      text += "\n  - entries:";
      for (const Step& step : steps_[index]) text += step.shift == number ? entry(step) : "";
      text += setting("\n    ", "outfit", shift.outfit) + people("\n    neg: ", shift.neg, index);
      text += setting("\n    ", "profile", shift.profile ? profile_text(*shift.profile) : "");
      ++number;
    }
    return text + '\n';
  }

  /// Those that `character` has named, as lines of `town.yaml`.
  std::string places;
  std::vector<std::string> ids;
  double side_m = kRegionSideM;
  RegionPoint origin{};

 private:
  [[nodiscard]] std::string people(std::string_view key, const std::vector<std::string>& names, std::size_t own) const {
    std::vector<std::string> known;
    for (const std::string& name : names) {
      const std::size_t index = region_.names.find(name).value_or(own);
      if (index != own) known.push_back(ids[index]);
    }
    return known.empty() ? "" : std::string(key) + json_texts(known);
  }

  std::string place(const Step& step) {
    const auto within = [&](double metres) {
      return std::round(100 * std::clamp(metres, kEdgeM, side_m - kEdgeM)) / 100;
    };
    const std::string at = fmt::format("[{}, {}]", within(step.place[0]), within(side_m - step.place[1]));
    const auto [found, is_new] =
        place_ids_.emplace(at, json_text(fmt::format("{} {}", region_.name, place_ids_.size() + 1)));
    if (is_new) places += fmt::format("  {}: {{map: {}, at: {}}}\n", found->second, json_text(region_.name), at);
    return found->second;
  }

  std::string entry(const Step& step) {
    std::string text = fmt::format("\n      - {{leave: \"{}\", place: {}", time_text(step.time_s), place(step));
    text += setting(", ", "do", step.entry->type) + setting(", ", "outfit", step.entry->outfit);
    if (step.entry->is_gone) text += ", present: false";
    if (step.yaw) text += fmt::format(", facing: {}", floor_mod(std::llround(*step.yaw * 180 / std::numbers::pi), 360));
    return text + '}';
  }

  const RegionFiles& region_;
  std::vector<std::vector<Step>> steps_;
  std::map<std::string, std::string> place_ids_;
};

/// When the actors' world day 0 began, had their clock always run as it does at `now_ms`.
TimeMs epoch_of(const Settings& settings, TimeMs now_ms) {
  const RegionSettings& usual = settings.usual;
  if (usual.clock == RegionSettings::Clock::kSun) return -1000 * usual.sun_offset_s;
  const Moment now(settings, usual, std::nullopt, now_ms, std::nullopt);
  return 1000 * (floor_div(now_ms, 1000) - now.wall.seconds % usual.frame_s) - now.world_day * now.frame_ms;
}

}  // namespace

std::optional<Converted> import_town(const std::filesystem::path& source, const std::filesystem::path& destination,
                                     TimeMs now_ms, Diagnostics& diagnostics) {
  if (exists(destination) && !(is_directory(destination) && is_empty(destination))) {
    diagnostics.error("cannot-write", {destination.string()}, "this is there already; name a new or empty folder");
  }
  const std::optional<ActorFolder> folder = read_originals(source, destination, diagnostics);
  if (!folder) return std::nullopt;
  const Settings& settings = folder->settings;

  FileSet files;
  const auto copy_talk = [&](const std::filesystem::path& name, const std::filesystem::path& to) {
    files["talk" / to] = read_source(source / name, {(source / name).string()}, diagnostics).value_or("");
  };
  std::set<std::string> taken;
  for (const std::filesystem::path& name : folder->shared_talk) {
    copy_talk(name, name.lexically_relative(*name.begin()));
    taken.insert(name_key(name.stem().string()));
  }
  Converted done{.regions = folder->regions.size()};
  std::string maps, places, origins;
  for (const RegionFiles& region : folder->regions) {
    RegionImport imported(region, settings.usual.frame_s, taken, diagnostics);
    for (std::size_t i = 0; i < region.actors.size(); ++i, ++done.actors) {
      files["npcs/" + imported.ids[i] + ".yaml"] = imported.character(i);
      if (!region.actors[i].talk.empty()) copy_talk(region.actors[i].talk, imported.ids[i] + ".talk");
    }
    const std::string name = json_text(region.name);
    maps += fmt::format("  {0}: {{size_m: [{1}, {1}]}}\n", name, imported.side_m);
    origins += fmt::format("  {}: {{origin: \"{}\"}}\n", name, vector_text(imported.origin));
    places += imported.places;
  }
  files[kSettingsFile] = "regions:\n" + origins;
  files["town.yaml"] =
      fmt::format("format: 1\nname: {}\nlanguage: {}\nclock: {{day_length_s: {}, epoch_ms: {}}}\nmaps:\n{}places:\n{}",
                  json_text(folder->regions.front().name), json_text(settings.language), settings.usual.frame_s,
                  epoch_of(settings, now_ms), maps, places);
  if (const Result<void> written = write_file_set(destination, files); !written) {
    diagnostics.error("cannot-write", {destination.string()}, written.error().message);
  }
  return diagnostics.has_errors() ? std::nullopt : std::optional(done);
}

}  // namespace burgh::opensim
