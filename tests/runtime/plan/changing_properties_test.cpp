// What must hold of any town, whatever the game does to it.

#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "runtime/plan/random_town.hpp"

namespace burgh::testing {
namespace {

RandomTown gated_town(int seed) {
  RandomTown town(static_cast<std::uint64_t>(seed));
  town.add_gates();
  if (seed >= kFirstFree) town.add_free_people();
  return town;
}

class AnyGame : public ::testing::TestWithParam<int> {
 protected:
  /// Something that a game does, and whom it may make jump.
  struct Deed {
    std::function<void(World&)> apply;
    std::uint32_t moved = UINT32_MAX;
  };

  std::vector<burgh_pose> poses(World& of, std::int64_t time_ms) const {
    std::vector<burgh_pose> all(count);
    of.poses(time_ms, all);
    return all;
  }

  Deed any_fact() {
    const char* fact = std::array{"rain", "rain", "flood", "fair"}[random.below(4)];
    const auto value = static_cast<double>(random.below(2));
    const std::int64_t from_ms = now_ms + (random.below(4) == 0 ? random.below(town.day_length_ms) : 0);
    return {[=, this](World& of) { of.set_fact(fact, value, now_ms, from_ms); }};
  }

  Deed any_override(const char* player) {
    const auto index = static_cast<std::uint32_t>(random.below(count));
    const auto order = static_cast<std::uint8_t>(std::max<std::int64_t>(random.below(12) - 6, 0));
    const bool jumps = order == BURGH_ORDER_PUT || order == BURGH_ORDER_TAKE;
    const std::int64_t from_ms = now_ms + (!jumps && random.below(4) == 0 ? random.below(60'000) : 0);
    return {[=, this, place = town.any_place()](World& of) {
              of.set_override(of.resident_at(index), {.order = order, .player = player, .place = place.c_str()}, now_ms,
                              from_ms);
            },
            jumps ? index : UINT32_MAX};
  }

  Deed any_conversation() {
    const char* player = random.below(2) == 0 ? "ana" : "bo";
    const burgh_resident resident = world.resident_at(static_cast<std::uint32_t>(random.below(count)));
    burgh_spot beside = world.where(resident, now_ms).pose.spot;
    beside.position.x += random.between(-2, 2);
    beside.position.z += 1;
    if (random.below(3) == 0) return {[=, this](World& of) { burgh_leave(of.handle(), player, now_ms); }};
    return {[=, this](World& of) {
      const burgh_turn turn{sizeof turn, player, now_ms, resident, &beside};
      const burgh_reply* reply = nullptr;
      // She may be absent, or elsewhere in this player's view.
      const burgh_result result = burgh_greet(of.handle(), &turn, &reply);
      EXPECT_TRUE(result == BURGH_OK || result == BURGH_ERROR_OUT_OF_REACH) << result;
    }};
  }

  Deed any_deed(const char* player = nullptr) {
    const std::int64_t kind = random.below(3);
    return kind == 0   ? any_fact()
           : kind == 1 ? any_override(random.below(2) == 0 ? player : nullptr)
                       : any_conversation();
  }

  /// Mostly moments, and now and then days.
  std::int64_t any_wait() {
    const std::int64_t kind = random.below(20);
    return 1 + random.below(kind == 0 ? 12 * town.day_length_ms : kind < 6 ? town.day_length_ms / 2 : 20'000);
  }

  void expect_nobody_passes_a_shut_door(burgh_resident resident, std::int64_t span_ms) {
    const burgh_resident_info her = world.describe(resident);
    const std::vector<burgh_waypoint> route = world.route(resident, now_ms, span_ms);
    for (std::size_t i = 1; i < route.size(); ++i) {
      const char* link = RandomTown::way_down(route[i - 1].spot, route[i].spot);
      if (link == nullptr || (her.tag_count > 0 && text(link) == "hatch")) continue;
      const std::int64_t entered_ms = route[i].time_ms - (text(link) == "hatch" ? 2000 : 3000);
      EXPECT_TRUE(entered_ms < now_ms || world.link_is_open(link, entered_ms)) << her.id << " at " << entered_ms;
    }
  }

  /// Does a deed, and watches everyone until the next.
  void play(const Deed& deed, std::int64_t wait_ms) {
    const std::vector<burgh_pose> before = poses(world, now_ms);
    deed.apply(world);
    const std::vector<burgh_pose> after = poses(world, now_ms);
    for (std::uint32_t index = 0; index < count && !HasFailure(); ++index) {
      const burgh_resident resident = world.resident_at(index);
      if (index != deed.moved) {
        ASSERT_EQ(after[index].spot, before[index].spot) << world.describe(resident).id << " at " << now_ms;
      }
      town.expect_sound_route(world, resident, now_ms, wait_ms);
      expect_nobody_passes_a_shut_door(resident, wait_ms);
    }
    now_ms += wait_ms;
  }

  RandomTown town = gated_town(GetParam());
  Random& random = town.random;
  TownPack pack = town.pack();
  World world{pack};
  std::uint32_t count = world.describe().resident_count;
  std::int64_t now_ms = town.any_time();
};

TEST_P(AnyGame, NobodyJumpsOrPassesAShutDoor) {
  for (int step = 0; step < 120 && !HasFailure(); ++step) play(any_deed(), any_wait());
}

TEST_P(AnyGame, NobodyJumpsWhenFactsFlicker) {
  for (int step = 0; step < 400 && !HasFailure(); ++step) {
    const char* fact = step % 7 == 0 ? "flood" : "rain";
    play({[&](World& of) { of.set_fact(fact, 1 - of.read_fact(fact, now_ms), now_ms); }}, 1 + random.below(9'000));
  }
}

TEST_P(AnyGame, AChangeAltersNothingBeforeIt) {
  for (int step = 0; step < 150; ++step) {
    const std::int64_t earlier_ms = now_ms - random.below(30'000);
    const std::vector<burgh_pose> before = poses(world, earlier_ms);
    any_fact().apply(world);
    world.drop_caches();
    if (earlier_ms < now_ms) {
      ASSERT_EQ(poses(world, earlier_ms), before) << "step " << step;
    }
    if (random.below(2) == 0) any_conversation().apply(world);
    now_ms += 30'000 + random.below(30'000);
  }
}

TEST_P(AnyGame, SavingAndLoadingChangesNothingAfterwards) {
  World twin(pack);
  for (int step = 0; step < 150; ++step) {
    const Deed deed = any_deed("ana");
    deed.apply(world);
    deed.apply(twin);
    if (random.below(3) == 0) {
      const std::vector<std::byte> save = twin.save();
      twin = World(pack);
      twin.load(save);
    }
    now_ms += any_wait();
    for (const char* viewer : {"ana", static_cast<const char*>(nullptr)}) {
      world.view_as(viewer);
      twin.view_as(viewer);
      const std::int64_t ask_ms = now_ms + random.below(2) * any_wait();
      twin.drop_caches();
      const std::vector<burgh_pose> loaded = poses(twin, ask_ms);
      const std::vector<burgh_pose> kept = poses(world, ask_ms);
      for (std::uint32_t index = 0; index < count; ++index) {
        ASSERT_EQ(loaded[index], kept[index]) << world.describe(world.resident_at(index)).id << " at " << ask_ms;
      }
    }
  }
}

TEST_P(AnyGame, TwoWorldsThatTakeTurnsAndSwapRowsAgreeWithOne) {
  std::array<World, 2> replicas{World(pack), World(pack)};
  const std::uint32_t natives = count;
  const auto any_newcomer = [&]() -> Deed {
    if (count > natives && random.below(5) < 2) {
      const auto index = static_cast<std::uint32_t>(natives + random.below(count - natives));
      return {[=](World& of) { of.remove_resident(of.resident_at(index)); }};
    }
    const std::string like = world.describe(world.resident_at(static_cast<std::uint32_t>(random.below(2)))).id;
    return {[=, id = "new" + std::to_string(now_ms)](World& of) {
      of.add_resident({.id = id.c_str(), .archetype = like.c_str()});
    }};
  };
  for (int step = 0; step < 200; ++step) {
    const std::int64_t kind = random.below(20);
    const Deed deed = kind == 0  ? Deed{[&](World& of) { of.forget_player("ana", now_ms); }}
                      : kind < 4 ? any_newcomer()
                                 : any_deed("ana");
    const auto writer = static_cast<std::size_t>(random.below(2));
    deed.apply(world);
    deed.apply(replicas[writer]);
    replicas[1 - writer].apply_changes(replicas[writer].take_changes());
    ASSERT_TRUE(replicas[1 - writer].take_changes().empty());
    count = world.describe().resident_count;
    // The moment of the deed was asked about before it, so a cache that should have been dropped would answer.
    for (const std::int64_t wait_ms : {std::int64_t{0}, std::int64_t{1500}, any_wait()}) {
      now_ms += wait_ms;
      const char* viewer = random.below(2) == 0 ? "ana" : nullptr;
      world.view_as(viewer);
      for (World& replica : replicas) {
        replica.view_as(viewer);
        ASSERT_EQ(poses(replica, now_ms), poses(world, now_ms)) << "step " << step;
      }
    }
    for (const World& replica : replicas) ASSERT_EQ(replica.save(), world.save()) << "step " << step;
  }
}

TEST_P(AnyGame, SeekingGivesWhatSteppingGives) {
  for (int step = 0; step < 30; ++step) {
    any_deed().apply(world);
    now_ms += random.below(200'000);
  }
  World cold(pack);
  cold.load(world.save());
  for (std::int64_t time_ms = now_ms - 600'000; time_ms < now_ms + 4 * town.day_length_ms; time_ms += 7'919) {
    const std::vector<burgh_pose> stepped = poses(world, time_ms);
    const auto index = static_cast<std::uint32_t>(random.below(count));
    cold.drop_caches();
    ASSERT_EQ(cold.where(cold.resident_at(index), time_ms).pose, stepped[index])
        << world.describe(world.resident_at(index)).id << " at " << time_ms;
  }
}

TEST_P(AnyGame, NearFindsThoseWhoAreOffTheirPlan) {
  for (int step = 0; step < 60; ++step) {
    any_deed().apply(world);
    now_ms += any_wait();
    const std::vector<burgh_pose> all = poses(world, now_ms);
    const auto index = static_cast<std::uint32_t>(random.below(count));
    const std::vector<burgh_resident> found = world.residents_near(all[index].spot, 0.1F, now_ms);
    EXPECT_EQ(std::ranges::count(found, index + 1, &burgh_resident::slot), all[index].present ? 1 : 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyGame, ::testing::Range(0, seed_count(6)));
INSTANTIATE_TEST_SUITE_P(Free, AnyGame, ::testing::Range(kFirstFree, kFirstFree + seed_count(3)));

using OneGame = AnyGame;

TEST_P(OneGame, DeviationsStayBoundedOverAYear) {
  const std::int64_t start_ms = now_ms;
  std::size_t largest_in_a_month = 0;
  while (now_ms < start_ms + 365 * town.day_length_ms) {
    any_deed().apply(world);
    now_ms += random.below(town.day_length_ms / 6);
    const std::size_t size = world.save().size();
    if (now_ms < start_ms + 30 * town.day_length_ms) largest_in_a_month = std::max(largest_in_a_month, size);
    ASSERT_LT(size, 2 * largest_in_a_month);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, OneGame, ::testing::Values(100));

}  // namespace
}  // namespace burgh::testing
