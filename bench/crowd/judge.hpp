#pragma once

// What both sides are asked to do, and how well they do it.

#include <cstdint>
#include <span>
#include <vector>

#include "burgh/burgh.hpp"
#include "runtime/nav/flat.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh::bench {

inline constexpr int kTicksASecond = 60;
/// Ticks in which both sides plan their first paths and get up to speed. They are neither timed nor judged.
inline constexpr int kWarmUpTicks = 2 * kTicksASecond;

/// Tick 0 is the first of the warm-up.
constexpr std::int64_t tick_ms(std::int64_t start_ms, int tick) {
  return start_ms + std::int64_t{1000} * tick / kTicksASecond;
}

/// A walk of the plan, from one stop to the next.
struct Trip {
  std::int64_t leave_ms = 0;
  std::int64_t arrive_ms = 0;
  Vec2 to;
  float speed_m_s = 0;
};

struct Traveller {
  Vec2 start;
  std::vector<Trip> trips;
};

/// Everyone's trips that begin before `until_ms`.
std::vector<Traveller> travellers_of(const World& world, std::int64_t from_ms, std::int64_t until_ms);

struct Verdict {
  double overlaps = 0;  ///< Pairs at a time, on average.
  double deepest_overlap_m = 0;
  double penetrations = 0;  ///< Over all the ticks.
  double arrivals = 0;
  double trips = 0;
  double least_walking_share = 1;
  double within_2_m = 0;  ///< Others, on average.
  double nearest_m = 0;   ///< To the nearest other, on average, counting any beyond 10 m as 10 m.
};

/// Watches positions, knowing nothing of how they were made.
class Judge {
 public:
  Judge(const Pack& pack, std::vector<Traveller> travellers, std::int64_t from_ms, std::int64_t until_ms);

  /// By resident.
  void watch(std::int64_t time_ms, std::span<const Vec2> positions);
  [[nodiscard]] Verdict verdict() const;

 private:
  struct Box {
    Vec2 low;
    Vec2 high;
  };

  void watch_pairs(std::span<const Vec2> positions);

  float radius_m_;
  std::vector<Box> houses_;
  std::vector<Traveller> travellers_;  ///< With the trips that are still to be completed.
  std::vector<Vec2> before_;
  std::vector<std::uint32_t> west_to_east_;
  Verdict sums_;
  double ticks_ = 0;
};

}  // namespace burgh::bench
