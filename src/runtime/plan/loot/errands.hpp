#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "runtime/plan/edits.hpp"
#include "runtime/plan/loot/roads.hpp"

namespace burgh {

/// Plans who finds each pile and how she delivers it, from one moment until the last is in a shop.
///
/// The result is stored: each step as a deviation of the wayfarer's, and the times in the pile. So reading is a
/// look-up, which changes nothing, and needs nobody to have watched. An edit that could alter the outcome plans it
/// again from its own moment, for those wayfarers alone who compete for a pile with one whom it touched.
class Errands {
 public:
  /// What happens up to and at `from_ms` stands.
  Errands(Edits& edits, Roads& roads, TimeMs from_ms);

  void include(Ref<Resident> wayfarer);
  /// Everyone who has an errand, or could be given one.
  void include_all();
  void run(TimeMs now_ms);

 private:
  /// A pile that is not yet in a shop.
  struct Task {
    std::uint64_t number = 0;
    Pile* pile = nullptr;
    Spot spot;
    std::vector<Ref<Resident>> passers;
    Delivery before;
    TimeMs open_from_ms = 0;
    bool is_claimed = false;  ///< Its finder had seen it by `from_ms_`.
    bool included = false;

    [[nodiscard]] Delivery& delivery() const { return pile->delivery; }
  };

  struct Event {
    enum class Kind : std::uint8_t {
      kNotice,
      kStep,
      kGiveUp,  ///< The game has other orders for her, so what she has not yet picked up is anyone's again.
    };
    TimeMs time_ms = kNever;
    Kind kind = Kind::kStep;
    Task* task = nullptr;  ///< What she notices, and where she will take it.
    Counter counter;
  };

  struct Runner {
    Ref<Resident> resident;
    std::shared_ptr<const TrailLap> lap;
    std::vector<Task*> beside_trail;
    std::vector<Task*> to_fetch;  ///< In the order of noticing.
    std::vector<Task*> carried;   ///< In the order of picking up.
    TimeMs now_ms = 0;
    Event next;
    std::vector<Deviation> before;
    bool was_touched = false;
  };

  /// Her search of her legs for a pile.
  class Watch;

  void include(Task& task);
  /// Takes back all that was planned after `from_ms_`.
  void rewind(Task& task);
  void rewind(Runner& runner);

  [[nodiscard]] Event next_event(Runner& runner);
  /// When, from a moment of a leg on, she is done with her present step; `kNever` if not in this leg.
  [[nodiscard]] TimeMs step_due(const Runner& runner, const Command& command, const Leg& leg, TimeMs time_ms) const;
  void happen(Runner& runner);
  void take_step(Runner& runner);
  /// Picks up or hands over what belongs at her spot, and gives the word for that; none if there is nothing.
  [[nodiscard]] const char* handle_piles(Runner& runner, Spot here);
  /// The next spot on her way along the trail to a counter.
  [[nodiscard]] Spot next_on_road(const Runner& runner, Spot here, Spot counter);
  /// The spot itself or, if it is on another map, where the way to it leaves the trail's.
  [[nodiscard]] Vec3 on_map_of(const TrailLap& lap, Spot spot);

  Edits& edits_;
  Plan& plan_;
  const Pack& pack_;
  Roads& roads_;
  TimeMs from_ms_;
  Viewing viewing_;
  std::vector<Task> tasks_;
  std::multimap<Ref<Resident>, Task*> concerns_;  ///< Each wayfarer's piles, and those that she could find.
  std::map<std::string_view, Runner> runners_;    ///< By id, which breaks ties.
};

}  // namespace burgh
