// What a frame costs as the town grows to a million. plot.py draws it; docs/benchmarks.md describes it.

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/core.h>

#include "burgh/burgh.hpp"
#include "harness/city.hpp"
#include "harness/harness.hpp"

namespace burgh::bench {
namespace {

constexpr int kToABlock = 100;
constexpr float kCityBlockM = 40;
constexpr int kSecond = 60;  ///< In frames.

/// The mean seconds of a frame, which is given its time, after some that are not counted.
template <class Frame>
double frame_seconds(int uncounted, int counted, const Frame& frame) {
  const auto play = [&](int first, int end) {
    for (int number = first; number < end; ++number) frame(std::int64_t{number} * 1000 / kSecond);
  };
  play(0, uncounted);
  return cpu_seconds_of([&] { play(uncounted, uncounted + counted); }) / counted;
}

std::size_t step_and_read(World& world, std::int64_t time_ms) {
  world.step(time_ms);
  static_cast<void>(world.body_events());
  return world.bodies().size();
}

/// A player walks down the city's middle street, with the default settings for bodies.
void measure_near(const TownPack& pack, const City& city, int frames, Report& report) {
  World world(pack);
  const float middle_m = kCityBlockM * static_cast<float>(city.blocks - city.blocks % 2) / 2;
  const auto player_at = [&](std::int64_t time_ms) {
    return burgh_spot{{middle_m - 20 + 1.4e-3F * static_cast<float>(time_ms), 0, middle_m}, 0};
  };
  const burgh_observer player = world.add_observer({.spot = player_at(0), .body_radius_m = 0.3F});
  std::size_t bodies = 0;
  const double seconds = frame_seconds(5 * kSecond, frames, [&](std::int64_t time_ms) {
    world.move_observer(player, player_at(time_ms));
    bodies = step_and_read(world, time_ms);
  });
  if (bodies == 0) throw std::runtime_error("nobody was near the player");
  const std::uint32_t people = world.describe().resident_count;
  report.add(fmt::format("near_ms_{}", people), fmt::format("a frame with bodies for the {} near a player", bodies),
             1e3 * seconds, "ms");
}

void measure_everyone(const TownPack& pack, int frames, Report& report) {
  World world(pack);
  std::vector<burgh_pose> poses(world.describe().resident_count);
  const auto add = [&](std::string_view key, std::string_view label, double seconds) {
    report.add(fmt::format("{}_ms_{}", key, poses.size()), label, 1e3 * seconds, "ms");
  };
  const auto ask = [&](std::int64_t time_ms) { world.poses(time_ms, poses); };
  add("cold", "everyone's position from cold", frame_seconds(0, 1, ask));
  add("poses", "everyone's position in each later frame", frame_seconds(1, frames, ask));
  if (2 * std::ranges::count(poses, BURGH_TRAVEL, &burgh_pose::activity) < std::ssize(poses)) {
    throw std::runtime_error("too few of the residents were walking");
  }
  if (poses.size() > 100'000) return;

  burgh_body_settings settings = burgh_default_body_settings();
  settings.everyone = true;
  settings.most_bodies = settings.spawns_per_tick = UINT32_MAX;
  world.set_body_settings(settings);
  add("bodies", "a frame with a body for everyone", frame_seconds(kSecond / 2, frames, [&](std::int64_t time_ms) {
        if (step_and_read(world, time_ms) != poses.size()) throw std::runtime_error("someone has no body");
      }));
}

std::optional<double> scale(const Flags& flags, Report& report) {
  for (int people = 100; people <= (flags.small ? 1000 : 1'000'000); people *= 10) {
    const City city{.blocks = std::max(2, static_cast<int>(std::lround(std::sqrt(people / kToABlock)))),
                    .characters = people / kToABlock,
                    .count = kToABlock,
                    .built_one_in = 8,
                    .people = City::People::kRoamers};
    const TownPack pack(build_city(city));
    Report::heading(fmt::format("{} residents in {} m square", people, kCityBlockM * static_cast<float>(city.blocks)));
    measure_near(pack, city, flags.small ? 1 : 30 * kSecond, report);
    measure_everyone(pack, flags.small ? 1 : std::clamp(10'000'000 / people, kSecond, 30 * kSecond), report);
  }
  return std::nullopt;
}

}  // namespace
}  // namespace burgh::bench

int main(int argc, char** argv) {
  return burgh::bench::run(argc, argv, burgh::bench::scale);
}
