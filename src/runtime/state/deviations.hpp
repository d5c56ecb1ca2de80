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

  /// How far her own clock is behind at `from_ms`. Only someone who roams with no schedule has a lag.
  TimeMs lag_ms = 0;
  /// She stands in conversation until then, turned to `held_yaw`; `-kNever` if she does not.
  TimeMs held_until_ms = -kNever;
  float held_yaw = 0;
  bool hold_lags = false;  ///< The conversation adds to her lag.

  /// The id of the resident or player whom she follows. A player was last seen at `target`.
  std::string leader;
  bool leader_is_player = false;

  bool errand = false;  ///< The order is a wayfarer's own, and not the game's.
  TimeMs trail_ms = 0;  ///< On an errand: the moment of her lap at which she left her trail, or will rejoin it.

  [[nodiscard]] bool follows_player() const { return order == Order::kFollow && leader_is_player; }
  /// It begins a step of an errand, and so follows from the piles and her other deviations.
  [[nodiscard]] bool is_errand_step() const { return errand && !continues; }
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

/// Some of one item, at one price each.
struct Goods {
  std::string item;
  double price = 0;
  std::uint64_t count = 0;

  bool operator==(const Goods&) const = default;
};

/// Who takes a pile to which shop, and when. Times that lie ahead are planned again when something changes them.
struct Delivery {
  std::string finder;  ///< Empty if nobody will, and then every time is `kNever`.
  std::string shop;    ///< Its keeper's id.
  Mark counter;        ///< Where she stands to hand it over.
  TimeMs noticed_ms = kNever;
  TimeMs picked_ms = kNever;
  TimeMs delivered_ms = kNever;

  bool operator==(const Delivery&) const = default;
};

/// Its items are on the ground until `picked_ms`, with the finder until `delivered_ms`, and then in the shop.
struct Pile {
  Mark where;
  TimeMs dropped_ms = 0;
  std::vector<Goods> goods;  ///< At the finder's prices.
  Delivery delivery;
};

struct LootLedger {
  std::uint64_t piles_dropped = 0;  ///< The number of the latest.
  std::uint64_t planned_for = 0;    ///< A hash of the pack and the people that the deliveries were planned with.
};

struct Deviations {
  std::map<std::string, FactHistory, std::less<>> facts;
  std::map<Viewed, std::vector<Deviation>> residents;  ///< Each list is in order of time, and not empty.
  std::vector<Newcomer> newcomers;                     ///< In the order in which they came.
  std::map<std::string, Deed, std::less<>> deeds;      ///< By lot.
  std::map<std::uint64_t, Pile> piles;                 ///< By number.
  /// By keeper: what was delivered by the last change to loot. Each list is in order of item, then of price.
  std::map<std::string, std::vector<Goods>, std::less<>> stock;
  LootLedger ledger;

  /// What has been written or erased since a host last took the changes. Whoever edits the above adds to it.
  struct Touched {
    std::set<std::string> facts;
    std::set<Viewed> residents;
    std::set<std::string> newcomers;
    std::set<std::string> deeds;
    std::set<std::uint64_t> piles;
    std::set<std::string> stock;
    bool ledger = false;
  };
  Touched touched;
};

}  // namespace burgh
