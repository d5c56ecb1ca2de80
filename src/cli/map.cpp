#include <fmt/core.h>

#include "authoring/draw/draw.hpp"
#include "cli/facts.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh::cli {
namespace {

/// More routes than this hide the map and swell the file.
constexpr std::size_t kMostRoutes = 200;

std::vector<Spot> walk_of(const std::vector<burgh_waypoint>& route) {
  std::vector<Spot> walk;
  walk.reserve(route.size());
  for (const burgh_waypoint& point : route) {
    const burgh_vec3 at = point.spot.position;
    walk.push_back({Ref<Map>::at(point.spot.map), {at.x, at.y, at.z}});
  }
  return walk;
}

/// Those made by one entry's `count` share a trail.
std::vector<DrawnRoute> trails_of(const Pack& pack, const World& world, const std::vector<burgh_resident>& residents,
                                  std::int64_t time_ms) {
  std::vector<DrawnRoute> trails;
  const std::size_t count = std::min(residents.size(), kMostRoutes);
  for (std::size_t i = 0; i < count; ++i) {
    const burgh_resident resident = residents[i * residents.size() / count];
    const std::string_view persona = pack[pack[pack[pack.find<Resident>(world.describe(resident).id)].persona].id];
    if (trails.empty() || trails.back().label != persona) trails.push_back({std::string(persona), {}});
    trails.back().walks.push_back(walk_of(world.route(resident, time_ms, world.describe().day_length_ms)));
  }
  return trails;
}

View chosen_view(const Arguments& arguments, const World& world) {
  View view;
  if (arguments.has("--below")) view.below_m = static_cast<float>(arguments.number("--below", -1e7, 1e7));
  if (const std::optional<Circle> circle = chosen_circle(arguments, world)) {
    const burgh_vec3 at = circle->centre.position;
    view.centre = {Ref<Map>::at(circle->centre.map), {at.x, 0, at.z}};
    view.radius_m = std::max(circle->radius_m, 1.0F);
  }
  return view;
}

int run_map(const Arguments& arguments) {
  const Pack pack = read_pack_of_town(arguments, Warnings::kOfLevels);
  World world{TownPack(pack.bytes())};
  const bool timed = arguments.has("--ms") || arguments.has("--time") || arguments.has("--day");
  const std::int64_t time_ms = timed ? chosen_time(arguments, world) : world.find_time(0, 0);
  set_facts(arguments, world, time_ms, time_ms + world.describe().day_length_ms);

  std::vector<burgh_resident> residents = chosen_residents(arguments, world);
  if (arguments.has("--no-routes")) residents.clear();
  std::string caption = "Seen from above, north up.";
  if (!residents.empty()) {
    caption +=
        fmt::format(" A day's routes of {}{}, from {} on day {}.",
                    residents.size() > kMostRoutes ? fmt::format("{} among ", kMostRoutes) : "",
                    counted(residents.size(), "resident"), clock_text(world, time_ms), world.read_clock(time_ms).day);
  }
  const std::string picture =
      draw_town(pack, trails_of(pack, world, residents, time_ms), chosen_view(arguments, world), caption);
  write_output(arguments, std::as_bytes(std::span(picture)), town_summary(world));
  return kDone;
}

}  // namespace

Command map_command() {
  return {"map", "Draw the maps, the places and a day's routes (of day 0, unless a time is given)",
          with_time_options({town_option(),
                             {"NPC", "", "Draw this resident's route alone"},
                             {"-o,--output", "FILE", "The picture to write, such as town.svg", Option::kRequired},
                             {"--no-routes", "", "Draw no routes"},
                             {"--near", "X,Z", "Draw only the square round this point"},
                             {"--radius", "M", "Half the side of that square, in metres"},
                             {"--map", "ID", "The map of --near (default: the first)"},
                             {"--below", "Y", "Leave out the floors above this height, such as roofs"},
                             json_option()}),
          run_map};
}

}  // namespace burgh::cli
