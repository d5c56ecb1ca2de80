#include "cli/opensim.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>

#include <fmt/core.h>

#include "authoring/town/town_files.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "opensim/convert/import.hpp"
#include "opensim/shifts/box_office.hpp"

namespace burgh::cli {
namespace {

using opensim::BoxOffice;

TimeMs asked_moment(const Arguments& arguments) {
  if (arguments.has("--ms")) return arguments.integer("--ms", -3e14, 3e14);
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

int run_install(const Arguments& arguments) {
  const std::string destination = arguments.text("DEST");
  if (arguments.text("SRC").empty() || destination.empty()) wrong_usage("SRC and DEST cannot be empty");
  Diagnostics diagnostics;
  const auto done = opensim::install(arguments.text("SRC"), destination, diagnostics);
  show_actor_faults(diagnostics, done.has_value(), destination + " is as it was");
  fmt::print("Installed {} of {} in {}{}\n", counted(done->actors, "actor"), counted(done->regions, "region"),
             printable(destination), done->removed == 0 ? "" : ", and removed " + counted(done->removed, "old file"));
  return kDone;
}

int run_import(const Arguments& arguments) {
  const std::string town = arguments.text("TOWN");
  if (arguments.text("SRC").empty() || town.empty()) wrong_usage("SRC and TOWN cannot be empty");
  Diagnostics diagnostics;
  const auto done = opensim::import_town(arguments.text("SRC"), town, asked_moment(arguments), diagnostics);
  show_actor_faults(diagnostics, done.has_value(), "no town was written");
  fmt::print("Made a town of {} and {} in {}\n", counted(done->actors, "resident"), counted(done->regions, "map"),
             printable(town));
  return kDone;
}

std::string answer_from_files(BoxOffice::Route route, const opensim::Question& question, const Arguments& given) {
  const std::filesystem::path path = given.text("DIR");
  std::optional<World> town;
  if (is_town(path)) {
    Arguments arguments = given;
    arguments.set("TOWN", {path.string()});
    town = open_town(arguments);
  }
  Diagnostics diagnostics;
  const opensim::ActorFolder folder = town ? opensim::read_town_settings(folder_of_town(path), diagnostics)
                                           : opensim::read_actor_folder(path, diagnostics);
  if (!folder.is_usable) show_actor_faults(diagnostics, false, path.string() + " cannot be used");
  return BoxOffice(std::make_shared<opensim::Company>(folder), town ? &*town : nullptr).answer(route, question);
}

template <BoxOffice::Route kRoute>
int run_question(const Arguments& arguments) {
  const opensim::Question question(
      [&](std::string_view name) {
        std::string option = "--" + std::string(name);
        std::ranges::replace(option, '_', '-');
        return arguments.has(option) ? std::optional(arguments.text(option)) : std::nullopt;
      },
      asked_moment(arguments));
  std::size_t most_bytes = opensim::kUsualReplyBytes;
  std::string fault;
  try {
    most_bytes = question.most_bytes();
    fmt::print("{}\n", answer_from_files(kRoute, question, arguments));
    return kDone;
  } catch (const opensim::Rebuff& rebuff) {
    fault = rebuff.message;
  } catch (const Failure& failure) {
    fault = failure.message;
  }
  fmt::print("{}\n", opensim::error_reply(fault, most_bytes));
  return kBadInput;
}

std::vector<Option> question_options(std::initializer_list<Option> own) {
  std::vector<Option> options{{"DIR", "", "A folder of actor files, or a town", Option::kRequired},
                              {"--region", "NAME", "The region", Option::kRequired}};
  options.insert(options.end(), own);
  options.push_back({"--ms", "T", "Unix time in milliseconds (default: now)"});
  options.push_back({"--time", "SECONDS", "Since midnight on the wall clock, in place of that day's own time"});
  options.push_back({"--max-bytes", "N", "The most that the script can receive (default: 2048)"});
  options.push_back({"--json", "", "It prints JSON with or without this"});
  return options;
}

}  // namespace

bool is_town(const std::filesystem::path& path) {
  Diagnostics ignored;
  std::error_code error;
  return is_regular_file(path, error) || !find_town_file(path, ignored).empty();
}

std::filesystem::path folder_of_town(const std::filesystem::path& town) {
  std::error_code ignored;
  return is_directory(town, ignored) ? town : town.parent_path();
}

void show_actor_faults(const Diagnostics& diagnostics, bool is_done, const std::string& outcome) {
  std::size_t errors = 0;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    errors += diagnostic.severity == Severity::kError ? 1 : 0;
    fmt::print(stderr, "{}\n", printable(to_string(diagnostic)));
  }
  if (!is_done) throw Failure{kBadInput, "bad-actors", fmt::format("{}; {}", counted(errors, "error"), outcome)};
}

std::vector<Command> opensim_commands() {
  const Option source{"SRC", "", "The folder of your own actor files", Option::kRequired};
  const Option npc{"--npc", "NAME", "The actor", Option::kRequired};
  const Option from{"--from", "N", "The `next` of the page before"};
  return {{"opensim", "Run the actors of OpenSimulator regions"},
          {"opensim install",
           "Check actor files and write working copies",
           {source, {"DEST", "", "The folder that the server reads", Option::kRequired}},
           run_install},
          {"opensim shift", "What an actor is doing", question_options({npc}), run_question<BoxOffice::Route::kShift>},
          {"opensim friends", "Whom an actor knows", question_options({npc, from}),
           run_question<BoxOffice::Route::kFriends>},
          {"opensim roster", "Who should be in the world",
           question_options({{"--avatars", "N", "0 for an empty region (default: 1)"},
                             {"--zones", "A,B", "The zones that avatars are in (default: all)"},
                             from}),
           run_question<BoxOffice::Route::kRoster>},
          {"opensim import",
           "Turn actor files into a town",
           {source,
            {"TOWN", "", "A new or empty folder", Option::kRequired},
            {"--ms", "T", "When the town's clock is to agree with the actors' (default: now)"}},
           run_import}};
}

}  // namespace burgh::cli
