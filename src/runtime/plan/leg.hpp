#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "runtime/core/time.hpp"
#include "runtime/pack/map_records.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// A stretch of someone's time in which she stands, or moves straight and steadily. Every kind of movement yields legs,
/// and everything that wants to know where someone is reads them.
struct Leg {
  enum class Kind : std::uint8_t {
    kStand,
    kWalk,   ///< The only odd number, which `position` relies on.
    kCross,  ///< She waits at a link's near end, and her next leg starts at the far one.
  };

  TimeMs start_ms = 0;
  TimeMs end_ms = 0;  ///< Not included.
  /// When she is at `from` and at `to`. A leg that is cut short keeps these, and so keeps every position's bits.
  TimeMs set_off_ms = 0;
  TimeMs arrive_ms = 0;
  Vec3 from;
  Vec3 to;
  Ref<Map> map;
  float yaw = 0;
  Ref<Entry> entry;  ///< The schedule entry that she is keeping, or is on her way to.
  Ref<Place> place;  ///< The named place at which she stands, if any.
  Ref<Link> link;    ///< The link that she is crossing, if any.
  Kind kind = Kind::kStand;
  bool back = false;  ///< She crosses the link from its `to` to its `from`.
  bool present = true;
  bool on_way = false;   ///< She has not yet reached the entry.
  bool ordered = false;  ///< The game has overridden her schedule.
  bool working = false;  ///< At a work entry, or on her way from one to the next.
  bool follows = false;  ///< She is keeping someone company.

  [[nodiscard]] bool covers(TimeMs time_ms) const { return time_ms >= start_ms && time_ms < end_ms; }

  [[nodiscard]] Vec3 position(TimeMs time_ms) const {
    // In a frame, who is walking cannot be predicted, so only the rare case has a branch.
    const TimeMs walked_ms = (time_ms - set_off_ms) * (static_cast<TimeMs>(kind) & 1);
    const TimeMs span_ms = std::max<TimeMs>(arrive_ms - set_off_ms, 1);
    if (walked_ms >= span_ms) return to;
    return lerp(from, to, static_cast<float>(walked_ms) / static_cast<float>(span_ms));
  }
  [[nodiscard]] Spot spot(TimeMs time_ms) const { return {map, position(time_ms)}; }
  /// The same, but for the moment at which a crossing ends, which finds her at the far end.
  [[nodiscard]] Spot reached(const Pack& pack, TimeMs time_ms) const {
    if (kind != Kind::kCross || time_ms < arrive_ms) return spot(time_ms);
    return back ? pack[link].from : pack[link].to;
  }

  /// Moves it later in time.
  void delay(TimeMs span_ms) {
    for (TimeMs* moment_ms : {&start_ms, &end_ms, &set_off_ms, &arrive_ms}) *moment_ms += span_ms;
  }

  /// Whether both are parts of one straight walk.
  [[nodiscard]] bool same_walk(const Leg& other) const {
    return kind == Kind::kWalk && other.kind == kind && set_off_ms == other.set_off_ms && from == other.from &&
           to == other.to;
  }

  [[nodiscard]] Vec3 velocity_m_s() const {
    return kind == Kind::kWalk ? (to - from) * (1000.0F / static_cast<float>(arrive_ms - set_off_ms)) : Vec3{};
  }
};

/// Whether a leg is part of someone's free time.
[[nodiscard]] inline bool is_free(const Pack& pack, const Leg& leg) {
  return !leg.on_way && !leg.ordered && pack[pack[leg.entry].movement].kind == Movement::Kind::kFree;
}

/// Legs in order of time, each starting when the one before ends.
using Legs = std::vector<Leg>;

/// Cuts legs down to the time from `from_ms` up to `until_ms`.
void clip(Legs& legs, TimeMs from_ms, TimeMs until_ms);

/// The leg that covers a moment, which one of them must.
const Leg& leg_at(const Legs& legs, TimeMs time_ms);

}  // namespace burgh
