#include <cmath>

#include <fmt/core.h>

#include "cli/facts.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

using Waypoints = std::vector<burgh_waypoint>;

void add_route(Json& json, const World& world, burgh_resident resident, const Waypoints& route) {
  json.open_object().key("id").string(world.describe(resident).id).key("wander").open_array();
  for (const burgh_waypoint& point : route) {
    const burgh_vec3 at = point.spot.position;
    json.open_array().integer(point.time_ms).number(at.x).number(at.y).number(at.z).close_array();
  }
  json.close_array().key("maps").open_array();
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (i > 0 && route[i].spot.map == route[i - 1].spot.map) continue;
    json.open_array().integer(route[i].time_ms).string(world.map_id(route[i].spot.map)).close_array();
  }
  json.close_array().close_object();
}

std::string next_step(const burgh_waypoint& from, const burgh_waypoint& to) {
  if (from.spot.map != to.spot.map) return "crosses to another map";
  const burgh_vec3 a = from.spot.position;
  const burgh_vec3 b = to.spot.position;
  const float length_m = std::hypot(b.x - a.x, b.y - a.y, b.z - a.z);
  const double seconds = static_cast<double>(to.time_ms - from.time_ms) / 1000;
  if (length_m == 0) return fmt::format("stays {:.1f} s", seconds);
  return to.time_ms - from.time_ms == 1 && length_m > 0.1F
             ? "crosses a link"
             : fmt::format("walks {:.1f} m in {:.1f} s", length_m, seconds);
}

void print_route(const World& world, burgh_resident resident, const Waypoints& route) {
  const burgh_resident_info info = world.describe(resident);
  fmt::print("{} ({})\n", printable(info.name), printable(info.id));
  std::vector<std::vector<std::string>> rows;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const std::int64_t time_ms = route[i].time_ms;
    rows.push_back({fmt::format("day {}, {}", world.read_clock(time_ms).day, clock_text(world, time_ms)),
                    spot_text(world, route[i].spot), i + 1 < route.size() ? next_step(route[i], route[i + 1]) : "",
                    text_of(world.where(resident, time_ms).place)});
  }
  print_table(rows);
}

int run_route(const Arguments& arguments) {
  const std::int64_t span_ms = std::llround(1000 * arguments.number("--for", 0, BURGH_TIME_LIMIT_MS / 1000.0));
  World world = open_town(arguments);
  const std::int64_t time_ms = chosen_time(arguments, world);
  set_facts(arguments, world, time_ms, time_ms + span_ms);
  Json json;
  json.open_object().key("npcs").open_array();
  for (const burgh_resident resident : chosen_residents(arguments, world)) {
    const Waypoints route = world.route(resident, time_ms, span_ms);
    if (arguments.has("--json")) {
      add_route(json, world, resident, route);
    } else {
      print_route(world, resident, route);
    }
  }
  if (arguments.has("--json")) json.close_array().close_object().print();
  return kDone;
}

}  // namespace

Command route_command() {
  return {"route", "List the ways that people will walk",
          with_time_options({town_option(),
                             {"NPC", "", "One resident's id (default: everyone)"},
                             {"--for", "SECONDS", "How far ahead, on your own clock", Option::kRequired},
                             json_option()}),
          run_route};
}

}  // namespace burgh::cli
