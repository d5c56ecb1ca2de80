#include "runtime/rules/clock.hpp"

#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {
namespace {

Pack pack_with_clock(const ClockSettings& settings) {
  PackBuilder builder;
  builder.add(settings);
  builder.add(Season{builder.text("wet"), 3});
  builder.add(Season{builder.text("dry"), 2});
  builder.add(Festival{builder.text("new year"), 4, 2});
  builder.add(Period{builder.text("night"), {21 * kTownHourMs, 3 * kTownHourMs}});
  builder.add(Period{builder.text("witching"), {0, kTownHourMs}});
  return Pack::open(builder.finish()).value();
}

TEST(Clock, AMomentIsTheFirstAtWhichTheClockShowsThatTime) {
  Random random(1, 0, "clock");
  for (const TimeMs day_length_ms : {kShortestDayMs, TimeMs{1'440'000}, TimeMs{777'001}, kLongestDayMs}) {
    const Pack pack = pack_with_clock({.day_length_ms = day_length_ms, .epoch_ms = 123'456'789});
    const Clock clock(pack);
    const auto shown = [&](TimeMs time_ms) { return clock.at(time_ms).day * kTownDayMs + clock.at(time_ms).time_ms; };
    for (int i = 0; i < 500; ++i) {
      const std::int64_t day = random.below(2000) - 1000;
      const std::int64_t town_ms = random.below(kTownDayMs + 1);
      EXPECT_GE(shown(clock.moment(day, town_ms)), day * kTownDayMs + town_ms);
      EXPECT_LT(shown(clock.moment(day, town_ms) - 1), day * kTownDayMs + town_ms);
    }
  }
}

TEST(Clock, TheDateTurnsAtTheDaysStart) {
  const Pack pack = pack_with_clock({.day_starts_ms = 4 * kTownHourMs});
  const Clock clock(pack);
  EXPECT_EQ(clock.at(60'000).day, 0);
  EXPECT_EQ(clock.date(60'000), -1);
  EXPECT_EQ(clock.date(240'000), 0);
  EXPECT_EQ(clock.next_date(240'000), 1'680'000);
  EXPECT_EQ(clock.next_week(240'000), 7 * 1'440'000 + 240'000);
  EXPECT_EQ(clock.next_hour(60'000), 120'000);
  EXPECT_EQ(clock.next(60'000, kTownHourMs), 1'500'000);
}

TEST(Clock, TheCalendarRunsBothWaysFromDayZero) {
  const Pack pack = pack_with_clock({});
  const Clock clock(pack);
  EXPECT_EQ(pack[pack[clock.season(2)].id], "wet");
  EXPECT_EQ(pack[pack[clock.season(-1)].id], "dry");
  EXPECT_EQ(clock.day_of_season(-1), 2);
  EXPECT_EQ(clock.weekday(-1).index(), 6U);
  EXPECT_TRUE(clock.festival(4) && clock.festival(5));
  EXPECT_FALSE(clock.festival(6));
}

TEST(Clock, ThePeriodIsTheShortestThatHolds) {
  const Pack pack = pack_with_clock({});
  const Clock clock(pack);
  EXPECT_EQ(pack[pack[clock.period(0)].id], "witching");
  EXPECT_EQ(pack[pack[clock.period(-1)].id], "night");
  EXPECT_FALSE(clock.period(720'000));
}

}  // namespace
}  // namespace burgh
