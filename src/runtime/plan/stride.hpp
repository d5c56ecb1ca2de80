#pragma once

#include "runtime/plan/conditions.hpp"
#include "runtime/plan/exposure.hpp"
#include "runtime/plan/leg.hpp"

namespace burgh {

/// How much faster than her walk someone goes to keep up with a player.
inline constexpr float kEscortHurry = 2;

/// All that the past leaves to the future of someone who can be off her bare plan.
struct Footing {
  TimeMs now_ms = 0;
  Spot spot;
  float yaw = 0;
  Ref<Schedule> following;  ///< The schedule whose bare plan she is on, if any.
};

/// Takes one resident from one decision to the next: she stands in conversation, obeys an order, follows her bare plan,
/// or makes for the first spot at which she can rejoin it.
class Stride {
 public:
  Stride(const Setting& setting, Ref<Resident> resident, GateReads& reads);

  /// Moves `footing` on, and replaces `legs` with those that end there. On her bare plan she skips ahead, so that they
  /// hold `asked_ms` unless a decision comes first. Changes that alter nothing are passed over up to `horizon_ms`.
  /// Returns whether no gate can take her off what she is now doing.
  bool take(Footing& footing, TimeMs asked_ms, TimeMs horizon_ms, Legs& legs);

  /// Her footing at a moment, if she is on her bare plan just before it.
  [[nodiscard]] Footing on_plan(TimeMs time_ms);

  [[nodiscard]] const Subject& her() const { return her_; }
  [[nodiscard]] const Exposure& exposure() const { return exposure_; }

 private:
  struct Decision;

  void stand_held(const Decision& decision, Legs& legs);
  [[nodiscard]] bool obey(Decision& decision, Legs& legs);
  [[nodiscard]] bool follow(Decision& decision, TimeMs asked_ms, Legs& legs);
  void rejoin(Decision& decision, Legs& legs);
  /// Whether the entry is free time, and no shut door keeps her from its centre.
  [[nodiscard]] bool can_reach_haunt(Decision& decision, Ref<Entry> entry);
  [[nodiscard]] Traveller traveller(Decision& decision) const;
  /// Cuts the legs at a moment, or at the end of a crossing that is under way then, and moves the footing there.
  void finish(Legs& legs, TimeMs until_ms, Footing& footing) const;

  Setting setting_;
  const Pack& pack_;
  Ref<Resident> resident_;
  Subject her_;
  const Persona& persona_;
  Exposure exposure_;
  GateReads* reads_;
};

}  // namespace burgh
