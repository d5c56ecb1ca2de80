#include "opensim/convert/install.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/source_text.hpp"
#include "authoring/town/town_files.hpp"
#include "opensim/actors/talk_pack.hpp"
#include "opensim/convert/file_set.hpp"
#include "opensim/shifts/company.hpp"
#include "opensim/shifts/replies.hpp"

namespace burgh::opensim {
namespace {

constexpr std::string_view kDoNotEdit =
    "Do not edit this working copy. Edit the original, and run `burgh opensim install` again.";

std::string working_copy(const ActorFile& file) {
  const auto set_number = [](JsonNode& object, std::string_view key, std::size_t number) {
    object.set(key, JsonNode::Kind::kNumber, std::to_string(number));
  };
  JsonNode json = file.json;
  const std::vector<Shift>& cycle = file.actor->cycle;
  for (std::size_t number = 0; number < cycle.size(); ++number) {
    JsonNode& shift = json.member("cycle").items[number];
    set_number(shift, "shiftid", number);
    for (std::size_t i = 0; i < cycle[number].entries.size(); ++i) {
      set_number(shift.member("entries").items[i], "index", cycle[number].entries[i].start_s);
    }
  }
  set_number(json, "shifts", cycle.size());
  json.set("warning", JsonNode::Kind::kText, std::string(kDoNotEdit));
  return indented_json(json);
}

void warn_of_long_entries(const ActorFolder& folder, const RegionFiles& region, const ActorFile& file,
                          Diagnostics& diagnostics) {
  const Performer performer(region, file);
  // The clock's fields are at their longest in the last frames of a winter's day.
  constexpr TimeMs kWinterEveningMs = 1'766'196'000'000;
  const RegionSettings usual{.zone = folder.settings.usual.zone};
  const Moment moment(folder.settings, usual, std::nullopt, kWinterEveningMs, std::nullopt);
  const std::vector<Shift>& cycle = file.actor->cycle;
  for (std::size_t day = 0; day < cycle.size(); ++day) {
    for (const ShiftEntry& entry : cycle[day].entries) {
      std::int64_t next_s = 0;
      const auto bytes_at = [&](std::size_t world_day, int world_s) {
        Part part = performer.part_at(static_cast<std::int64_t>(world_day), world_s, next_s);
        part.next = {kDayS, kDayS};
        return shift_json(performer.billing, part, moment).size();
      };
      std::size_t bytes = bytes_at(day, entry.start_s);
      if (next_s > kDayS) bytes = std::max(bytes, bytes_at(day + 1, 0));
      if (bytes <= kUsualReplyBytes) continue;
      const std::string whom = bytes > kMostReplyBytes
                                   ? fmt::format("any script, which can take {}", kMostReplyBytes)
                                   : fmt::format("a script that asks for no more than {}", kUsualReplyBytes);
      diagnostics.warning("entry-too-long", entry.where,
                          fmt::format("this entry's reply of {} bytes is too long to send to {}; move some actions to "
                                      "a notecard, and play it with `script`",
                                      bytes, whom));
    }
  }
}

void warn_of_strangers(const ActorFolder& folder, const RegionFiles& region, const ActorFile& file,
                       Diagnostics& diagnostics) {
  for (const char* key : {"acq", "frs"}) {
    for (const JsonNode& name : file.json[key].items) {
      if (region.names.find(name.text)) continue;
      diagnostics.warning("unknown-actor", {(folder.path / file.path).string(), name.line, name.column},
                          fmt::format("{} has no actor \"{}\"", region.name, name.text));
    }
  }
}

/// The files in the destination that Burgh would read.
std::vector<std::filesystem::path> installed_files(const std::filesystem::path& destination) {
  Diagnostics ignored;
  const ActorFolder folder = read_actor_folder(destination, ignored);
  std::vector<std::filesystem::path> files = folder.shared_talk;
  files.emplace_back(kSettingsFile);
  for (const RegionFiles& region : folder.regions) {
    for (const ActorFile& file : region.actors) {
      files.push_back(file.path);
      if (!file.talk.empty()) files.push_back(file.talk);
    }
  }
  return files;
}

/// Gives the working copies that have no original now. Reports an original that would be written over.
std::vector<std::filesystem::path> survey_destination(const std::filesystem::path& destination, const FileSet& copies,
                                                      Diagnostics& diagnostics) {
  std::vector<std::filesystem::path> stale;
  for (const std::filesystem::path& name : installed_files(destination)) {
    const std::filesystem::path path = destination / name;
    Diagnostics ignored;
    const std::optional<std::string> text = read_source(path, {}, ignored);
    if (!text) continue;
    if (text->find(kDoNotEdit) != std::string::npos) {
      if (!copies.contains(name)) stale.push_back(path);
    } else if (copies.contains(name)) {
      const JsonNode json = parse_json(*text, "", ignored).value_or(JsonNode{});
      if (has_extension(name, ".json") && (!json["cycle"] || json["warning"])) continue;
      diagnostics.error("original-in-way", {path.string()},
                        "this is an original, not a working copy, so it is not written over; move it away");
    }
  }
  return stale;
}

}  // namespace

std::optional<ActorFolder> read_originals(const std::filesystem::path& source, const std::filesystem::path& destination,
                                          Diagnostics& diagnostics) {
  if (lies_within(destination, source) || lies_within(source, destination)) {
    diagnostics.error("original-in-way", {destination.string()}, "neither folder may be, or lie within, the other");
    return std::nullopt;
  }
  ActorFolder folder = read_actor_folder(source, diagnostics);
  if (folder.is_usable && folder.regions.empty()) {
    diagnostics.error("no-actors", {source.string()}, "there are no actor files here; each is REGION/Name.json");
  }
  if (folder.is_usable) std::ignore = compile_talk_pack(folder, diagnostics);
  return diagnostics.has_errors() ? std::nullopt : std::optional(std::move(folder));
}

std::optional<Converted> install(const std::filesystem::path& source, const std::filesystem::path& destination,
                                 Diagnostics& diagnostics) {
  const std::optional<ActorFolder> folder = read_originals(source, destination, diagnostics);
  if (!folder) return std::nullopt;
  FileSet copies;
  // The warning goes last, so that lines keep their numbers.
  const auto copy_text = [&](const std::filesystem::path& name) {
    const std::string text = read_source(source / name, {(source / name).string()}, diagnostics).value_or("");
    copies[name] = fmt::format("{}\n# {}\n", text.substr(0, text.find(fmt::format("\n# {}", kDoNotEdit))), kDoNotEdit);
  };
  if (const std::filesystem::path settings = find_yaml_file(source, "opensim", diagnostics); !settings.empty()) {
    copy_text(settings.filename());
    auto copy = copies.extract(settings.filename());
    copies[kSettingsFile] = std::move(copy.mapped());
  }
  std::ranges::for_each(folder->shared_talk, copy_text);
  Converted done{.regions = folder->regions.size()};
  for (const RegionFiles& region : folder->regions) {
    for (const ActorFile& file : region.actors) {
      warn_of_long_entries(*folder, region, file, diagnostics);
      warn_of_strangers(*folder, region, file, diagnostics);
      copies[file.path] = working_copy(file);
      if (!file.talk.empty()) copy_text(file.talk);
      ++done.actors;
    }
  }

  const std::vector<std::filesystem::path> stale = survey_destination(destination, copies, diagnostics);
  for (const auto& [name, text] : copies) {
    const std::filesystem::path parent = (destination / name).parent_path();
    if (!lies_within(parent, source) && !lies_within(parent, (source / name).parent_path())) continue;
    diagnostics.error("original-in-way", {parent.string()}, "this is a link to a folder of originals");
  }
  if (diagnostics.has_errors()) return std::nullopt;
  if (const Result<void> written = write_file_set(destination, copies); !written) {
    diagnostics.error("cannot-write", {destination.string()}, written.error().message);
    return std::nullopt;
  }
  done.removed = std::ranges::count_if(stale, [](const auto& path) { return std::filesystem::remove(path); });
  return done;
}

}  // namespace burgh::opensim
