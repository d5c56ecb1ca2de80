// What free people do with their day.

#include <algorithm>
#include <numbers>
#include <numeric>
#include <set>
#include <utility>

#include <gtest/gtest.h>

#include "support/free_village.hpp"

namespace burgh::testing {
namespace {

constexpr int kRealDayS = 86'400;

/// A seed, and with it a length of day.
class FreeDay : public ::testing::TestWithParam<int> {
 protected:
  FreeVillage village{.seed = GetParam(), .day_length_s = GetParam() % 2 == 0 ? 1440 : kRealDayS};
};

/// No place has more than its slots, and no two who dwell at one touch.
void expect_room_for_all(World& world, const std::map<std::string, std::size_t>& slots, std::int64_t time_ms) {
  const std::vector<burgh_pose> poses = poses_of(world, time_ms);
  for (const auto& [place, there] : dwellers(world, time_ms)) {
    if (!slots.contains(place)) continue;
    ASSERT_LE(there.size(), slots.at(place)) << place << " at " << time_ms;
    for (const std::uint32_t one : there) {
      for (const std::uint32_t other : there) {
        ASSERT_TRUE(one == other || metres(poses[one].spot.position, poses[other].spot.position) > 0.6) << time_ms;
      }
    }
  }
}

TEST_P(FreeDay, SixWhoWantOneChairTakeTurns) {
  village.places = "  chair: {at: [66, 58], tags: [seat]}\n";
  village.more = "free_time: {appeal: {seat: 10}, home: 0.05}\n";
  village.people = "- {id: idler, count: 6, place: house, movement: free}\n";
  World world(village.pack());
  std::vector<int> seconds(6);
  constexpr int kSeconds = 7200;
  for (int second = 0; second < kSeconds; ++second) {
    const std::vector<std::uint32_t> there = dwellers(world, village.hour(9) + 1000LL * second)["chair"];
    ASSERT_LE(there.size(), 1U) << second;
    for (const std::uint32_t index : there) ++seconds[index];
  }
  EXPECT_GT(std::ranges::min(seconds), kSeconds / 60);
  EXPECT_GT(std::accumulate(seconds.begin(), seconds.end(), 0), kSeconds * 2 / 5);
}

TEST_P(FreeDay, ASlotNeverHoldsTwoWhateverTheirHoursAndHomes) {
  village.people +=
      "- {id: near, count: 3, place: [80, 50], movement: {kind: free, speed_m_s: 0.5}}\n"
      "- {id: sitter, count: 3, place: bench, movement: free}\n"
      "- {id: clerk, count: 9, schedule: [{at: '6:00', place: [90, 90]}, {at: '13:00', place: stall, movement: free},"
      " {at: '17:00', place: [55, 50], movement: free, days: [monday]}]}\n";
  World world(village.pack());
  for (const double from : {7.0, 12.9, 16.9}) {
    for (int step = 0; step < 400 && !HasFailure(); ++step) {
      expect_room_for_all(world, {{"bench", 4}, {"step", 4}, {"stall", 4}}, village.hour(from) + 1300LL * step);
    }
  }
}

TEST_P(FreeDay, ByDayNobodyStandsLongInTheOpenOrStrays) {
  village.people += "- {id: slow, count: 4, place: house, speed_m_s: 0.25, movement: free, traits: {patience: 1}}\n";
  World world(village.pack());
  std::vector<burgh_pose> before = poses_of(world, 0);
  std::vector<int> stood_s(before.size());
  for (int second = 0; second < 1440; ++second) {
    const std::vector<burgh_pose> poses = poses_of(world, village.hour(7) + 1000LL * second);
    for (std::size_t index = 0; index < poses.size(); ++index) {
      const bool stands = poses[index].spot == before[index].spot && poses[index].activity != BURGH_DWELL;
      stood_s[index] = stands ? stood_s[index] + 1 : 0;
      ASSERT_LT(stood_s[index], 90) << index << " at " << second;
      ASSERT_LT(metres(poses[index].spot.position, kHome), 27.1) << index << " at " << second;
    }
    before = poses;
  }
}

TEST_P(FreeDay, PlacesDrawInTheirHoursAndNightSendsPeopleHome) {
  World world(village.pack());
  const auto mean = [&](const char* place, double from, double to) {
    double total = 0;
    for (int day = 0; day < 4; ++day) total += mean_at(world, place, village.hour(from, day), village.hour(to, day));
    return total / 4;
  };
  EXPECT_GT(mean("bench", 13, 18), 1.2);
  EXPECT_GT(mean("bench", 13, 18), 2 * mean("bench", 7, 11));
  EXPECT_GT(mean("step", 18, 20.5), 1);
  EXPECT_GT(mean("step", 18, 20.5), 3 * mean("step", 8, 16));
  EXPECT_GT(mean("stall", 9, 14), 3 * mean("stall", 17, 21));
  EXPECT_GT(mean("house", 24, 29), 36);
  EXPECT_LT(mean("house", 9, 19), 10);
}

TEST_P(FreeDay, EvenAnEmptyMapHasLife) {
  village.places = "";
  village.people = "- {id: hermit, place: [150, 60], movement: free}\n";
  World world(village.pack());
  int walking = 0;
  double furthest_m = 0;
  for (int second = 0; second < 720; ++second) {
    const burgh_pose pose = poses_of(world, village.hour(8) + 1000LL * second)[0];
    walking += pose.activity == BURGH_TRAVEL ? 1 : 0;
    furthest_m = std::max(furthest_m, metres(pose.spot.position, {150, 0, 60}));
  }
  EXPECT_GT(walking, 250);
  EXPECT_LT(walking, 650);
  EXPECT_GT(furthest_m, 12);
  EXPECT_LT(furthest_m, 26);
}

TEST_P(FreeDay, SheStillArrivesOnTime) {
  village.people =
      "- {id: clerk, count: 20, schedule: [{at: '8:00', place: house, movement: free}, "
      "{at: '15:00', place: [100, 60], do: work}]}\n";
  World world(village.pack());
  std::set<std::pair<float, float>> spots;
  for (std::uint32_t index = 0; index < 20; ++index) {
    const burgh_resident her = world.resident_at(index);
    EXPECT_EQ(text(world.where(her, village.hour(15, 3)).doing), "work");
    EXPECT_EQ(world.where(her, village.hour(15, 3) - 1).pose.activity, BURGH_TRAVEL);
    const burgh_vec3 at = world.where(her, village.hour(11, 3)).pose.spot.position;
    spots.emplace(at.x, at.z);
  }
  EXPECT_EQ(spots.size(), 20U);
}

TEST_P(FreeDay, OnlyTheSociableKeepCompanyAndNotForLong) {
  village.people =
      "- {id: friend, count: 2, place: house, movement: free, traits: {sociability: 1, patience: 1}}\n"
      "- {id: loner, place: [63, 57], movement: free, traits: {sociability: 0.5}}\n";
  village.more = "free_time: {home: 0.05}\n";
  World world(village.pack());
  std::vector<int> run_s(3);
  int following_s = 0;
  int apart_s = 0;
  constexpr int kSeconds = 10'000;
  for (int second = 0; second < kSeconds; ++second) {
    const std::vector<burgh_pose> poses = poses_of(world, 1000LL * second);
    ASSERT_NE(poses[2].activity, BURGH_FOLLOW);
    for (std::size_t index = 0; index < 2; ++index) {
      run_s[index] = poses[index].activity == BURGH_FOLLOW ? run_s[index] + 1 : 0;
      ASSERT_LT(run_s[index], 120);
      if (run_s[index] == 0) continue;
      ++following_s;
      const burgh_vec3 at = poses[index].spot.position;
      apart_s += std::min(metres(at, poses[1 - index].spot.position), metres(at, poses[2].spot.position)) > 5 ? 1 : 0;
    }
  }
  EXPECT_GT(following_s, kSeconds / 25);
  EXPECT_LT(following_s, kSeconds * 2 / 3);
  EXPECT_LT(apart_s, following_s / 8);
}

INSTANTIATE_TEST_SUITE_P(Seeds, FreeDay, ::testing::Range(0, 4));

/// The greatest power at any period from 4 s to 10 minutes, over the mean power at the periods next to it. Among this
/// many periods chance alone gives about 8.
double strongest_beat(const std::vector<double>& counts) {
  const auto size = static_cast<double>(counts.size());
  const double mean = std::accumulate(counts.begin(), counts.end(), 0.0) / size;
  std::vector<double> powers;
  for (std::size_t cycles = counts.size() / 600; cycles <= counts.size() / 4; ++cycles) {
    const double turn = 2 * std::cos(2 * std::numbers::pi * static_cast<double>(cycles) / size);
    double last = 0;
    double before = 0;
    for (const double count : counts) before = std::exchange(last, count - mean + turn * last - before);
    powers.push_back(last * last + before * before - turn * last * before);
  }
  constexpr std::ptrdiff_t kBeside = 30;
  double strongest = 0;
  for (std::ptrdiff_t at = 0; at < std::ssize(powers); ++at) {
    const auto first =
        powers.begin() + std::clamp<std::ptrdiff_t>(at - kBeside, 0, std::ssize(powers) - 2 * kBeside - 1);
    const double beside = (std::accumulate(first, first + 2 * kBeside + 1, 0.0) - powers[at]) / (2 * kBeside);
    strongest = std::max(strongest, powers[at] / beside);
  }
  return strongest;
}

TEST(FreeCrowd, SettingOffHasNoBeat) {
  FreeVillage village{.day_length_s = kRealDayS, .people = "- {id: idler, count: 300, place: house, movement: free}\n"};
  village.places += "  stand: {at: [45, 70], tags: [seat], slots: 80}\n";
  World world(village.pack());
  std::vector<double> starts(4800);
  std::vector<burgh_pose> before = poses_of(world, village.hour(13) - 1000);
  for (std::size_t second = 0; second < starts.size(); ++second) {
    const std::vector<burgh_pose> poses = poses_of(world, village.hour(13) + 1000 * static_cast<std::int64_t>(second));
    for (std::size_t index = 0; index < poses.size(); ++index) {
      starts[second] += poses[index].activity == BURGH_TRAVEL && before[index].activity != BURGH_TRAVEL ? 1 : 0;
    }
    before = poses;
  }
  EXPECT_LT(strongest_beat(starts), 14);
  // The measure would find one person in twenty setting off together every two minutes.
  for (std::size_t second = 0; second < starts.size(); second += 120) starts[second] += 15;
  EXPECT_GT(strongest_beat(starts), 14);
}

TEST(FreeCrowd, FortyFromOneEntryAreFortyPeople) {
  const FreeVillage village;
  World world(village.pack());
  std::set<float> hastes;
  std::set<std::int64_t> changes;
  std::set<std::pair<float, float>> spots;
  for (std::uint32_t index = 0; index < 40; ++index) {
    const burgh_resident her = world.resident_at(index);
    hastes.insert(static_cast<float>(field_number(world.why(her, at(14))[0], "haste")));
    changes.insert(world.next_change(her, at(14)));
    const burgh_vec3 spot = world.where(her, at(14)).pose.spot.position;
    spots.emplace(spot.x, spot.z);
  }
  EXPECT_EQ(hastes.size(), 40U);
  EXPECT_GE(changes.size(), 39U);
  EXPECT_GE(spots.size(), 39U);
}

TEST(FreeCrowd, ThousandsShareOneHomeAndThreePlaces) {
  const FreeVillage village{.people = "- {id: idler, count: 3000, place: house, movement: free}\n"};
  World world(village.pack());
  for (int step = 0; step < 10; ++step)
    expect_room_for_all(world, {{"bench", 4}, {"stall", 4}}, at(13, 9000) + 9000LL * step);
  EXPECT_GT(mean_at(world, "bench", at(13), at(18)), 1);
  std::set<std::pair<float, float>> spots;
  for (const burgh_pose& pose : poses_of(world, at(14))) spots.emplace(pose.spot.position.x, pose.spot.position.z);
  EXPECT_GT(spots.size(), 2200U);
}

TEST(FreeCrowd, AddingAPersonChangesOnlyHerNeighbourhood) {
  FreeVillage village;
  village.places += "  far_bench: {at: [240, 60], tags: [bench]}\n";
  village.people += "- {id: far, count: 5, place: [250, 60], movement: free}\n";
  World world(village.pack());
  village.people = "- {id: added, place: [235, 70], movement: free}\n" + village.people;
  World grown(village.pack());
  int changed = 0;
  for (int step = 0; step < 200; ++step) {
    const std::vector<burgh_pose> was = poses_of(world, 7000LL * step);
    const std::vector<burgh_pose> now = poses_of(grown, 7000LL * step);
    ASSERT_TRUE(std::equal(was.begin(), was.begin() + 40, now.begin() + 1)) << step;
    changed += std::equal(was.begin() + 40, was.end(), now.begin() + 41) ? 0 : 1;
  }
  EXPECT_GT(changed, 0);
}

TEST(FreeCrowd, TurnsGoToThoseWhoAreFreeAtThatHour) {
  FreeVillage village{.day_length_s = kRealDayS, .places = "  chair: {at: [66, 58], tags: [seat]}\n"};
  village.people =
      "- {id: idler, count: 2, place: house, movement: free}\n"
      "- {id: clerk, count: 100, schedule: [{at: '6:00', place: [90, 90]}, {at: '20:00', place: house, movement: "
      "free}]}\n";
  World world(village.pack());
  EXPECT_GT(mean_at(world, "chair", village.hour(13), village.hour(18)), 0.25);
}

TEST(FreeCrowd, SomeoneWhoLivesIndoorsGoesOut) {
  FreeVillage village{.places = "  bed: {map: inn, at: [5, 4]}\n",
                      .people = "- {id: lodger, place: bed, movement: free}\n"};
  village.more = "links: {door: {from: {at: [40, 40]}, to: {map: inn, at: [1, 1]}}}\n";
  World world(village.pack());
  int outside = 0;
  for (int step = 0; step < 100; ++step) outside += poses_of(world, at(8) + 7000LL * step)[0].spot.map == 0 ? 1 : 0;
  EXPECT_GT(outside, 20);
  EXPECT_EQ(text(world.where(world.resident_at(0), at(3)).place), "bed");
}

}  // namespace
}  // namespace burgh::testing
