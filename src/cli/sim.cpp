#include <cmath>

#include <fmt/core.h>

#include "cli/facts.hpp"
#include "cli/onlookers.hpp"
#include "cli/open_town.hpp"
#include "cli/sim_loot.hpp"
#include "cli/terminal.hpp"
#include "cli/where.hpp"

namespace burgh::cli {
namespace {

/// A longer step would be taken for a jump in time.
constexpr std::int64_t kStepMs = 1'000;
constexpr float kUsualSolidHeightM = 2;
constexpr std::array<std::string_view, 7> kEventKinds{"spawn", "despawn", "arrive", "activity",
                                                      "jump",  "stuck",   "warp"};

void set_scene(const Arguments& arguments, World& world) {
  burgh_body_settings settings = burgh_default_body_settings();
  settings.most_bodies = settings.spawns_per_tick = UINT32_MAX;
  settings.everyone = !arguments.has("--radius");
  if (arguments.has("--radius")) settings.radius_m = static_cast<float>(arguments.number("--radius", 0, 100'000));
  if (arguments.has("--workers")) settings.workers = static_cast<std::uint32_t>(arguments.integer("--workers", 1, 256));
  world.set_body_settings(settings);

  for (const std::string& given : arguments.all("--solid")) {
    const std::vector<float> numbers = parse_numbers(given);
    const auto is_side = [](float metres) { return metres > 0 && metres <= 1000; };
    const float height_m = numbers.size() > 4 ? numbers[4] : kUsualSolidHeightM;
    if (numbers.size() < 4 || numbers.size() > 6 || !is_side(numbers[2]) || !is_side(numbers[3]) ||
        !is_side(height_m)) {
      wrong_usage(fmt::format(
          "--solid takes X,Z,WIDTH,LENGTH and perhaps HEIGHT and YAW, with sides above 0 and up to 1000 m, not \"{}\"",
          given));
    }
    world.add_solid({.base = repeated_spot(arguments, world, "--solid", fmt::format("{},{}", numbers[0], numbers[1])),
                     .size_m = {numbers[2], height_m, numbers[3]},
                     .yaw = numbers.size() > 5 ? numbers[5] : 0});
  }
}

class Simulation {
 public:
  Simulation(const Arguments& arguments, World& world, std::int64_t time_ms)
      : world_(world),
        onlookers_(arguments, world, time_ms),
        now_ms_(time_ms),
        listen_ms_(onlookers_.empty() ? BURGH_NEVER : time_ms),
        places_(world.describe().resident_count) {}

  void run_until(std::int64_t time_ms) {
    events_.clear();
    do {
      now_ms_ = std::min({now_ms_ + kStepMs, listen_ms_, time_ms});
      world_.step(now_ms_);
      for (const burgh_body_event& event : world_.body_events()) {
        events_.push_back(event);
        places_[event.resident.slot - 1] = event.place;
      }
      if (now_ms_ < listen_ms_) continue;
      onlookers_.listen(now_ms_);
      listen_ms_ += Onlookers::kListenMs;
    } while (now_ms_ < time_ms);
  }

  void print_heard() {
    for (const std::string& speech : onlookers_.take_heard()) fmt::print("{}\n", speech);
  }

  void print(bool as_json, SimLoot& loot) {
    if (!as_json) {
      print_where(world_, sightings(), now_ms_);
      for (const burgh_body_event& event : events_) {
        if (event.kind != BURGH_BODY_JUMP && event.kind != BURGH_BODY_STUCK) continue;
        fmt::print("  {} {} at {}\n", printable(world_.describe(event.resident).name),
                   event.kind == BURGH_BODY_JUMP ? "jumped" : "got stuck", spot_text(world_, event.spot));
      }
      print_heard();
      return loot.print(now_ms_);
    }
    Json json;
    add_where(json.open_object(), world_, sightings(), now_ms_);
    loot.add_to(json, now_ms_);
    json.key("events").open_array();
    for (const burgh_body_event& event : events_) {
      json.open_object().key("type").string(kEventKinds.at(event.kind)).key("time_ms").integer(event.time_ms);
      json.key("id").string(world_.describe(event.resident).id).key("map").string(world_.map_id(event.spot.map));
      json.key("position").point(event.spot.position).key("activity").string(kActivities.at(event.activity));
      json.key("place").string_or_null(text_of(event.place)).close_object();
    }
    if (!onlookers_.empty()) json.close_array().key("heard").open_array();
    for (const std::string& speech : onlookers_.take_heard()) json.raw(speech);
    json.close_array().close_object().print();
  }

 private:
  /// Someone with no body is where her plan has her.
  [[nodiscard]] std::vector<Sighting> sightings() const {
    std::vector<Sighting> all;
    all.reserve(places_.size());
    for (std::uint32_t index = 0; index < places_.size(); ++index) {
      all.push_back({world_.resident_at(index), world_.where(world_.resident_at(index), now_ms_)});
    }
    for (const burgh_body& body : world_.bodies()) {
      burgh_status& status = all[body.resident.slot - 1].status;
      if (body.pose.activity != status.pose.activity) status.doing = nullptr;
      status.pose = body.pose;
      status.place = body.pose.activity == BURGH_DWELL ? places_[body.resident.slot - 1] : nullptr;
    }
    return all;
  }

  World& world_;
  Onlookers onlookers_;
  std::int64_t now_ms_;
  std::int64_t listen_ms_;
  std::vector<const char*> places_;       ///< By resident, from her latest event.
  std::vector<burgh_body_event> events_;  ///< Since the last sample.
};

int run_sim(const Arguments& arguments) {
  const std::int64_t span_ms = std::llround(1000 * arguments.number("--for", 0, BURGH_TIME_LIMIT_MS / 1000.0));
  const std::int64_t every_ms =
      arguments.has("--every") ? arguments.integer("--every", 1, BURGH_TIME_LIMIT_MS) : kStepMs;
  World world = open_town(arguments);
  const std::int64_t start_ms = chosen_time(arguments, world);
  set_facts(arguments, world, start_ms, start_ms + span_ms);
  set_scene(arguments, world);
  SimLoot loot(arguments, world, start_ms);
  Simulation simulation(arguments, world, start_ms);
  for (std::int64_t after_ms = 0; after_ms <= span_ms; after_ms += every_ms) {
    simulation.run_until(start_ms + after_ms);
    arguments.has("--heard") ? simulation.print_heard() : simulation.print(arguments.has("--json"), loot);
  }
  return kDone;
}

}  // namespace

Command sim_command() {
  return {"sim", "Run the town with bodies, and say where they are and what is heard",
          with_time_options(with_onlooker_options(
              {town_option(),
               {"--for", "SECONDS", "How long, on your own clock", Option::kRequired},
               {"--every", "MS", "The time between samples (default: 1000)"},
               {"--radius", "M", "Only those this near to an observer get a body (default: everyone)"},
               {"--solid", "X,Z,W,L[,H[,YAW]]", "A box stands here: its middle, width, length, height and yaw",
                Option::kRepeatable},
               drop_option(),
               {"--map", "ID", "The map of the observers, solids and piles (default: the first)"},
               {"--workers", "N", "Threads, which change no result (default: 1)"},
               json_option()})),
          run_sim};
}

}  // namespace burgh::cli
