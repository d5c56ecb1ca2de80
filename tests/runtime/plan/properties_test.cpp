// What must hold of any town at any time.

#include <algorithm>
#include <bit>
#include <thread>

#include <gtest/gtest.h>

#include "runtime/plan/random_town.hpp"

namespace burgh::testing {
namespace {

RandomTown any_town(int seed) {
  RandomTown town(static_cast<std::uint64_t>(seed));
  if (seed >= kFirstFree) town.add_free_people();
  return town;
}

class AnyTown : public ::testing::TestWithParam<int> {
 protected:
  std::vector<burgh_pose> poses(World& of, std::int64_t time_ms) const {
    std::vector<burgh_pose> all(count);
    of.poses(time_ms, all);
    return all;
  }

  RandomTown town = any_town(GetParam());
  TownPack pack = town.pack();
  World world{pack};
  std::uint32_t count = world.describe().resident_count;
};

TEST_P(AnyTown, EveryoneKeepsToTheGroundAndToHerSpeed) {
  for (std::uint32_t index = 0; index < count; ++index) {
    town.expect_sound_route(world, world.resident_at(index), town.any_time(), 4 * town.day_length_ms);
    town.expect_sound_route(world, world.resident_at(index), town.epoch_ms - town.day_length_ms,
                            2 * town.day_length_ms);
  }
}

TEST_P(AnyTown, AnswersAreTheSameWarmOrColdInAnyOrderOnAnyThread) {
  const std::int64_t start_ms = town.any_time();
  std::vector<std::vector<burgh_pose>> stepped;
  stepped.reserve(300);
  constexpr std::int64_t kStepMs = 7'919;
  for (std::int64_t step = 0; step < 300; ++step) stepped.push_back(poses(world, start_ms + step * kStepMs));

  const auto seek_at_random = [&](std::uint64_t seed) {
    Random random(seed, 0, "order");
    World other(pack);
    for (int ask = 0; ask < 400; ++ask) {
      const std::int64_t step = random.below(std::ssize(stepped));
      const auto index = static_cast<std::uint32_t>(random.below(count));
      if (random.below(2) == 0) other.drop_caches();
      ASSERT_EQ(other.where(other.resident_at(index), start_ms + step * kStepMs).pose, stepped[step][index]);
    }
  };
  const std::jthread beside(seek_at_random, 1);
  seek_at_random(2);
}

TEST_P(AnyTown, AddingACharacterMovesNoOther) {
  town.characters_yaml =
      "- {id: newcomer, place: [11, 6], movement: {kind: wander, radius_m: 9}}\n" + town.characters_yaml;
  World grown(town.pack());
  for (int ask = 0; ask < 30; ++ask) {
    const std::int64_t time_ms = town.any_time();
    for (std::uint32_t index = 0; index < count; ++index) {
      const burgh_resident resident = world.resident_at(index);
      ASSERT_EQ(grown.where(grown.find_resident(world.describe(resident).id), time_ms).pose,
                world.where(resident, time_ms).pose);
    }
  }
}

TEST_P(AnyTown, NearFindsExactlyThoseWhoComeNear) {
  for (int ask = 0; ask < 40; ++ask) {
    const std::int64_t time_ms = town.any_time();
    const burgh_spot centre = ask % 5 == 0 ? on_ground(3, 3, 1) : world.find_place(town.any_place());
    const float radius_m = town.random.between(1, 15);
    const std::int64_t soon_ms = ask % 2 * 20'000;
    const std::vector<burgh_resident> found = world.residents_near(centre, radius_m, time_ms, soon_ms);
    for (std::uint32_t index = 0; index < count; ++index) {
      const burgh_resident resident = world.resident_at(index);
      double nearest_m = 1e9;
      for (std::int64_t later_ms = 0; later_ms <= soon_ms; later_ms += 50) {
        const burgh_spot spot = world.where(resident, time_ms + later_ms).pose.spot;
        if (spot.map != centre.map) continue;
        nearest_m = std::min(nearest_m, metres(spot.position, {centre.position.x, 0, centre.position.z}));
      }
      // Between two samples she can come a little nearer than at either.
      if (nearest_m > radius_m - 0.01 && nearest_m < radius_m + 0.5) continue;
      EXPECT_EQ(std::ranges::count(found, resident.slot, &burgh_resident::slot), nearest_m < radius_m ? 1 : 0);
    }
  }
}

TEST_P(AnyTown, NothingChangesBeforeTheNextChange) {
  for (int ask = 0; ask < 200; ++ask) {
    const burgh_resident resident = world.resident_at(static_cast<std::uint32_t>(town.random.below(count)));
    const std::int64_t time_ms = town.any_time();
    const std::int64_t change_ms = std::min(world.next_change(resident, time_ms), time_ms + 10'000'000);
    ASSERT_GT(change_ms, time_ms);
    const burgh_status before = world.where(resident, time_ms);
    const burgh_status last = world.where(resident, change_ms - 1);
    EXPECT_EQ(metres(before.velocity_m_s, last.velocity_m_s), 0);
    EXPECT_EQ(std::tie(before.pose.activity, before.pose.yaw, before.place),
              std::tie(last.pose.activity, last.pose.yaw, last.place));
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyTown, ::testing::Range(0, seed_count(12)));
INSTANTIATE_TEST_SUITE_P(Free, AnyTown, ::testing::Range(kFirstFree, kFirstFree + seed_count(6)));

// It changes when any bit of anyone's day does. Within a release that must never happen, on any machine.
std::uint64_t hash_of_a_day(const RandomTown& town) {
  World world(town.pack());
  std::vector<burgh_pose> poses(world.describe().resident_count);
  std::uint64_t hash = 0;
  for (std::int64_t time_ms = 0; time_ms < town.day_length_ms; time_ms += 250) {
    world.poses(town.epoch_ms + time_ms, poses);
    for (const burgh_pose& pose : poses) {
      for (const float number : {pose.spot.position.x, pose.spot.position.y, pose.spot.position.z, pose.yaw}) {
        hash = combine(hash, std::bit_cast<std::uint32_t>(number));
      }
      hash = combine(hash, pose.spot.map * 4 + pose.activity);
    }
  }
  return hash;
}

TEST(Golden, AWholeDayKeepsItsBits) {
  EXPECT_EQ(hash_of_a_day(RandomTown(2026)), 17508385004940493899U);
}

TEST(Golden, ADayOfFreeTimeKeepsItsBits) {
  RandomTown town(2026);
  town.add_gates();
  town.add_free_people();
  EXPECT_EQ(hash_of_a_day(town), 391791268085971764U);
}

}  // namespace
}  // namespace burgh::testing
