#include "seek/facts.hpp"

#include <fmt/core.h>

#include "burgh/burgh.hpp"
#include "harness/towns.hpp"

namespace burgh::bench {
namespace {

constexpr std::int64_t kHourMs = 60'000;

/// `residents` who shelter from the rain, then as many who take no notice of it.
Bytes build_rainy_town(int residents) {
  const std::filesystem::path folder = town_folder("rainy");
  write_text(folder / "town.yaml", R"(
level: {size_m: [80, 40], boxes: [{min: [30, 0, 10], max: [50, 4, 30]}]}
places: {cottage: [5, 20], field: [75, 20], inn: [40, 35]}
facts: {rain: 0}
)");
  write_text(folder / "npcs" / "all.yaml", fmt::format(R"(
- id: farmer
  count: {0}
  home: cottage
  schedules:
  - {{if: rain, entries: [{{at: "08:00", place: inn}}, {{at: "20:00"}}]}}
  - {{entries: [{{at: "08:00", place: field}}, {{at: "20:00"}}]}}
- {{id: shepherd, count: {0}, home: cottage, schedule: [{{at: "08:00", place: field}}, {{at: "20:00"}}]}}
)",
                                                       residents));
  return build_town(folder);
}

/// The seconds for a cold look-up of a farmer, just after the last of the changes, which come every 13 hours.
double cold_seek_after(const TownPack& pack, int residents, int changes) {
  World world(pack);
  std::int64_t now_ms = 0;
  for (int change = 1; change <= changes; ++change) {
    now_ms = 12 * kHourMs - (changes - change) * 13 * kHourMs;
    world.set_fact("rain", (changes - change + 1) % 2, now_ms);
  }
  double seconds = 0;
  for (int index = 0; index < residents; ++index) {
    world.drop_caches();
    seconds += cpu_seconds_of([&] { static_cast<void>(world.where(world.resident_at(index), now_ms + 1000)); });
  }
  return seconds / residents;
}

}  // namespace

void measure_facts(int residents, int changes, Report& report) {
  const TownPack pack(build_rainy_town(residents));
  const double after_few = cold_seek_after(pack, residents, 10);
  const double after_many = cold_seek_after(pack, residents, changes);

  World world(pack);
  std::vector<burgh_pose> poses(residents);
  const auto frame = [&](std::uint32_t first) {
    return cpu_seconds_of([&] { world.poses(12 * kHourMs, poses, first); });
  };
  frame(0);
  frame(residents);
  const double set_seconds = cpu_seconds_of([&] { world.set_fact("rain", 1, 12 * kHourMs); });

  Report::heading(fmt::format("Facts: {0} residents who read one, and {0} who do not", residents));
  report.add("fact_set_us", "changing it", 1e6 * set_seconds, "us");
  report.add("fact_other_ns", "the next frame, for one who does not read it", 1e9 * frame(residents) / residents, "ns");
  report.add("fact_reader_us", "the next frame, for one who does", 1e6 * frame(0) / residents, "us");
  report.add("fact_seek_few_us", "her cold look-up after 10 changes", 1e6 * after_few, "us");
  report.add("fact_seek_many_us", fmt::format("and after {}", changes), 1e6 * after_many, "us");
}

}  // namespace burgh::bench
