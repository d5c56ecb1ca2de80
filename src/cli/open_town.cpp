#include "cli/open_town.hpp"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "authoring/checks/patch_checks.hpp"
#include "authoring/source/time_text.hpp"
#include "authoring/town/compile.hpp"
#include "cli/facts.hpp"
#include "cli/json.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh::cli {
namespace {

namespace fs = std::filesystem;

std::optional<Bytes> read_pack(const fs::path& file, Diagnostics& diagnostics) {
  Result<Bytes> bytes = read_file(file);
  if (!bytes) {
    diagnostics.error("no-town", {file.string()}, bytes.error().message);
    return std::nullopt;
  }
  try {
    const World trial{TownPack(*bytes)};
  } catch (const Exception& error) {
    diagnostics.error("bad-pack", {file.string()}, error.what());
    return std::nullopt;
  }
  return std::move(*bytes);
}

[[noreturn]] void not_found(std::string_view kind, const std::string& id, const std::vector<std::string>& known) {
  throw Failure{kBadInput, fmt::format("unknown-{}", kind),
                fmt::format("the town has no {} \"{}\"{}", kind, id, did_you_mean(id, known))};
}

}  // namespace

Option town_option() {
  return {"TOWN", "", "A town's folder, or a built pack", Option::kRequired};
}

Option json_option() {
  return {"--json", "", "Print JSON"};
}

Option no_cache_option() {
  return {"--no-cache", "", "Bake the levels afresh, and keep nothing"};
}

Option database_option() {
  return {"--db", "FILE_OR_URL", "An SQLite file or postgres://... (default: BURGH_DB, or state.db by the town)"};
}

std::vector<Option> with_time_options(std::vector<Option> options) {
  options.push_back({"--time", "HH:MM", "A time on the town's clock (default: now)"});
  options.push_back({"--day", "N", "The town's day for --time (default: 0)"});
  options.push_back({"--ms", "T", "A time in milliseconds on your own clock"});
  options.push_back(fact_option());
  return options;
}

fs::path town_path(const Arguments& arguments) {
  fs::path town = arguments.text("TOWN");
  std::error_code ignored;
  if (fs::is_regular_file(town, ignored) && (town.filename() == "town.yaml" || town.filename() == "town.yml")) {
    town = town.has_parent_path() ? town.parent_path() : ".";
  }
  return town;
}

std::string chosen_database(const Arguments& arguments, const std::string& otherwise) {
  fs::path town = town_path(arguments);
  std::error_code ignored;
  fs::path usual = otherwise;
  if (usual.empty()) usual = fs::is_directory(town, ignored) ? town / "state.db" : town.replace_extension(".state.db");
  const char* variable = std::getenv("BURGH_DB");
  std::string database = arguments.text("--db", variable != nullptr ? variable : usual.string());
  if (database.empty()) wrong_usage("--db and BURGH_DB take a file or a postgres:// URL");
  return database;
}

std::optional<Bytes> check_town(const Arguments& arguments, Diagnostics& diagnostics, bool check_story) {
  const fs::path town = town_path(arguments);
  std::error_code ignored;
  std::optional<Pack> old;
  if (arguments.has("--against")) {
    std::optional<Bytes> bytes = read_pack(arguments.text("--against"), diagnostics);
    if (!bytes) return std::nullopt;
    old = Pack::open(std::move(*bytes)).value();
  }
  if (!fs::is_directory(town, ignored)) {
    std::optional<Bytes> bytes = read_pack(town, diagnostics);
    if (bytes && old) check_patch(*old, Pack::open(*bytes).value(), {{town.string()}}, diagnostics);
    return bytes;
  }
  Progress progress;
  const auto report = [&](std::string_view task, std::size_t done, std::size_t total) {
    progress.report(task, done, total);
  };
  return compile_town(town, diagnostics,
                      {.use_cache = !arguments.has("--no-cache"),
                       .progress = report,
                       .against = old ? &*old : nullptr,
                       .check_story = check_story});
}

namespace {

bool is_shown(const Diagnostic& warning, Warnings shown) {
  const bool is_of_level =
      warning.code == "doubtful-level" || warning.code == "missing-tileset" || warning.code == "no-collision-layer";
  return shown == Warnings::kAll || (shown == Warnings::kOfLevels && is_of_level);
}

Bytes sound_town(const Arguments& arguments, std::optional<Bytes> pack, const Diagnostics& diagnostics,
                 Warnings shown) {
  SourceLines lines;
  std::size_t errors = 0;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    const bool is_error = diagnostic.severity == Severity::kError;
    errors += is_error ? 1 : 0;
    if (is_error || is_shown(diagnostic, shown)) fmt::print(stderr, "{}", show_diagnostic(diagnostic, lines));
  }
  if (!pack)
    throw Failure{kBadInput, "bad-town", fmt::format("{}: {}", arguments.text("TOWN"), counted(errors, "error"))};
  return std::move(*pack);
}

}  // namespace

Bytes read_town(const Arguments& arguments, Warnings shown) {
  Diagnostics diagnostics;
  return sound_town(arguments, check_town(arguments, diagnostics, shown == Warnings::kAll), diagnostics, shown);
}

Pack read_town_folder(const Arguments& arguments, const CompileOptions& options) {
  const fs::path town = town_path(arguments);
  if (std::error_code ignored; fs::is_regular_file(town, ignored))
    wrong_usage("this command takes a town's folder, and not a pack");
  Diagnostics diagnostics;
  return Pack::open(sound_town(arguments, compile_town(town, diagnostics, options), diagnostics, Warnings::kNone))
      .value();
}

