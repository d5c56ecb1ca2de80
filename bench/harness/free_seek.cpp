#include "harness/free_seek.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/core.h>

#include "burgh/burgh.hpp"
#include "harness/city.hpp"
#include "harness/towns.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/time.hpp"

namespace burgh::bench {
namespace {

constexpr int kPlacesToABlock = 4;
constexpr int kSeeks = 15;
constexpr int kFrames = 1200;
constexpr TimeMs kTodayMs = 1'735'689'600'000;
constexpr TimeMs kYear2100Ms = 4'102'444'800'000;

/// A point in one of the streets, which are 10 m wide and 40 m apart.
std::string street_point(const City& city, Random& random) {
  const float along = random.between(1, 40 * static_cast<float>(city.blocks) - 1);
  const float middle = 40 * static_cast<float>(1 + random.below(city.blocks - 1));
  const float across = middle + random.between(-4, 4);
  return random.below(2) == 0 ? fmt::format("[{:.1f}, {:.1f}]", along, across)
                              : fmt::format("[{:.1f}, {:.1f}]", across, along);
}

/// Everyone has a home of her own, and so a haunt of her own.
Bytes build_free_city(const City& city, int day_length_s) {
  constexpr std::array kTags{"bench", "bench", "doorstep", "market", "well", "tavern"};
  Random random(1, 0, "free city");
  std::string town = city_town_file(city) + fmt::format("clock: {{day_length_s: {}}}\nplaces:\n", day_length_s);
  for (int place = 0; place < kPlacesToABlock * city.blocks * city.blocks; ++place) {
    town += fmt::format("  p{}: {{at: {}, tags: [{}]}}\n", place, street_point(city, random),
                        kTags.at(place % kTags.size()));
  }
  std::string people;
  for (int person = 0; person < city.characters; ++person) {
    people += fmt::format("- {{id: idler{}, place: {}, movement: free}}\n", person, street_point(city, random));
  }
  const std::filesystem::path folder = town_folder(fmt::format("free{}", city.blocks));
  write_text(folder / "town.yaml", town);
  write_text(folder / "npcs" / "idlers.yaml", people);
  return build_town(folder, Warnings::kAllow);
}

void measure_day(const City& city, int day_length_s, std::string_view key, double peer_seconds, Report& report) {
  World world{TownPack(build_free_city(city, day_length_s))};
  std::vector<burgh_pose> poses(world.describe().resident_count);
  const auto people = static_cast<double>(poses.size());
  const auto afternoon_ms = [&](TimeMs on_day_of_ms, int later_days) {
    return world.find_time(world.read_clock(on_day_of_ms).day + later_days, 15 * kTownHourMs);
  };
  const auto seek = [&](TimeMs time_ms) {
    world.drop_caches();
    return cpu_seconds_of([&] { world.poses(time_ms, poses); });
  };
  std::vector<double> today;
  std::vector<double> far_off;
  for (int day = 0; day < kSeeks; ++day) {
    today.push_back(seek(afternoon_ms(kTodayMs, day)));
    far_off.push_back(seek(afternoon_ms(kYear2100Ms, day)));
  }
  const auto walking = static_cast<double>(std::ranges::count(poses, BURGH_TRAVEL, &burgh_pose::activity));
  if (walking < people / 4) throw std::runtime_error("too few of the free people were walking");
  const TimeMs start_ms = afternoon_ms(kYear2100Ms, kSeeks - 1);
  const double frames_s = cpu_seconds_of([&] {
    for (int frame = 1; frame <= kFrames; ++frame) world.poses(start_ms + frame * 1000 / 60, poses);
  });

  const double seconds = percentile(today, 0.5);
  const auto named = [&](std::string_view figure) { return fmt::format("free_{}_{}", key, figure); };
  Report::heading(fmt::format("A cold seek of {} free people, on a day of {} s", poses.size(), day_length_s));
  report.add(named("walking_percent"), "walking, each on her real path", 100 * walking / people, "%");
  report.add(named("seek_ms"), "all of them", 1e3 * seconds, "ms");
  report.add(named("seek_ticks"), "the same, in DetourCrowd ticks of that many", seconds / (peer_seconds * people));
  report.add(named("year_ratio"), "a seek to 2100, over one to today", percentile(far_off, 0.5) / seconds);
  report.add(named("frame_ns"), "one of them in each frame that follows", 1e9 * frames_s / kFrames / people, "ns");
}

}  // namespace

void measure_free_seek(const Flags& flags, double peer_seconds, Report& report) {
  const City city{.blocks = flags.small ? 3 : 12, .characters = flags.small ? 60 : 2400};
  measure_day(city, 1440, "short_day", peer_seconds, report);
  measure_day(city, 86'400, "real_day", peer_seconds, report);
}

}  // namespace burgh::bench
