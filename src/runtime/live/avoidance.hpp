#pragma once

#include "runtime/live/neighbours.hpp"

namespace burgh::live {

/// A body at the start of her beat, and what she would do if she were alone.
struct Wish {
  std::uint32_t slot = 0;
  Stance here;
  Vec2 heading;
  float left_m = 0;  ///< To her next corner.
  float speed_m_s = 0;
  float reach_m = 0;                      ///< How far ahead she cares about.
  Vec2 velocity_m_s;                      ///< Until now.
  std::array<Neighbours::Run, 2> around;  ///< Mostly ahead of her.
};

/// What a quick look round shows, erring on the side of trouble.
struct Outlook {
  enum Ahead : std::uint8_t { kEmpty, kRoomy, kClear, kInTheWay };
  Ahead ahead = kEmpty;
  bool close = false;  ///< Someone could touch her within a beat.
};

/// Limits on one move, which keep it off the ground that others have claimed with theirs.
struct Fences {
  struct Fence {
    float east;
    float south;
    float room_m;  ///< How far she may go in that direction.
  };

  std::array<Fence, 16> all;
  std::size_t count = 0;

  /// The move, slid along the fences.
  [[nodiscard]] Vec2 slide(Vec2 move) const;
  /// How much of a move stays within them.
  [[nodiscard]] float share(Vec2 move) const;
};

struct Dodge {
  Vec2 velocity_m_s;
  Vec2 push_m_s;                 ///< Away from those whom she touches.
  float straight_m = 0;          ///< How far she could go without turning.
  std::uint32_t nudged = kNone;  ///< Someone at rest whom she touches, or who is in her way.
  bool urgent = false;
  bool makes_way = false;
  bool queues = false;  ///< She waits behind someone who makes for the same corner.
  bool jammed = false;  ///< She is among people who are held up.
};

/// Keeps bodies apart. She tries a fan of directions, finds how far she would get along each if everyone kept their
/// course, and takes the one that leaves her nearest to her goal, after Moussaïd, Helbing and Theraulaz (2011).
class Avoidance {
 public:
  Avoidance(const Space& space, const Neighbours& neighbours, TimeMs now_ms);

  [[nodiscard]] Outlook look(const Wish& wish) const;
  /// With `may_turn` false she only slows down.
  [[nodiscard]] Dodge dodge(const Wish& wish, const Aim& aim, bool may_turn) const;

  /// Everyone's track is a claim. As long as each new one keeps off the others, no two bodies overlap.
  void fence(const Wish& wish, const Aim& aim, Fences& fences) const;

  /// Two bodies steer to pass this far apart.
  static constexpr float kComfortM = 0.09F;

 private:
  struct Others;

  [[nodiscard]] bool is_beside(const Wish& wish, const Neighbours::Detail& other) const;
  [[nodiscard]] float widths_m(const Neighbours::Detail& other) const;
  /// How near she lets herself come to someone.
  [[nodiscard]] float least_gap_m(const Aim& aim, const Neighbours::Detail& other, bool same_way) const;
  template <class Visit>
  void each_within(const Wish& wish, Vec2 centre, float radius_m, Visit visit) const;
  void gather(const Wish& wish, const Aim& aim, Others& others, Dodge& dodge) const;

  const Space* space_;
  const Neighbours* neighbours_;
  float age_s_;
  float reach_m_;  ///< Of two bodies, each a beat from where she is.
  float radius_m_;
};

}  // namespace burgh::live
