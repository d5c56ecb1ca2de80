#pragma once

#include <array>
#include <cstdint>

#include "runtime/live/scene.hpp"
#include "runtime/plan/leg.hpp"

namespace burgh::live {

/// A leg, and the moment for which the plan gave it.
struct Errand {
  Leg leg;
  TimeMs asked_ms = kNever;  ///< Never for a leg that the plan did not give.

  [[nodiscard]] bool planned() const { return asked_ms != kNever; }
};

/// The corners of a way of her own, such as round a cart. Of a long one she keeps the first few, and then looks again.
struct OwnWay {
  struct Step {
    Spot spot;
    Ref<Link> link;
    bool back = false;
    TimeMs due_ms = 0;
  };

  std::array<Step, 8> steps;
  std::uint8_t count = 0;
  std::uint8_t taken = 0;
  bool whole = true;  ///< It ends at her goal.

  [[nodiscard]] bool goes_on() const { return taken < count; }
  void clear() {
    count = taken = 0;
    whole = true;
  }
};

/// What she does in place of her plan, for a while.
struct Whim {
  enum class Kind : std::uint8_t {
    kNothing,
    kRest,    ///< She has given up.
    kVisit,   ///< She has chosen somewhere else.
    kShadow,  ///< She keeps a player company.
    kEscort,  ///< The same, under orders.
    kListen,  ///< A player has spoken to her far from where her plan has her.
  };

  Kind kind = Kind::kNothing;
  Shelf<Observer>::Key observer;
  Shelf<Attraction>::Key attraction;
  std::uint64_t prospect = 0;
  TimeMs stay_ms = 0;
  TimeMs until_ms = 0;
};

/// What ties a body to the plan. She walks `now`, then the steps of `way`, and then takes up `goal`.
struct Mind {
  struct Memory {
    std::uint64_t prospect = 0;
    TimeMs left_ms = -kNever;
  };
  struct Blocked {
    Spot goal;
    TimeMs until_ms = -kNever;
  };

  std::uint64_t id = 0;  ///< The hash of her id.
  float speed_m_s = 0;
  bool has_goal = false;
  bool riding = false;  ///< She is exactly where her plan is: the game has taken her, or she is off the ground.
  bool arrived = false;
  bool stuck = false;
  bool free = false;
  TimeMs ponder_ms = 0;
  TimeMs search_ms = -kNever;  ///< She looks for no way before then.
  Errand now;
  Errand goal;
  OwnWay way;
  Whim whim;

  /// The last search past solids that failed. It would fail again until they change.
  Vec3 hopeless;
  std::uint64_t hopeless_solids = 0;

  std::array<Memory, 3> memories;
  std::array<Blocked, 3> blocked;
};

}  // namespace burgh::live
