// The promises about loot, tried on random histories. BURGH_SEEDS asks for more of them.

#include <cstdlib>
#include <functional>

#include <gmock/gmock.h>

#include "runtime/core/hash.hpp"
#include "vale.hpp"

namespace burgh::testing {
namespace {

int histories(int usual) {
  const char* asked = std::getenv("BURGH_SEEDS");
  return asked != nullptr ? std::stoi(asked) : usual;
}

/// Up to 6 m from where some wayfarer walks, so a few are out of her sight.
burgh_spot beside_a_trail(Random& random) {
  static const World kBare(usual_vale());
  for (;;) {
    const burgh_vec3 at = spot_of(kBare, kValeWayfarers[random.below(3)], random.below(1'000'000)).position;
    const burgh_spot spot = on_ground(at.x + random.between(-4.2F, 4.2F), at.z + random.between(-4.2F, 4.2F));
    if (spot.position.x > 95 || spot.position.z < 100.5F) return spot;
  }
}

using Counts = std::map<std::string, std::uint64_t>;

void add(std::span<const burgh_item> items, Counts& counts) {
  for (const burgh_item& item : items) counts[item.id] += item.count;
}

/// What a game and its players might do, and what they have put in and taken out.
class History {
 public:
  using Change = std::function<void(World&)>;

  explicit History(int seed) : random_(seed, 0, "history") {}

