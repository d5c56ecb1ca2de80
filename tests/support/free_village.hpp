#pragma once

// A green with a few places, for tests of free time.

#include <map>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "support/worlds.hpp"

namespace burgh::testing {

inline constexpr burgh_vec3 kHome{60, 0, 60};

struct FreeVillage {
  int seed = 1;
  int day_length_s = 1440;
  /// Lines of `places`, beside `house`, which is at `kHome`.
  std::string places =
      "  bench: {at: [72, 60], tags: [bench], slots: 4}\n"
      "  step: {at: [50, 54], tags: [doorstep], slots: 4}\n"
      "  stall: {at: [60, 76], tags: [market], slots: 4}\n";
  std::string more;  ///< Of `town.yaml`.
  std::string people = "- {id: idler, count: 40, place: house, movement: free}\n";

  [[nodiscard]] std::string town_yaml() const {
    return fmt::format(
        "seed: {}\nclock: {{day_length_s: {}}}\nfacts: {{rain: 0, open: 1}}\n"
        "maps:\n  main: {{size_m: [300, 120], boxes: [{{min: [64, 0, 63], max: [69, 3, 68]}}]}}\n"
        "  inn: {{size_m: [8, 6]}}\nplaces:\n  house: {{at: [60, 60]}}\n{}{}",
        seed, day_length_s, places, more);
  }
  [[nodiscard]] TownPack pack() const { return make_pack(town_yaml(), {{"npcs/all.yaml", people}}); }
  [[nodiscard]] CheckedTown check() const { return check_town(town_yaml(), {{"npcs/all.yaml", people}}); }
  [[nodiscard]] std::int64_t hour(double of_day, std::int64_t day = 0) const {
    return static_cast<std::int64_t>((static_cast<double>(day) + of_day / 24) * day_length_s * 1000);
  }
};

inline std::vector<burgh_pose> poses_of(World& world, std::int64_t time_ms) {
  std::vector<burgh_pose> poses(world.describe().resident_count);
  world.poses(time_ms, poses);
  return poses;
}

/// The indices of those who dwell at each place.
inline std::map<std::string, std::vector<std::uint32_t>> dwellers(World& world, std::int64_t time_ms) {
  std::map<std::string, std::vector<std::uint32_t>> found;
  const std::vector<burgh_pose> poses = poses_of(world, time_ms);
  for (std::uint32_t index = 0; index < poses.size(); ++index) {
    if (poses[index].activity == BURGH_DWELL)
      found[world.where(world.resident_at(index), time_ms).place].push_back(index);
  }
  return found;
}

/// How many dwell at a place, on average over a span.
inline double mean_at(World& world, const std::string& place, std::int64_t from_ms, std::int64_t until_ms) {
  constexpr int kSamples = 60;
  double total = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    total += static_cast<double>(dwellers(world, from_ms + (until_ms - from_ms) * sample / kSamples)[place].size());
  }
  return total / kSamples;
}

}  // namespace burgh::testing
