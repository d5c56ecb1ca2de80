#include <limits>

#include <fmt/core.h>

#include "authoring/generator/generate.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

/// A town of this many takes long enough for its progress to be shown from the start.
constexpr int kCrowdForProgress = 20'000;
constexpr std::size_t kMostTownsListed = 12;

void print_generated(const GeneratedWorld& made, const std::string& folder, const GenerateOptions& options) {
  fmt::print("Made {} with {} in {}. A day lasts {} minutes.\n\n", counted(made.towns.size(), "town"),
             counted(options.people, "resident"), printable(folder), made.day_length_s / 60);
  std::vector<std::vector<std::string>> rows{{"", "people", "animals", "buildings"}};
  for (std::size_t i = 0; i < std::min(made.towns.size(), kMostTownsListed); ++i) {
    const GeneratedTown& town = made.towns[i];
    rows.push_back(
        {town.name, std::to_string(town.people), std::to_string(town.animals), std::to_string(town.buildings)});
  }
  if (made.towns.size() > kMostTownsListed)
    rows.push_back({fmt::format("and {} more", made.towns.size() - kMostTownsListed)});
  if (made.wayfarers > 0) rows.push_back({"on the road", std::to_string(made.wayfarers)});
  print_table(rows);

  std::string town = printable(shell_word(folder));
  if (options.people < kCrowdForProgress) {
    fmt::print("\nTry:\n\n");
  } else {
    fmt::print("\nA folder is compiled each time that it is used, so build this one first:\n\n");
    fmt::print("  burgh build {} -o town.burgh\n", town);
    town = "town.burgh";
  }
  fmt::print("  burgh map {0} --no-routes -o town.svg\n  burgh where {0} --time 09:00\n  burgh talk {0} {1}\n", town,
             made.shopkeeper);
  fmt::print("  burgh sim {} --observer {},{} --radius 40 --time 09:00 --for 120 --heard\n", town, made.market_x_m,
             made.market_z_m);
}

int run_generate(const Arguments& arguments) {
  const std::string folder = arguments.text("DIR");
  if (folder.empty()) wrong_usage("DIR is empty");
  GenerateOptions options{.people = static_cast<int>(arguments.integer("--people", 1, GenerateOptions::kMostPeople))};
  if (arguments.has("--towns"))
    options.towns = static_cast<int>(arguments.integer("--towns", 1, GenerateOptions::kMostTowns));
  using Seeds = std::numeric_limits<std::int64_t>;
  if (arguments.has("--seed")) options.seed = arguments.integer("--seed", Seeds::min(), Seeds::max());

  Progress progress;
  if (options.people >= kCrowdForProgress) progress.show_at_once();
  options.progress = [&](std::string_view task, std::size_t done, std::size_t total) {
    progress.report(task, done, total);
  };
  const Result<GeneratedWorld> made = generate_town(folder, options);
  progress.clear();
  if (!made && made.error().fault == Fault::kArgument) wrong_usage(made.error().message);
  if (!made) throw Failure{kBadInput, "cannot-write", made.error().message};
  print_generated(*made, folder, options);
  return kDone;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "Make up a whole town, or several with roads between them",
          {{"DIR", "", "The folder to write it in", Option::kRequired},
           {"--people", "N", "How many live there, animals included", Option::kRequired},
           {"--towns", "N", "How many towns they live in (default: 1)"},
           {"--seed", "S", "Any whole number; another gives another town (default: 0)"}},
          run_generate};
}

}  // namespace burgh::cli
