#include "cli/where.hpp"

#include <fmt/core.h>

#include "cli/facts.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

std::vector<burgh_resident> residents_asked_for(const Arguments& arguments, const World& world, std::int64_t time_ms) {
  const std::optional<Circle> circle = chosen_circle(arguments, world);
  if (!circle) {
    if (arguments.has("--soon")) wrong_usage("--soon goes with --near");
    return chosen_residents(arguments, world);
  }
  if (arguments.has("NPC")) wrong_usage("give NPC or --near, but not both");
  const double soon_s = arguments.has("--soon") ? arguments.number("--soon", 0, 86'400) : 0;
  return world.residents_near(circle->centre, circle->radius_m, time_ms, static_cast<std::int64_t>(soon_s * 1000));
}

void add_resident(Json& json, const World& world, const Sighting& sighting, std::int64_t time_ms) {
  const auto& [resident, status] = sighting;
  const burgh_resident_info info = world.describe(resident);
  json.open_object().key("id").string(info.id).key("name").string(info.name);
  json.key("present").boolean(status.pose.present).key("map").string(world.map_id(status.pose.spot.map));
  json.key("position").point(status.pose.spot.position).key("yaw").number(status.pose.yaw);
  json.key("activity").string(kActivities.at(status.pose.activity));
  json.key("doing").string_or_null(text_of(status.doing)).key("place").string_or_null(text_of(status.place));

  json.key("fixed_place").open_object().key("id").string_or_null(text_of(info.place));
  json.key("map").string(world.map_id(info.spot.map)).key("position").point(info.spot.position).close_object();
  json.key("outfit").string_or_null(text_of(status.outfit)).key("profile").string_or_null(text_of(status.profile));
  json.key("off_duty").boolean(status.off_duty).key("keepalive").boolean(status.keepalive);
  json.key("zones").open_array();
  for (const char* zone : std::span(info.zones, info.zone_count)) json.string(zone);
  json.close_array();

  const std::int64_t change_ms = world.next_change(resident, time_ms);
  json.key("next_change_ms");
  (change_ms == BURGH_NEVER ? json.null() : json.integer(change_ms)).close_object();
}

std::string whereabouts(const burgh_status& status) {
  if (!status.pose.present) return "away";
  if (status.place != nullptr) return fmt::format("at {}", status.place);
  if (status.pose.activity == BURGH_FOLLOW) return "in company";
  return status.pose.activity == BURGH_IDLE ? "standing" : "walking";
}

int run_where(const Arguments& arguments) {
  World world = open_town(arguments);
  const std::int64_t time_ms = chosen_time(arguments, world);
  set_facts(arguments, world, time_ms, time_ms);
  std::vector<Sighting> sightings;
  for (const burgh_resident resident : residents_asked_for(arguments, world, time_ms)) {
    sightings.push_back({resident, world.where(resident, time_ms)});
  }
  if (arguments.has("--json")) {
    Json json;
    add_where(json.open_object(), world, sightings, time_ms);
    json.close_object().print();
  } else {
    print_where(world, sightings, time_ms);
  }
  return kDone;
}

}  // namespace

void add_where(Json& json, const World& world, const std::vector<Sighting>& sightings, std::int64_t time_ms) {
  const burgh_clock clock = world.read_clock(time_ms);
  json.key("time_ms").integer(time_ms).key("day").integer(clock.day);
  json.key("clock").string(clock_text(world, time_ms));
  json.key("weekday").string_or_null(text_of(clock.weekday)).key("season").string_or_null(text_of(clock.season));
  json.key("festival").string_or_null(text_of(clock.festival)).key("period").string_or_null(text_of(clock.period));
  json.key("night").boolean(clock.night).key("npcs").open_array();
  for (const Sighting& sighting : sightings) add_resident(json, world, sighting, time_ms);
  json.close_array();
}

void print_where(const World& world, const std::vector<Sighting>& sightings, std::int64_t time_ms) {
  const burgh_clock clock = world.read_clock(time_ms);
  std::string heading = fmt::format("{}, day {}, {}", world.describe().name, clock.day, clock_text(world, time_ms));
  for (const char* part : {clock.weekday, clock.period, clock.festival}) {
    if (!text_of(part).empty()) heading += fmt::format(" · {}", part);
  }
  fmt::print("{}\n", printable(heading));

  std::vector<std::vector<std::string>> rows;
  for (const auto& [resident, status] : sightings) {
    const burgh_resident_info info = world.describe(resident);
    rows.push_back({info.id, info.name, whereabouts(status), text_of(status.doing),
                    status.pose.present ? spot_text(world, status.pose.spot) : ""});
  }
  if (rows.empty()) rows.push_back({"nobody"});
  print_table(rows);
}

Command where_command() {
  return {"where", "Say where people are and what they are doing",
          with_time_options({town_option(),
                             {"NPC", "", "One resident's id (default: everyone)"},
                             {"--near", "X,Z", "Only those near this point"},
                             {"--radius", "M", "How near, in metres"},
                             {"--map", "ID", "The map of --near (default: the first)"},
                             {"--soon", "SECONDS", "Count those who come that near within this time"},
                             json_option()}),
          run_where};
}

}  // namespace burgh::cli
