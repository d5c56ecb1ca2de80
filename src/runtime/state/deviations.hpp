#pragma once

// What the game and its players have changed. It holds names, times and positions, never a pack's numbers, so it
// outlives a patch of the town, and what a pack has no use for is simply kept.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runtime/core/time.hpp"
#include "runtime/core/vec.hpp"

namespace burgh {

/// A point on a map that is known by its id.
struct Mark {
  std::string map;
  Vec3 at;
  bool aloft = false;  ///< It was off the walkable ground to begin with, so that is no sign of a changed level.

  bool operator==(const Mark&) const = default;
};

/// All that sets a resident apart from her plan, from one moment until her next deviation.
struct Deviation {
  /// Saves store these numbers.
  enum class Order : std::uint8_t {
    kNone = 0,  ///< She walks back into her day.
    kAbsent = 1,
    kPut = 2,
    kSend = 3,
    kHold = 4,
    kTaken = 5,  ///< The game reports where she is.
    kFollow = 6,
  };

  TimeMs from_ms = 0;
  Mark where;  ///< Where she is at `from_ms`.
  float yaw = 0;

  Order order = Order::kNone;
  bool continues = false;  ///< The order is the one that she already had.
  Mark target;             ///< Where the order wants her.
  std::optional<float> target_yaw;
  std::string place;  ///< The id of the place at `target`, if there is one.
  std::string doing;  ///< While she is there.
  bool away = false;  ///< The order keeps her out of sight.

  /// How far her own clock is behind at `from_ms`. Only someone who wanders or patrols with no schedule has a lag.
  TimeMs lag_ms = 0;
  /// She stands in conversation until then, turned to `held_yaw`; `-kNever` if she does not.
  TimeMs held_until_ms = -kNever;
  float held_yaw = 0;
  bool hold_lags = false;  ///< The conversation adds to her lag.

  /// The id of the resident or player whom she follows. A player was last seen at `target`.
  std::string leader;
  bool leader_is_player = false;

  [[nodiscard]] bool follows_player() const { return order == Order::kFollow && leader_is_player; }
  [[nodiscard]] TimeMs lag_at(TimeMs time_ms) const;
  bool operator==(const Deviation&) const = default;
};

/// Whose deviations, and in whose view.
struct Viewed {
  std::string resident;
  std::string player;  ///< Empty for everyone's.

  auto operator<=>(const Viewed&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's
};

struct FactChange {
  TimeMs from_ms = 0;  ///< `-kNever` for all time.
  double value = 0;

  bool operator==(const FactChange&) const = default;
};

struct FactHistory {
  std::uint64_t folded = 0;         ///< How many earlier changes have been dropped.
  std::vector<FactChange> changes;  ///< In order of time. Before the first, the fact has its starting value.

  /// How many of `changes` have happened by then.
  [[nodiscard]] std::size_t count_until(TimeMs time_ms) const;
  bool operator==(const FactHistory&) const = default;
};

/// A resident whom the game has added.
struct Newcomer {
  std::string id;
  std::string name;  ///< Empty for her archetype's.
  std::string archetype;
  std::optional<Mark> place;  ///< In place of the archetype's.
  std::string lot;            ///< On which an owner has placed her. The next two are only for such a one.
  float yaw = 0;
  std::vector<Mark> route;  ///< A loop from her place and back.

  bool operator==(const Newcomer&) const = default;
};

struct Deed {
  std::string owner;

  bool operator==(const Deed&) const = default;
};

struct Deviations {
  std::map<std::string, FactHistory, std::less<>> facts;
  std::map<Viewed, std::vector<Deviation>> residents;  ///< Each list is in order of time, and not empty.
  std::vector<Newcomer> newcomers;                     ///< In the order in which they came.
  std::map<std::string, Deed, std::less<>> deeds;      ///< By lot.

  /// What has been written or erased since a host last took the changes. Whoever edits the above adds to it.
  struct Touched {
    std::set<std::string> facts;
    std::set<Viewed> residents;
    std::set<std::string> newcomers;
    std::set<std::string> deeds;
  };
  Touched touched;
};

}  // namespace burgh
