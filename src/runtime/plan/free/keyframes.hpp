#pragma once

#include <cstdint>

#include "runtime/plan/free/choice.hpp"

namespace burgh::leisure {

/// A moment at which she leaves a spot, both of which follow from her id and the keyframe's number alone. The two ends
/// of a spell count as keyframes at its centre.
struct Keyframe {
  std::int64_t number = 0;
  TimeMs time_ms = 0;
  bool edge = false;  ///< It is one end of the spell.
};

/// One person's keyframes. Each person has a period and a phase of her own, so the town has no beat.
class Keyframes {
 public:
  explicit Keyframes(const Idler& her);

  struct Pair {
    Keyframe start;
    Keyframe end;
  };
  /// Those on either side of a moment of her spell.
  [[nodiscard]] Pair around(TimeMs time_ms) const;
  /// Where she is just before a keyframe.
  [[nodiscard]] Bid bid(const Keyframe& keyframe, std::vector<Bid>* notes = nullptr) const;
  /// The past that she takes away from it, but for the spot itself.
  [[nodiscard]] Mind mind(const Keyframe& keyframe) const;
  [[nodiscard]] TimeMs gap_ms() const { return gap_ms_; }

 private:
  [[nodiscard]] Keyframe numbered(std::int64_t number) const;
  [[nodiscard]] bool too_early(const Keyframe& keyframe) const {
    return keyframe.time_ms < her_.stay.from_ms + gap_ms_;
  }
  [[nodiscard]] bool too_late(const Keyframe& keyframe) const {
    return keyframe.time_ms > her_.stay.until_ms - gap_ms_;
  }

  const Idler& her_;
  TimeMs gap_ms_;  ///< The least between two.
  TimeMs period_ms_;
  TimeMs phase_ms_;
};

}  // namespace burgh::leisure