  /// Moves the clock on: often by a moment, and sometimes to the very millisecond of a pile's next event.
  void wait(const World& world) {
    std::int64_t gap_ms = random_.below(std::array{2, 5'000, 60'000, 400'000}[random_.below(4)]);
    if (random_.below(4) == 0) {
      std::int64_t next_ms = BURGH_NEVER;
      for (const auto& [id, fate] : fates(world, now_ms)) {
        next_ms = std::min(next_ms, fate.picked_ms > now_ms ? fate.picked_ms : fate.delivered_ms);
      }
      if (next_ms != BURGH_NEVER) gap_ms = std::max<std::int64_t>(next_ms - now_ms - random_.below(2), 0);
    }
    now_ms += gap_ms;
  }
  void set_clock_back() { now_ms -= random_.below(600'000); }

  /// Makes one change to a world, and gives the same for others.
  Change change(World& world) {
    const std::string item = "item" + std::to_string(random_.below(4));
    const std::int64_t kind = random_.below(10);
    Change made = kind < 3 ? dropping(item) : kind < 5 ? taking(world, item) : interfering(kind);
    made(world);
    return made;
  }

  /// Everything that the game has dropped and not taken back is in exactly one place, at any time.
  void expect_each_item_once(const World& world, std::int64_t time_ms) const {
    Counts found = taken_;
    for (const burgh_pile& pile : world.list_piles(time_ms)) {
      if (pile.carried) add({pile.items, pile.item_count}, found);
    }
    for (const burgh_pile& pile : world.piles_near(on_ground(200, 100), 1000, time_ms)) {
      add({pile.items, pile.item_count}, found);
    }
    for (const burgh_shop& shop : world.read_stock(nullptr, time_ms)) add({shop.items, shop.item_count}, found);
    ASSERT_EQ(found, dropped_) << "at " << time_ms;
  }

  /// Ends whatever keeps a wayfarer from her errands.
  void let_be(World& world) {
    now_ms += 1'000'000;
    world.set_fact("bolted", 0, now_ms);
    for (const char* id : {"tam", "una", "vic", "alda", "bram"})
      world.set_override(world.find_resident(id), {}, now_ms);
  }

  std::int64_t now_ms = 1'700'000'000'000;

 private:
  Change dropping(const std::string& item) {
    const std::uint64_t count = 1 + random_.below(3);
    dropped_[item] += count;
    ++piles_;
    return [=, at = beside_a_trail(random_).position, price = random_.below(2), time_ms = now_ms](World& world) {
      drop(world, at.x, at.z, time_ms, item, static_cast<double>(price), count);
    };
  }

  /// It is often refused. Only what the first world gives is counted.
  Change taking(const World& first, const std::string& item) {
    const char* shop = std::array<const char*, 4>{"alda", "bram"}[random_.below(4)];
    return [=, this, pile = piles_ - random_.below(4), time_ms = now_ms, counted = &first](World& world) {
      std::vector<burgh_item> items{{item.c_str(), BURGH_ANY_PRICE, 1}};
      const burgh_result result = result_of([&] {
        shop != nullptr ? void(world.take_stock(shop, items[0], time_ms))
                        : void(items = world.take_pile(pile, time_ms));
      });
      EXPECT_THAT(result, ::testing::AnyOf(BURGH_OK, BURGH_ERROR_STATE, BURGH_ERROR_NOT_FOUND));
      if (result == BURGH_OK && &world == counted) add(items, taken_);
    };
  }

  Change interfering(std::int64_t kind) {
    const std::string& wayfarer = kValeWayfarers[random_.below(3)];
    const std::int64_t choice = random_.below(4);
    const std::int64_t from_ms = now_ms + (random_.below(3) == 0 ? random_.below(200'000) : 0);
    return [=, time_ms = now_ms, target = beside_a_trail(random_)](World& world) {
      if (kind == 5) {
        stop_to_talk(world, wayfarer, time_ms);
      } else if (kind == 6) {
        world.leave("ana", time_ms);
      } else if (kind == 7) {
        const std::uint8_t order = std::array<std::uint8_t, 4>{BURGH_ORDER_HOLD, BURGH_ORDER_SEND}[choice];
        world.set_override(world.find_resident(wayfarer), {.order = order, .spot = target}, time_ms, from_ms);
      } else if (kind == 8) {
        world.set_override(world.find_resident(choice % 2 == 0 ? "alda" : "bram"),
                           {.order = static_cast<std::uint8_t>(choice == 0 ? BURGH_ORDER_ABSENT : BURGH_ORDER_RELEASE)},
                           time_ms, from_ms);
      } else {
        world.set_fact("bolted", choice == 0 ? 1 : 0, time_ms, from_ms);
      }
    };
  }

  Random random_;
  std::uint64_t piles_ = 0;
  Counts dropped_;
  Counts taken_;
};

TEST(LootProperties, TheFinderIsTheFirstWhoseRoutePasses) {
  const World bare(usual_vale());
  for (int seed = 0; seed < histories(12); ++seed) {
    Random random(seed, 0, "finders");
    World world(usual_vale());
    const std::int64_t start_ms = random.below(1LL << 40);
    for (int count = 1 + seed % 4; count > 0; --count) {
      const burgh_vec3 at = beside_a_trail(random).position;
      drop(world, at.x, at.z, start_ms);
    }
    const std::map<std::uint64_t, Fate> all = fates(world, start_ms);
    for (const burgh_pile& pile : world.list_piles(start_ms)) {
      const Fate& fate = all.at(pile.id);
      std::vector<std::string> passers = kValeWayfarers;
      std::erase_if(passers, [&](const std::string& id) {
        return metres_off(bare.route(bare.find_resident(id), 0, 1'000'000), pile.spot.position) > 5;
      });
      ASSERT_EQ(passers.empty(), fate.finder.empty()) << "seed " << seed;
      std::string first;
      for (std::int64_t time_ms = start_ms; first.empty() && !passers.empty(); time_ms += 100) {
        for (const std::string& id : passers) {
          if (first.empty() && metres(spot_of(world, id, time_ms).position, pile.spot.position) <= 5.001) first = id;
        }
        ASSERT_LE(time_ms, fate.picked_ms + 100) << "seed " << seed;
      }
      EXPECT_EQ(first, fate.finder) << "seed " << seed;
    }
  }
}

TEST(LootProperties, NothingDependsOnWhoAsksOrOnRestarts) {
  for (int seed = 0; seed < histories(6); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    History history(seed);
    World watched(usual_vale());
    World unwatched(usual_vale());
    World restarted(usual_vale());
    watched.add_observer({.spot = on_ground(200, 100)});
    for (int step = 0; step < 40; ++step) {
      const std::int64_t before_ms = history.now_ms;
      history.wait(watched);
      for (std::int64_t time_ms = before_ms; time_ms < history.now_ms;
           time_ms += 1 + (history.now_ms - before_ms) / 7) {
        std::ignore = watched.look(on_ground(200, 100), 300, time_ms);
        std::ignore = shelves(watched, time_ms + kWeekMs);
        watched.step(time_ms);
      }
      const History::Change change = history.change(watched);
      change(unwatched);
      const std::vector<std::byte> save = restarted.save();
      restarted = World(usual_vale());
      restarted.load(save);
      change(restarted);
      ASSERT_EQ(fates(restarted, history.now_ms), fates(watched, history.now_ms)) << "step " << step;
    }
    EXPECT_TRUE(unwatched.save() == watched.save());
    EXPECT_TRUE(restarted.save() == watched.save());
  }
}

TEST(LootProperties, PlanningEveryoneAgainChangesNothing) {
  for (int seed = 0; seed < histories(6); ++seed) {
    History history(seed);
    World world(usual_vale());
    for (int step = 0; step < 40; ++step) {
      history.change(world);
      history.wait(world);
      World again(usual_vale());
      again.load(world.save());
      // The gate of a hatch that nobody uses reads it.
      again.set_fact("flooded", 1, history.now_ms);
      ASSERT_EQ(fates(again, history.now_ms), fates(world, history.now_ms)) << "seed " << seed << ", step " << step;
    }
  }
}

TEST(LootProperties, SheNeverJumpsAndIsWhereEachPileChangesHands) {
  for (int seed = 0; seed < histories(8); ++seed) {
    History history(seed);
    World world(usual_vale());
    for (int step = 0; step < 40; ++step) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", step " + std::to_string(step));
      history.wait(world);
      std::vector<burgh_spot> before;
      before.reserve(kValeWayfarers.size());
      for (const std::string& id : kValeWayfarers) before.push_back(spot_of(world, id, history.now_ms));
      history.change(world);
      for (std::size_t i = 0; i < before.size(); ++i) {
        ASSERT_EQ(spot_of(world, kValeWayfarers[i], history.now_ms), before[i]);
        ASSERT_LT(worst_jump_m(world, kValeWayfarers[i], history.now_ms, 2'000'000), 0.01) << kValeWayfarers[i];
      }
      for (const burgh_pile& pile : world.list_piles(history.now_ms)) {
        if (!pile.carried && pile.picked_ms != BURGH_NEVER) {
          ASSERT_EQ(spot_of(world, pile.finder, pile.picked_ms), pile.spot);
        }
        if (pile.delivered_ms == BURGH_NEVER) continue;
        const burgh_vec3 counter = world.describe(world.find_resident(pile.shop)).spot.position;
        ASSERT_LT(metres(spot_of(world, pile.finder, pile.delivered_ms).position, counter), 1.3);
      }
    }
  }
}

TEST(LootProperties, EachItemExistsOnceAcrossReplicasAndAClockSetBack) {
  const World bare(usual_vale());
  for (int seed = 0; seed < histories(8); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    History history(seed);
    std::array replicas{World(usual_vale()), World(usual_vale())};
    for (int step = 0; step < 60; ++step) {
      World& writer = replicas.at(step % 2);
      World& reader = replicas.at(1 - step % 2);
      step % 7 == 6 ? history.set_clock_back() : history.wait(writer);
      history.change(writer);
      reader.apply_changes(writer.take_changes());
      ASSERT_TRUE(reader.save() == writer.save()) << "step " << step;
      for (const std::int64_t later_ms : std::array<std::int64_t, 5>{-kWeekMs, 0, 30'000, 300'000, kWeekMs}) {
        ASSERT_NO_FATAL_FAILURE(history.expect_each_item_once(reader, history.now_ms + later_ms));
      }
    }

    // After a week's downtime, all that lay beside a trail is in a shop, and everyone is back on hers.
    history.now_ms += 5'000'000;
    history.let_be(replicas[0]);
    World later(usual_vale());
    later.load(replicas[0].save());
    const std::int64_t end_ms = history.now_ms + kWeekMs;
    history.expect_each_item_once(later, end_ms);
    for (const std::string& id : kValeWayfarers) {
      const std::vector<burgh_waypoint> trail = bare.route(bare.find_resident(id), 0, 1'000'000);
      EXPECT_LT(metres_off(trail, spot_of(later, id, end_ms).position), 0.01);
      for (const burgh_pile& pile : later.list_piles(end_ms)) EXPECT_GT(metres_off(trail, pile.spot.position), 4.999);
    }
  }
}

TEST(LootProperties, FinishedErrandsFoldAway) {
  Random random(1, 0, "folding");
  World world(usual_vale());
  std::size_t early_size = 0;
  for (int errand = 0; errand < 300; ++errand) {
    const burgh_vec3 at = spot_of(World(usual_vale()), "tam", random.below(1'000'000)).position;
    drop(world, at.x, at.z, errand * 1'500'000LL);
    const std::size_t size = world.save().size();
    if (errand < 60) early_size = std::max(early_size, size);
    ASSERT_LE(size, early_size + early_size / 4) << "after " << errand;
  }
  Counts counts;
  for (const burgh_shop& shop : world.read_stock(nullptr, kWeekMs)) add({shop.items, shop.item_count}, counts);
  EXPECT_EQ(counts, (Counts{{"sword", 300}}));
}

}  // namespace
}  // namespace burgh::testing
