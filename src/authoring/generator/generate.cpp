#include "authoring/generator/generate.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/generator/stock_files.hpp"
#include "authoring/generator/town_text.hpp"

namespace burgh {
namespace generator {
namespace {

/// About two for each footpath, and more where many people live. Each town keeps its shopkeeper.
int wayfarers_among(const GenerateOptions& options) {
  const int wanted = (options.towns - 1) * std::min(2 + options.people / options.towns / 400, 6);
  const int spared = std::max(std::min(options.towns - 1, options.people - options.towns), options.people / 12);
  return std::min(wanted, spared);
}

void send_wayfarers(Country& country, int count, Names& names) {
  constexpr std::array<std::string_view, 3> kKinds{"pedlar", "pilgrim", "courier"};
  Random random(country.seed, 0, "wayfarers");
  for (int i = 0; i < count; ++i) {
    const std::size_t trail = i % country.layout.footpaths.size();
    if (trail == country.trails.size()) country.trails.push_back({country.layout.footpaths[trail]});
    const bool is_female = random.below(2) == 0;
    country.trails[trail].wayfarers.push_back(
        {names.person(is_female, names.surname()), is_female, kKinds[i % kKinds.size()]});
  }
}

std::vector<NewFile> files_of(const Country& country, const GenerateOptions& options) {
  std::vector<NewFile> files = stock_files(country);
  const std::string command =
      fmt::format("burgh generate --people {} --towns {} --seed {}", options.people, options.towns, options.seed);
  for (const Neighbourhood& hood : country.neighbourhoods) {
    if (hood.people.empty()) continue;
    const Neighbourhood& market = country.neighbourhoods[hood.square.town];
    files.push_back({fmt::format("npcs/{}/{}.yaml", market.named.id, &hood == &market ? "market" : hood.named.id),
                     people_text(hood)});
  }
  if (!country.trails.empty()) files.push_back({"trails.yaml", trails_text(country)});
  files.push_back({"town.yaml", town_text(country, command)});
  return files;
}

GeneratedWorld summary_of(const Country& country) {
  GeneratedWorld made{.day_length_s = day_length_s(country)};
  for (std::size_t i = 0; i < country.towns.size(); ++i) {
    const Census& town = country.towns[i];
    made.towns.push_back({country.neighbourhoods[i].named.name, town.people, town.animals, town.buildings()});
  }
  const Point market = country.neighbourhoods[0].square.centre.at;
  made.market_x_m = static_cast<int>(market.x);
  made.market_z_m = static_cast<int>(market.z);
  for (const Trail& trail : country.trails) made.wayfarers += count_of(trail.wayfarers);
  for (const Neighbourhood& hood : country.neighbourhoods) {
    const auto keeper = std::ranges::find(hood.people, kStore.keeper, &Person::archetype);
    if (made.shopkeeper.empty() && keeper != hood.people.end()) made.shopkeeper = keeper->named.id;
  }
  return made;
}

}  // namespace
}  // namespace generator

Result<GeneratedWorld> generate_town(const std::filesystem::path& folder, const GenerateOptions& options) {
  using namespace generator;
  if (options.towns < 1 || options.towns > options.people) {
    return fail(Fault::kArgument, fmt::format("{} towns need at least {} people, for each has a shopkeeper",
                                              options.towns, options.towns));
  }
  // The shares of the whole that are done, in hundredths, follow the time that each step takes for a city.
  const auto report = [&](std::string_view task, std::size_t done) {
    if (options.progress) options.progress(task, done, 100);
  };
  Country country{static_cast<std::uint64_t>(options.seed)};
  const int wayfarers = wayfarers_among(options);
  country.towns = take_census(options.people - wayfarers, options.towns, country.seed);

  report("laying out streets", 0);
  std::vector<int> buildings(country.towns.size());
  std::ranges::transform(country.towns, buildings.begin(), &Census::buildings);
  Result<Layout> layout = lay_out(buildings, country.seed);
  if (!layout) return tl::unexpected(layout.error());
  country.layout = std::move(*layout);

  report("housing people", 30);
  Names names(country.seed);
  settle(country, names);
  report("finding work", 55);
  find_livings(country, names);
  for (std::size_t i = 0; i < country.neighbourhoods.size(); ++i) {
    make_friends(country.neighbourhoods[i], Random(country.seed, i, "friends"));
  }
  send_wayfarers(country, wayfarers, names);

  report("writing files", 65);
  const Result<void> written =
      write_new_town(folder, files_of(country, options),
                     [&](std::size_t done, std::size_t total) { report("writing files", 80 + 20 * done / total); });
  if (!written) return tl::unexpected(written.error());
  return summary_of(country);
}

}  // namespace burgh
