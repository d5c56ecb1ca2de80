#pragma once

// A body's state, in three parts: what everyone reads, what steering needs, and what ties her to the plan.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/live/space.hpp"
#include "runtime/plan/leg.hpp"

namespace burgh::live {

/// Ticks fall on multiples of this on the caller's clock, so that the frame rate changes no result.
inline constexpr TimeMs kTickMs = 17;
/// The bodies take turns: one cohort steers in each tick, and each body then goes straight for a beat or more.
inline constexpr std::uint32_t kCohorts = 8;
inline constexpr TimeMs kBeatMs = kTickMs * kCohorts;
inline constexpr float kBeatS = kBeatMs / 1000.0F;

/// The state of about this many fits in a processor's own cache. Past it, waiting for memory is most of a tick.
inline constexpr std::size_t kMostCachedBodies = 4096;

/// The numbers of `burgh_activity`.
enum class Activity : std::uint8_t { kIdle, kTravel, kDwell, kFollow };

/// What others can tell of where someone wants to go.
struct Intent {
  static constexpr float kFurthestM = 6.3F;
  static constexpr float kStepM = 0.05F;

  std::int8_t east = 0;  ///< Her heading, times 127; zeros when she wants to stay.
  std::int8_t south = 0;
  std::uint8_t steps : 7 = 0;  ///< To her next corner.
  std::uint8_t held_up : 1 = 0;

  [[nodiscard]] Vec2 heading() const {
    return Vec2{static_cast<float>(east), static_cast<float>(south)} * (1.0F / 127);
  }
  [[nodiscard]] float left_m() const { return static_cast<float>(steps) * kStepM; }
};

/// The straight move that she is making, which has been swept. It is known by its end.
struct alignas(64) Track {
  Vec3 at;
  float yaw = 0;
  Vec3 velocity_m_s;
  float turn_per_s = 0;
  TimeMs until_ms = 0;
  float lift = 0;  ///< A jump adds `lift * (time since take-off) * (time to landing)` to her height.
  float flight_s = 0;
  Ref<Resident> resident;  ///< None for an empty slot.
  std::uint32_t tag = 0;   ///< The low bits of her id's hash.
  Ref<Map> map;
  Intent intent;
  Activity activity = Activity::kIdle;

  [[nodiscard]] float left_s(TimeMs time_ms) const {
    // Who is at rest cannot be predicted, so this has no branch.
    const TimeMs left_ms = until_ms - time_ms;
    return static_cast<float>(left_ms & ~(left_ms >> 63)) * 0.001F;
  }
  struct Pose {
    Vec3 at;
    float yaw = 0;
  };
  [[nodiscard]] Pose pose(TimeMs time_ms) const {
    const float left = left_s(time_ms);
    Pose now;
    (Lanes::load(&at.x) - Lanes::load(&velocity_m_s.x) * left).store(&now.at.x);
    if (lift != 0) now.at.y += lift * left * (flight_s - left);
    now.yaw = wrapped(now.yaw);
    return now;
  }
};

/// Where she is steering to.
struct Aim {
  enum class Mode : std::uint8_t {
    kPass,   ///< She goes on from there.
    kStand,  ///< She stops there and turns to `yaw`.
    kCarry,  ///< She gets to `carry` in `carry_beats`, whatever is in the way.
  };

  Vec2 to;
  Vec2 along;  ///< The direction of the line that she is keeping to.
  Vec2 heading;
  float speed_m_s = 0;
  float top_m_s = 0;
  TimeMs due_ms = 0;
  TimeMs call_ms = kNever;     ///< When she wants her guide, come what may.
  std::uint32_t face = kNone;  ///< Under the end of her track.
  float yaw = 0;
  float eager_m = 0;          ///< Within this of `to`, a crowd makes her ask for what comes next.
  float best_m = 0;           ///< The nearest that she has been.
  float press = 0;            ///< From 0 to 1, as she is held up: how far she turns her shoulders to get by.
  std::uint16_t stalled = 0;  ///< Beats since she got nearer.
  Mode mode = Mode::kStand;
  bool stops = false;    ///< She must not overshoot, even in passing.
  bool settled = false;  ///< She has come to rest there, or as near as others let her.
  bool ousted = false;   ///< A solid covers the point that she would stand on.
  std::uint8_t carry_beats = 0;
  float carry_lift_m = 0;
  Stance carry;
};

/// What steering can ask of the guide.
enum Need : std::uint8_t {
  kAtEnd = 1,
  kCrowded = 2,
  kSeesWall = 4,
  kSeesSolid = 8,
  kSettled = 16,
  kStalled = 32,
  kCalled = 64,
};

/// Something for each slot. A cohort's lie together, since a tick goes through one cohort.
template <class T>
class BySlot {
 public:
  [[nodiscard]] T& operator[](std::uint32_t slot) { return cohorts_[slot % kCohorts][slot / kCohorts]; }
  [[nodiscard]] const T& operator[](std::uint32_t slot) const { return cohorts_[slot % kCohorts][slot / kCohorts]; }
  [[nodiscard]] std::span<const T> of_cohort(std::uint32_t cohort) const { return cohorts_[cohort]; }
  [[nodiscard]] std::size_t size() const { return kCohorts * cohorts_[0].size(); }
  [[nodiscard]] std::size_t capacity() const { return kCohorts * cohorts_[0].capacity(); }
  /// Adds a slot to each cohort.
  void grow(const T& value = {}) {
    for (std::vector<T>& cohort : cohorts_) cohort.push_back(value);
  }

 private:
  std::array<std::vector<T>, kCohorts> cohorts_;
};

/// The slots are stable, and a body's cohort is her slot's remainder.
struct Bodies {
  BySlot<Track> tracks;
  BySlot<Aim> aims;
  BySlot<TimeMs> wakes_ms;          ///< When each steers next.
  std::vector<std::uint32_t> live;  ///< The slots in use.

  /// She steers as soon as her track ends.
  void wake(std::uint32_t slot) {
    if (tracks[slot].resident) wakes_ms[slot] = tracks[slot].until_ms;
  }
  [[nodiscard]] Stance stance(std::uint32_t slot) const { return {tracks[slot].at, aims[slot].face, tracks[slot].map}; }
};

/// The first of a slot's turns that is not before a moment.
constexpr TimeMs next_turn_ms(std::uint32_t slot, TimeMs time_ms) {
  const TimeMs phase_ms = kTickMs * (slot % kCohorts);
  return ceil_div(time_ms - phase_ms, kBeatMs) * kBeatMs + phase_ms;
}

struct Event {
  /// The numbers of `burgh_body_event_kind`.
  enum class Kind : std::uint8_t { kSpawn, kDespawn, kArrive, kActivity, kJump, kStuck, kWarp };

  Kind kind = Kind::kSpawn;
  Activity activity = Activity::kIdle;
  Ref<Resident> resident;
  std::uint32_t tag = 0;
  TimeMs time_ms = 0;
  Spot spot;
  Ref<Place> place;
};

}  // namespace burgh::live
