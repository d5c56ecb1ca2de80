// The whole step for a crowd of bodies, against DetourCrowd. docs/benchmarks.md describes it.

#include <chrono>
#include <stdexcept>

#include <fmt/core.h>

#include "crowd/peer.hpp"
#include "harness/city.hpp"
#include "harness/free_seek.hpp"
#include "harness/harness.hpp"
#include "harness/towns.hpp"
#include "support/allocations.hpp"

namespace burgh::bench {
namespace {

constexpr std::int32_t kRushHourMs = 27'000'000;

double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

World everyone_embodied(const Bytes& pack, std::uint32_t workers = 1) {
  World world{TownPack(pack)};
  burgh_body_settings settings = burgh_default_body_settings();
  settings.everyone = true;
  settings.most_bodies = settings.spawns_per_tick = UINT32_MAX;
  settings.workers = workers;
  world.set_body_settings(settings);
  return world;
}

struct Run {
  double first_seconds = 0;
  std::vector<double> seconds;
  std::vector<double> allocations;
  double bodies = 0;

  [[nodiscard]] double body_ns() const { return 1e9 * mean(seconds) / bodies; }
};

/// A tick is all that a game does in a frame: the step, and reading every body and event.
Run run_burgh(World& world, std::int64_t start_ms, int ticks, double (*clock)(), const Watcher& watch = {}) {
  Run run;
  std::vector<Vec2> positions(world.describe().resident_count);
  for (int tick = 0; tick <= kWarmUpTicks + ticks; ++tick) {
    const std::size_t allocated = testing::allocations;
    const double began = clock();
    world.step(tick_ms(start_ms, tick));
    const std::span<const burgh_body> bodies = world.bodies();
    static_cast<void>(world.body_events());
    const double spent = clock() - began;
    if (tick == 0) run.first_seconds = spent;
    if (tick <= kWarmUpTicks) continue;
    run.allocations.push_back(static_cast<double>(testing::allocations - allocated));
    run.seconds.push_back(spent);
    if (bodies.size() != positions.size()) throw std::runtime_error("someone has no body");
    if (!watch) continue;
    for (const burgh_body& body : bodies) {
      positions[body.resident.slot - 1] = {body.pose.spot.position.x, body.pose.spot.position.z};
    }
    watch(tick_ms(start_ms, tick), positions);
  }
  run.bodies = static_cast<double>(positions.size());
  return run;
}

void add_side(Report& report, const std::string& side, std::span<const double> seconds, double bodies,
              const Verdict& verdict) {
  report.add(side + "_ns", "a body in a tick", 1e9 * mean(seconds) / bodies, "ns");
  report.add(side + "_tick_us", "a tick, on average", 1e6 * mean(seconds), "us");
  report.add(side + "_p99_us", "a tick, 99th percentile", 1e6 * percentile({seconds.begin(), seconds.end()}, 0.99),
             "us");
  report.add(side + "_worst_us", "the worst tick", 1e6 * std::ranges::max(seconds), "us");
  report.add(side + "_overlaps", "overlapping pairs in a tick", verdict.overlaps);
  report.add(side + "_deepest_m", "the deepest overlap", verdict.deepest_overlap_m, "m");
  report.add(side + "_penetrations", "bodies in a wall, summed over the ticks", verdict.penetrations);
  report.add(side + "_arrivals", fmt::format("arrivals, of {} trips", verdict.trips), verdict.arrivals);
}

struct Race {
  double ratio = 0;
  double peer_seconds = 0;  ///< For an agent in a tick.
};

Race race(const Flags& flags, const Bytes& bytes, int ticks, Report& report) {
  const Pack pack = Pack::open(bytes).value();
  World world = everyone_embodied(bytes);
  const std::int64_t start_ms = world.find_time(0, kRushHourMs);
  const std::int64_t until_ms = tick_ms(start_ms, kWarmUpTicks + ticks);
  const std::vector<Traveller> travellers = travellers_of(World{TownPack(bytes)}, start_ms, until_ms);
  const auto bodies = static_cast<double>(travellers.size());
  const Judge fresh(pack, travellers, tick_ms(start_ms, kWarmUpTicks + 1), until_ms);
  Judge judge = fresh;
  const Watcher watch = [&](std::int64_t time_ms, std::span<const Vec2> positions) { judge.watch(time_ms, positions); };

  const Run run = run_burgh(world, start_ms, ticks, cpu_seconds, watch);
  const Verdict ours = judge.verdict();
  Report::heading(fmt::format("The streets: {} ticks at 60 Hz", ticks));
  report.add("bodies", "bodies", bodies);
  report.add("least_walking_percent", "walking, at the least", 100 * ours.least_walking_share, "%");
  report.add("within_2_m", "others within 2 m, on average", ours.within_2_m);
  report.add("nearest_m", "to the nearest other, on average", ours.nearest_m, "m");
  if (!flags.small && (ours.least_walking_share < 0.5 || ours.within_2_m < 1 || ours.nearest_m > 2)) {
    throw std::runtime_error("the streets are too quiet");
  }
  Report::heading("Burgh: burgh_step, burgh_bodies and burgh_body_events, on one thread");
  add_side(report, "burgh", run.seconds, bodies, ours);
  report.add("first_step_ms", "the first step, which plans and embodies everyone", 1e3 * run.first_seconds, "ms");
  report.add("quiet_ticks_percent", "ticks that allocate nothing; the others find a way for the first time",
             100 * static_cast<double>(std::ranges::count(run.allocations, 0)) / ticks, "%");

  Race result;
  for (const bool avoids : {true, false}) {
    judge = fresh;
    const std::vector<double> seconds = run_detour_crowd(pack, travellers, start_ms, ticks, avoids, watch);
    const Verdict theirs = judge.verdict();
    Report::heading(avoids ? "DetourCrowd, with its default avoidance" : "DetourCrowd, with avoidance off");
    add_side(report, avoids ? "peer" : "blind_peer", seconds, bodies, theirs);
    if (!avoids) report.add("blind_ratio", "its time over Burgh's", mean(seconds) / mean(run.seconds));
    if (!avoids) continue;
    result = {mean(seconds) / mean(run.seconds), mean(seconds) / bodies};
    const bool as_well = ours.overlaps <= theirs.overlaps && ours.penetrations <= theirs.penetrations &&
                         ours.arrivals >= theirs.arrivals;
    report.add("behaves_as_well", "1 if Burgh did no worse on any of the three, else 0", as_well ? 1 : 0);
  }
  return result;
}

void measure_scale(const Bytes& usual, const Bytes& large, int ticks, Report& report) {
  const auto run = [&](const Bytes& pack, std::uint32_t workers, double (*clock)()) {
    World world = everyone_embodied(pack, workers);
    return run_burgh(world, world.find_time(0, kRushHourMs), ticks, clock);
  };
  const Run few = run(usual, 1, cpu_seconds);
  const Run many = run(large, 1, cpu_seconds);
  Report::heading(fmt::format("Scale: {} ticks, with nothing run between them", ticks));
  report.add("usual_ns", fmt::format("a body in a tick, among {}", few.bodies), few.body_ns(), "ns");
  report.add("large_ns", fmt::format("the same among {}", many.bodies), many.body_ns(), "ns");
  report.add("large_over_usual", "one over the other", many.body_ns() / few.body_ns());
  report.add("large_worst_ms", "their worst tick", 1e3 * std::ranges::max(many.seconds), "ms");
  report.add("two_threads", "their speed on two threads over one, by the wall clock",
             run(large, 1, wall_seconds).body_ns() / run(large, 2, wall_seconds).body_ns());
}

/// A green with a dozen houses and places. A player strolls across it past a juggler, so everyone keeps thinking again.
void measure_village(int people, int ticks, Report& report) {
  constexpr std::array kTags{"bench", "doorstep", "market", "well"};
  std::string boxes;
  std::string places;
  std::string idlers;
  for (int house = 0; house < 12; ++house) {
    const int x = 12 + 14 * (house % 4);
    const int z = 12 + 16 * (house / 4);
    boxes += fmt::format("{{min: [{}, 0, {}], max: [{}, 4, {}]}}, ", x, z, x + 6, z + 5);
    places += fmt::format("  p{}: {{at: [{}, {}], tags: [{}], slots: 4}}\n", house, x + 3, z + 10, kTags.at(house % 4));
    idlers += fmt::format("- {{id: idler{}, count: {}, place: [{}, {}], movement: free}}\n", house,
                          (people + house) / 12, x - 2, z + 3);
  }
  const std::filesystem::path folder = town_folder("village");
  write_text(folder / "town.yaml", fmt::format("level: {{size_m: [72, 64], boxes: [{}]}}\nplaces:\n{}", boxes, places));
  write_text(folder / "npcs" / "idlers.yaml", idlers);
  World world = everyone_embodied(build_town(folder, Warnings::kAllow));
  const burgh_observer player = world.add_observer({.spot = {{6, 0, 35}, 0}, .body_radius_m = 0.3F, .player = "ana"});
  world.add_attraction({.spot = {{36, 0, 24}, 0}, .appeal = 1, .slots = 6});
  const std::int64_t start_ms = world.find_time(0, 2 * kRushHourMs);
  const Run run =
      run_burgh(world, start_ms, ticks, cpu_seconds, [&](std::int64_t time_ms, std::span<const Vec2> /*all*/) {
        world.move_observer(player, {{6 + static_cast<float>(time_ms - start_ms) / 1000, 0, 35}, 0});
      });
  Report::heading(fmt::format("A village of {} free people", run.bodies));
  report.add(fmt::format("village_{}_us", people), "a tick, on average", 1e6 * mean(run.seconds), "us");
  report.add(fmt::format("village_{}_worst_us", people), "the worst tick", 1e6 * std::ranges::max(run.seconds), "us");
}

double crowd(const Flags& flags, Report& report) {
  const int ticks = flags.small ? kTicksASecond : 60 * kTicksASecond;
  const Bytes city =
      build_city({.blocks = flags.small ? 1 : 3, .characters = flags.small ? 60 : 1000, .people = City::People::kBusy});
  const auto [ratio, peer_seconds] = race(flags, city, ticks, report);
  for (const int people : {50, 200}) measure_village(people, ticks, report);
  measure_free_seek(flags, peer_seconds, report);
  const Bytes large = build_city(
      {.blocks = flags.small ? 2 : 30, .characters = flags.small ? 240 : 100'000, .people = City::People::kBusy});
  measure_scale(city, large, flags.full ? ticks : ticks / 6, report);
  return ratio;
}

}  // namespace
}  // namespace burgh::bench

int main(int argc, char** argv) {
  return burgh::bench::run(argc, argv, burgh::bench::crowd);
}
