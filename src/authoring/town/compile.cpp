#include "authoring/town/compile.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "authoring/checks/patch_checks.hpp"
#include "authoring/checks/schedule_checks.hpp"
#include "authoring/leisure/bake_leisure.hpp"
#include "authoring/story/story_checks.hpp"
#include "authoring/town/free_time_reader.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/model_reader.hpp"
#include "authoring/town/readers.hpp"
#include "authoring/town/street_reader.hpp"
#include "authoring/town/town_files.hpp"
#include "authoring/words/bake_lexicon.hpp"

namespace burgh {
namespace {

constexpr std::int64_t kFormat = 1;

/// The map at the top of `town.yaml`; nothing when the file is at fault as a whole.
yaml::Value town_of(const yaml::File* file, Diagnostics& diagnostics) {
  if (file == nullptr) return {};
  if (file->documents.empty()) {
    diagnostics.error("missing-key", {file->name},
                      "this file is empty; a town needs at least `level: {size_m: [100, 100]}`");
    return {};
  }
  if (file->documents.size() > 1)
    diagnostics.error("bad-yaml", file->documents[1]->where(), "a town is one document; take out the `---` above this");
  return {*file->documents.front(), "town", diagnostics};
}

/// A newer format may mean anything, so none of it is read.
bool is_too_new(const yaml::Value& town) {
  const std::int64_t format = town["format"].integer(1, std::numeric_limits<std::int32_t>::max()).value_or(kFormat);
  if (format <= kFormat) return false;
  town["format"].error("newer-format",
                       fmt::format("this town is in format {}, and this release of Burgh reads format {}; "
                                   "use a newer release",
                                   format, kFormat));
  return true;
}

void read_title(Draft& draft, const yaml::Value& town) {
  using Limits = std::numeric_limits<std::int64_t>;
  draft.builder.add(
      Town{.name = draft.builder.text(town["name"].text().value_or("Town")),
           .language = draft.builder.text(town["language"].id().value_or("en")),
           .seed = static_cast<std::uint64_t>(town["seed"].integer(Limits::min(), Limits::max()).value_or(0))});
}

void add_reach(Draft& draft) {
  const Pack pack = Pack::open(draft.builder.finish()).value();
  const Walked walked =
      check_schedules(pack, draft.sources, draft.diagnostics, [&](std::size_t done, std::size_t total) {
        if (draft.options.progress) draft.options.progress("checking schedules", done, total);
      });
  draft.builder.add_all(walked.boxes);
  draft.builder.add_all(walked.doors);
}

void check_against(Draft& draft, const Pack& old) {
  Diagnostics said_before;
  for (const TownFile& file : list_files(draft.folder, "talk", {".talk"}, said_before))
    draft.sources.scripts[file.name] = {file.path.string()};
  check_patch(old, Pack::open(draft.builder.finish()).value(), draft.sources, draft.diagnostics);
}

}  // namespace

std::optional<Bytes> compile_town(const std::filesystem::path& folder, Diagnostics& diagnostics,
                                  const CompileOptions& options) {
  const FaultWatch faults(diagnostics);
  const std::filesystem::path path = find_town_file(folder, diagnostics);
  if (path.empty()) return std::nullopt;
  const std::unique_ptr<yaml::File> file = yaml::load(path, diagnostics);
  yaml::Value town = town_of(file.get(), diagnostics);
  if (is_too_new(town)) return std::nullopt;

  Draft draft{folder, options, diagnostics};
  draft.sources.town = {path.string()};
  if (!town.expect_map(keys::kTown)) {
    town = {};
    draft.places.forgive();
    draft.weekdays.forgive();
  }
  if (town.misspells("places")) draft.places.forgive();
  read_title(draft, town);
  read_clock(draft, town["clock"]);
  read_calendar(draft, town["calendar"]);
  read_facts(draft, town["facts"]);
  draft.gates = std::make_unique<GateCompiler>(draft.builder, diagnostics);
  std::vector<WrittenDoorway> doorways = declare_doorways(draft, town["doorways"]);
  read_places(draft, town["places"], read_maps(draft, town, doorways));
  read_links(draft, town["links"]);
  add_doorways(draft, doorways);
  const leisure::Tastes tastes = read_free_time(draft, town["free_time"]);
  read_lots(draft, town);
  std::optional<Cast> cast = load_cast(draft);
  if (cast->is_too_big) return std::nullopt;
  read_street(draft, town["street"], *cast);
  read_talk(draft, town);
  read_flags(draft, town["flags"]);
  read_characters(draft, *cast);
  read_standings(draft, *cast);
  cast.reset();
  check_door_keys(draft);
  read_model(draft, town["model"]);
  draft.gates->link_residents();
  const bool is_choices_only = town["input"].choice(keys::kInputs) == 1U;
  if (options.check_story && !faults.tripped()) {
    check_story(Pack::open(draft.builder.finish()).value(),
                {draft.talk_sources, *draft.gates, draft.sources.personas, draft.game_flags, is_choices_only},
                diagnostics);
  }
  add_reach(draft);

  if (faults.tripped()) {
    finish_street(draft, false);
    return std::nullopt;
  }
  leisure::bake_leisure(tastes, draft.sources, draft.builder, diagnostics, [&](std::size_t done, std::size_t total) {
    if (options.progress) options.progress("surveying free time", done, total);
  });
  // Free time has added its boxes after the rest, and they are looked up by persona.
  std::ranges::stable_sort(draft.builder.all<Reach>(), {}, &Reach::persona);
  finish_street(draft, true);
  if (faults.tripped()) return std::nullopt;
  if (options.against != nullptr) check_against(draft, *options.against);
  const Pack source = Pack::open(draft.builder.finish()).value();
  bake_lexicon(source, draft.builder);
  read_languages(draft, source);
  if (faults.tripped()) return std::nullopt;
  if (options.check_story) diagnostics.check_allowances();
  return draft.builder.finish();
}

}  // namespace burgh
