#pragma once

// Gates: the conditions on schedules, doors, topics and answers.

#include <cstdint>
#include <string_view>
#include <vector>

#include "runtime/core/time.hpp"
#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/rules/clock.hpp"

namespace burgh {

struct Resident;

/// What every gate may ask of the town.
class TownView {
 public:
  virtual ~TownView() = default;
  [[nodiscard]] virtual double fact(Ref<Fact> fact, TimeMs time_ms) const = 0;
  [[nodiscard]] virtual bool present(Ref<Resident> resident, TimeMs time_ms) const = 0;
};

/// A player's conversations with one speaker, before the one in hand.
struct Visits {
  std::uint32_t all = 0;
  std::uint32_t today = 0;
  std::uint32_t this_week = 0;
  TimeMs last_ms = 0;  ///< Means nothing while `all` is 0.
};

/// What a gate in a conversation may also ask, of the player and the speaker. Names are text from the pack.
class TalkView {
 public:
  virtual ~TalkView() = default;
  /// A flag or a counter; 0 when it is not set.
  [[nodiscard]] virtual double flag(std::string_view name) const = 0;
  /// What the game knows of the player; 0 when it knows nothing.
  [[nodiscard]] virtual double game_value(std::string_view name) const = 0;
  [[nodiscard]] virtual Visits visits() const = 0;
  [[nodiscard]] virtual bool heard(std::string_view topic) const = 0;
  [[nodiscard]] virtual std::string_view doing() const = 0;
  [[nodiscard]] virtual bool off_duty() const = 0;
  /// Of the cue that the game opened; empty when it gave none.
  [[nodiscard]] virtual std::string_view argument(std::string_view name) const = 0;
};

/// What of the town a gate depends on, in the order of the pack and without repeats.
struct GateReads {
  std::vector<Ref<Fact>> facts;
  std::vector<Ref<Resident>> residents;
};

/// Answers questions about the gates of one pack.
class Gates {
 public:
  explicit Gates(const Pack& pack) : pack_(&pack), clock_(pack) {}

  /// Reads from left to right, and no further than it must. Without `talk`, the player's terms are 0.
  [[nodiscard]] bool holds(Gate gate, TimeMs time_ms, const TownView& town, const TalkView* talk = nullptr) const;

  [[nodiscard]] GateReads reads(Gate gate) const;

  /// The first moment after `time_ms` at which one of the gate's clock or calendar terms could change, or `kNever`.
  [[nodiscard]] TimeMs next_clock_change(Gate gate, TimeMs time_ms) const;

 private:
  [[nodiscard]] double value(const GateTerm& term, TimeMs time_ms, const TownView& town, const TalkView* talk) const;
  [[nodiscard]] double talk_value(const GateTerm& term, TimeMs time_ms, const TalkView& talk) const;
  [[nodiscard]] TimeMs next_change(const GateTerm& term, TimeMs time_ms) const;

  const Pack* pack_;
  Clock clock_;
};

}  // namespace burgh
