#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

void print_path_json(const World& world, const FoundPath& path) {
  Json json;
  json.open_object().key("found").boolean(path.found).key("length_m").number(path.length_m);
  json.key("duration_ms").integer(path.duration_ms).key("points").open_array();
  for (const burgh_path_point& point : path.points) json.point(point.spot.position);
  json.close_array().key("maps").open_array();
  for (const burgh_path_point& point : path.points) json.string(world.map_id(point.spot.map));
  json.close_array().key("links").open_array();
  for (const burgh_path_point& point : path.points) json.string_or_null(text_of(point.link));
  json.close_array().close_object().print();
}

void print_path(const World& world, const FoundPath& path) {
  if (!path.found) {
    fmt::print("No path: an end is off the walkable ground, or nothing joins the two. See `burgh ground`.\n");
    return;
  }
  fmt::print("{:.1f} m, {:.1f} s on foot\n", path.length_m, static_cast<double>(path.duration_ms) / 1000);
  std::vector<std::vector<std::string>> rows;
  rows.reserve(path.points.size());
  for (const burgh_path_point& point : path.points) {
    rows.push_back({spot_text(world, point.spot), point.link == nullptr ? "" : fmt::format("through {}", point.link)});
  }
  print_table(rows);
}

int run_path(const Arguments& arguments) {
  const World world = open_town(arguments);
  const burgh_spot from = chosen_spot(arguments, world, "--from", "--from-map");
  const burgh_spot to = chosen_spot(arguments, world, "--to", "--to-map");
  (arguments.has("--json") ? print_path_json : print_path)(world, world.find_path(from, to));
  return kDone;
}

}  // namespace

Command path_command() {
  return {"path",
          "Find the way between two points",
          {town_option(),
           {"--from", "X,Z", "The start; X,Y,Z takes the floor nearest that height", Option::kRequired},
           {"--to", "X,Z", "The goal", Option::kRequired},
           {"--map", "ID", "The map of both (default: the first)"},
           {"--from-map", "ID", "The map of the start"},
           {"--to-map", "ID", "The map of the goal"},
           json_option()},
          run_path};
}

}  // namespace burgh::cli