std::vector<std::string> chosen_languages(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> tags;
  for (const std::string& given : arguments.all(option)) {
    for (std::size_t start = 0; start <= given.size(); start = std::min(given.find(',', start), given.size()) + 1) {
      const std::optional<std::string> tag = canonical_tag(given.substr(start, given.find(',', start) - start));
      if (!tag) wrong_usage(fmt::format("{} takes a language's tag, such as de or pt-BR, not \"{}\"", option, given));
      tags.push_back(*tag);
    }
  }
  return tags;
}

Pack read_pack_of_town(const Arguments& arguments, Warnings shown) {
  Result<Pack> pack = Pack::open(read_town(arguments, shown));
  if (!pack) throw Failure{kBadInput, "bad-town", pack.error().message};
  return std::move(*pack);
}

World open_town(const Arguments& arguments) {
  return World(TownPack(read_town(arguments)));
}

void write_output(const Arguments& arguments, std::span<const std::byte> bytes, const std::string& summary) {
  const fs::path file = arguments.text("--output");
  for (const char* source : {".yaml", ".yml", ".talk"}) {
    if (file.extension() == source) wrong_usage(fmt::format("-o will not write over a {} file", source));
  }
  const Result<void> written = write_file(file, bytes);
  if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
  if (arguments.has("--json")) {
    Json json;
    json.open_object().key("file").string(file.string());
    json.key("bytes").integer(static_cast<std::int64_t>(bytes.size())).close_object().print();
  } else {
    // On stderr, since the file may be stdout.
    fmt::print(stderr, "Wrote {} ({})\n", printable(file.string()), summary);
  }
}

std::int64_t chosen_time(const Arguments& arguments, const World& world) {
  const bool on_town_clock = arguments.has("--time") || arguments.has("--day");
  if (arguments.has("--ms")) {
    if (on_town_clock) wrong_usage("give --ms, or --time with --day, but not both");
    return arguments.integer("--ms", -BURGH_TIME_LIMIT_MS, BURGH_TIME_LIMIT_MS);
  }
  if (!on_town_clock) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
  }
  const std::string time = arguments.text("--time", "00:00");
  const std::optional<TownMs> time_of_day_ms = parse_time_of_day(time);
  if (!time_of_day_ms) wrong_usage(fmt::format("--time takes a time such as 18:30 or 6pm, not \"{}\"", time));
  const std::int64_t most_days = BURGH_TIME_LIMIT_MS / world.describe().day_length_ms;
  return world.find_time(arguments.has("--day") ? arguments.integer("--day", -most_days, most_days) : 0,
                         *time_of_day_ms);
}

std::vector<burgh_resident> chosen_residents(const Arguments& arguments, const World& world) {
  const std::string id = arguments.text("NPC");
  burgh_resident named{};
  if (arguments.has("NPC") && burgh_find_resident(world.handle(), id.c_str(), &named) == BURGH_OK) return {named};

  std::vector<burgh_resident> everyone(world.describe().resident_count);
  for (std::uint32_t i = 0; i < everyone.size(); ++i) everyone[i] = world.resident_at(i);
  if (!arguments.has("NPC")) return everyone;

  std::vector<std::string> ids;
  ids.reserve(everyone.size());
  for (const burgh_resident resident : everyone) ids.emplace_back(world.describe(resident).id);
  not_found("npc", id, ids);
}

burgh_spot chosen_spot(const Arguments& arguments, const World& world, std::string_view point, std::string_view map) {
  const std::vector<float> at = arguments.point(point);
  burgh_spot spot{{at.front(), at.size() == 3 ? at[1] : BURGH_ON_GROUND, at.back()}, 0};
  if (!arguments.has(map) && !arguments.has("--map")) return spot;

  const std::string id = arguments.text(map, arguments.text("--map"));
  if (burgh_find_map(world.handle(), id.c_str(), &spot.map) == BURGH_OK) return spot;
  std::vector<std::string> ids(world.describe().map_count);
  for (std::uint32_t i = 0; i < ids.size(); ++i) ids[i] = world.map_id(i);
  not_found("map", id, ids);
}

std::optional<Circle> chosen_circle(const Arguments& arguments, const World& world) {
  if (!arguments.has("--near")) {
    if (arguments.has("--radius") || arguments.has("--map")) wrong_usage("--radius and --map go with --near");
    return std::nullopt;
  }
  if (!arguments.has("--radius")) wrong_usage("--near needs --radius");
  return Circle{chosen_spot(arguments, world, "--near", "--map"),
                static_cast<float>(arguments.number("--radius", 0, 1e7))};
}

std::string clock_text(const World& world, std::int64_t time_ms) {
  return format_time_of_day(world.read_clock(time_ms).time_of_day_ms);
}

std::string spot_text(const World& world, burgh_spot spot) {
  const burgh_vec3 at = spot.position;
  const std::string height = std::abs(at.y) < 0.05F ? "" : fmt::format("{:.1f}, ", at.y);
  const std::string map = world.describe().map_count > 1 ? fmt::format("{} ", world.map_id(spot.map)) : "";
  return fmt::format("{}[{:.1f}, {}{:.1f}]", map, at.x, height, at.z);
}

std::string town_summary(const World& world) {
  const burgh_town_info town = world.describe();
  return fmt::format("{}: {}, {}", printable(town.name), counted(town.resident_count, "resident"),
                     counted(town.map_count, "map"));
}

}  // namespace burgh::cli
