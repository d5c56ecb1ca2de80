// What is kept for each resident: her legs, and her share of the pack.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"
#include "runtime/pack/layout.hpp"
#include "runtime/plan/leg_cache.hpp"
#include "support/towns.hpp"

namespace burgh::testing {
namespace {

TEST(Keeping, TheCacheGivesEachHerOwnLegsAsStretchesComeAndGo) {
  Random random(1, 0, "leg cache");
  LegCache cache;
  std::vector<Legs> stretches(70);
  for (int turn = 0; turn < 4000; ++turn) {
    const auto her = Ref<Resident>::at(random.below(std::ssize(stretches)));
    Legs& legs = stretches[her.index()];
    if (const std::int64_t action = random.below(10); action == 0) {
      legs.clear();
      cache.forget(her);
      EXPECT_EQ(cache.current(her, 5), nullptr);
    } else if (action < 3) {
      legs.clear();
      for (TimeMs start_ms = 0, end_ms = 10 * (2 + random.below(14)); start_ms < end_ms; start_ms += 10) {
        legs.push_back({.start_ms = start_ms, .end_ms = start_ms + 10, .set_off_ms = turn});
      }
      cache.keep(her, 5, legs);
    }
    const TimeMs time_ms = random.below(170) - 10;
    const Leg* leg = cache.advance(her, time_ms);
    ASSERT_EQ(leg != nullptr, time_ms >= 0 && time_ms < 10 * std::ssize(legs)) << turn;
    if (leg == nullptr) continue;
    EXPECT_TRUE(leg->covers(time_ms));
    EXPECT_EQ(leg->set_off_ms, legs[0].set_off_ms);
  }
}

TEST(Keeping, SomeoneWhoSharesNothingTakes256BytesAtMostBeyondHerTextAndSchedule) {
  const auto overhead = [](int count) {
    std::string people;
    for (int i = 0; i < count; ++i) {
      people += fmt::format("- {{id: citizen{0}, name: Citizen {0}, place: [{1}, {2}]}}\n", i, 2 + i % 15, 2 + i / 15);
    }
    const Pack pack = make_town("level: {size_m: [20, 20]}", {{"npcs/all.yaml", people}});
    const std::size_t own = pack.all<Letter>().size_bytes() + pack.all<Schedule>().size_bytes() +
                            pack.all<Day>().size_bytes() + pack.all<Entry>().size_bytes() +
                            pack.all<Place>().size_bytes();
    // The spatial index has a number for each box.
    return pack.bytes().size() - own + pack.all<Reach>().size() * sizeof(std::uint32_t);
  };
  EXPECT_LE((overhead(110) - overhead(10)) / 100, 256U);
}

}  // namespace
}  // namespace burgh::testing
