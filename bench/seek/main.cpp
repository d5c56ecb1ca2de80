// Everyone's position each frame, against a tick of DetourCrowd. docs/benchmarks.md describes it.

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "burgh/burgh.hpp"
#include "harness/city.hpp"
#include "harness/harness.hpp"
#include "runtime/pack/layout.hpp"
#include "runtime/pack/town_records.hpp"
#include "seek/facts.hpp"
#include "seek/peer.hpp"

namespace burgh::bench {
namespace {

constexpr int kFrames = 60 * kFramesASecond;
constexpr TownMs kRushHourMs = 7 * kTownHourMs + kTownHourMs / 2;
constexpr TimeMs kYear2100Ms = 4'102'444'800'000;
/// The day that stands for today: 1 January 2025.
constexpr TimeMs kTodayMs = 1'735'689'600'000;

TimeMs rush_hour(const World& world, TimeMs on_day_of_ms) {
  return world.find_time(world.read_clock(on_day_of_ms).day, kRushHourMs);
}

/// Gives the seconds for one resident in one frame.
double measure_frames(const Bytes& pack, double least_walking_percent, Report& report) {
  const World world{TownPack(pack)};
  const TimeMs start_ms = rush_hour(world, kTodayMs);
  std::vector<burgh_pose> poses(world.describe().resident_count);
  const auto residents = static_cast<double>(poses.size());
  std::vector<double> seconds;
  std::vector<double> walking;
  std::vector<bool> walked(poses.size(), true);
  double walks = 0;
  for (int frame = 0; frame < kFrames; ++frame) {
    seconds.push_back(cpu_seconds_of([&] { world.poses(frame_ms(start_ms, frame), poses); }));
    double walkers = 0;
    for (std::size_t i = 0; i < poses.size(); ++i) {
      const bool walks_now = poses[i].activity == BURGH_TRAVEL;
      walkers += walks_now ? 1 : 0;
      walks += walks_now && !walked[i] ? 1 : 0;
      walked[i] = walks_now;
    }
    walking.push_back(100 * walkers / residents);
  }
  if (percentile(walking, 0) < least_walking_percent) throw std::runtime_error("too few of the residents were walking");

  Report::heading(fmt::format("Burgh: burgh_poses for {} frames, from a world that has been asked nothing", kFrames));
  report.add("residents", "residents", residents);
  report.add("walking_percent", "walking, on average", mean(walking), "%");
  report.add("least_walking_percent", "walking, at the least", percentile(walking, 0), "%");
  report.add("new_walks", "walks begun during the minute", walks);
  report.add("burgh_ns", "a resident in a frame", 1e9 * mean(seconds) / residents, "ns");
  report.add("burgh_warm_ns", "the same, leaving out the first frame",
             1e9 * mean(std::span(seconds).subspan(1)) / residents, "ns");
  report.add("first_frame_ms", "the first frame, which finds everyone's path", 1e3 * seconds[0], "ms");
  report.add("frame_p99_ms", "a frame, 99th percentile", 1e3 * percentile(seconds, 0.99), "ms");
  return mean(seconds) / residents;
}

/// Gives the seconds for one agent in one tick.
double measure_peer(const Bytes& bytes, int ticks, Report& report) {
  Report::heading(fmt::format("DetourCrowd: the same people and trips, for {} of those {} frames", ticks, kFrames));
  const World world{TownPack(bytes)};
  const PeerRun run = run_detour_crowd(Pack::open(bytes).value(), world, rush_hour(world, kTodayMs), ticks);
  const double agents = world.describe().resident_count;
  const std::span<const double> seconds = run.tick_seconds;
  report.add("peer_ticks", "ticks", ticks);
  report.add("peer_walking_percent", "walking, at the end", 100 * run.walking_share, "%");
  report.add("peer_lag_m", "median distance from Burgh's position, at the end", run.median_lag_m, "m");
  report.add("peer_ns", "an agent in a tick", 1e9 * mean(seconds) / agents, "ns");
  report.add("peer_first_half_ns", "the same, over the first half of the ticks",
             1e9 * mean(seconds.first(ticks / 2)) / agents, "ns");
  report.add("peer_second_half_ns", "the same, over the second half", 1e9 * mean(seconds.last(ticks / 2)) / agents,
             "ns");
  return mean(seconds) / agents;
}

void measure_cold(const Bytes& pack, Report& report) {
  World world{TownPack(pack)};
  const burgh_town_info town = world.describe();
  const auto look_up = [&](std::uint32_t index, TimeMs time_ms) {
    const burgh_resident resident = world.resident_at(index);
    world.drop_caches();
    return cpu_seconds_of([&] { static_cast<void>(world.where(resident, time_ms)); });
  };
  const std::array<TimeMs, 3> times_ms{rush_hour(world, kTodayMs), rush_hour(world, kTodayMs + kTownDayMs),
                                       rush_hour(world, kYear2100Ms)};
  const double first_seconds = look_up(0, times_ms[0]);
  std::array<std::vector<double>, 3> seconds;
  for (std::uint32_t i = 0; i < std::min(town.resident_count, 3000U); ++i) {
    // Each time takes its turn to go first, and so to warm the processor's caches for the others.
    for (std::size_t turn = i; turn < i + 3; ++turn) seconds[turn % 3].push_back(look_up(i, times_ms[turn % 3]));
  }
  Report::heading("Cold: burgh_where for one resident, after burgh_drop_caches");
  report.add("first_look_up_us", "the very first, which loads the map", 1e6 * first_seconds, "us");
  report.add("cold_look_up_us", "today, on average", 1e6 * mean(seconds[0]), "us");
  report.add("cold_look_up_p99_us", "today, 99th percentile", 1e6 * percentile(seconds[0], 0.99), "us");
  report.add("seek_tomorrow_us", "tomorrow", 1e6 * mean(seconds[1]), "us");
  report.add("seek_2100_us", "in the year 2100", 1e6 * mean(seconds[2]), "us");
  report.add("seek_2100_over_tomorrow", "2100 over tomorrow", mean(seconds[2]) / mean(seconds[1]));
}

struct Footprint {
  double residents = 0;
  double bytes = 0;
  double own_bytes = 0;  ///< Of those, text and schedules.
};

template <class... Record>
std::size_t table_bytes(const Pack& pack) {
  return (pack.all<Record>().size_bytes() + ...);
}

/// What an open pack and a world take, once the world has had to index everyone for a look at an empty spot.
Footprint footprint(const Bytes& pack) {
  const std::size_t own =
      table_bytes<Letter, Schedule, Day, Entry, Place, Movement, Waypoint>(Pack::open(pack).value());
  const std::size_t before = heap_bytes();
  const World world{TownPack(pack)};
  static_cast<void>(world.residents_near({{-500, 0, -500}, 0}, 1, kTodayMs));
  return {static_cast<double>(world.describe().resident_count), static_cast<double>(heap_bytes() - before),
          static_cast<double>(own)};
}

void measure_memory(const City& city, const Bytes& pack, int count, Report& report) {
  const Footprint bare = footprint(build_city({city.blocks, 1, 1}));
  const Footprint crowd = footprint(build_city({city.blocks, city.characters / 10, count}));
  const Footprint distinct = footprint(pack);
  const auto each = [&](const Footprint& town, bool with_own) {
    return (town.bytes - bare.bytes - (with_own ? 0 : town.own_bytes - bare.own_bytes)) / (town.residents - 1);
  };
  Report::heading("Memory for an unobserved resident: the pack, the world and its spatial index");
  report.add("loaded", fmt::format("residents loaded, {} from each entry", count), crowd.residents);
  report.add("bytes_each", "beyond her text and schedule", each(crowd, false), "bytes");
  report.add("bytes_each_in_all", "with them", each(crowd, true), "bytes");
  report.add("bytes_each_distinct", "beyond them, when each has her own entry, as above", each(distinct, false),
             "bytes");
  report.add("bytes_each_distinct_in_all", "with them", each(distinct, true), "bytes");
}

double seek(const Flags& flags, Report& report) {
  const City city = flags.small ? City{.blocks = 3, .characters = 100} : City{};
  const Bytes pack = build_city(city);
  const double burgh_seconds = measure_frames(pack, flags.small ? 25 : 50, report);
  const double peer_seconds = measure_peer(pack, flags.full ? kFrames : kFrames / (flags.small ? 60 : 6), report);
  measure_cold(pack, report);
  measure_memory(city, pack, flags.small ? 10 : 1000, report);
  measure_facts(flags.small ? 10 : 1000, flags.small ? 100 : 10'000, report);
  return peer_seconds / burgh_seconds;
}

}  // namespace
}  // namespace burgh::bench

int main(int argc, char** argv) {
  return burgh::bench::run(argc, argv, burgh::bench::seek);
}
