#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "runtime/plan/free/idler.hpp"
#include "runtime/plan/free/option.hpp"

namespace burgh::leisure {

/// An option, with what it takes to act on it.
struct Bid {
  FreeOption option;
  Berth to;
  const Passage* door = nullptr;  ///< The one on the way that can be shut, if any.
  float pace_m_s = 0;
  TimeMs travel_ms = 0;
  TimeMs earliest_ms = -kNever;  ///< She must not be there sooner.
  TimeMs latest_ms = kNever;     ///< She must be gone by then.
  TimeMs stay_ms = 0;            ///< As she would like.
};

/// Where she is due next, whatever she does first.
struct Due {
  Berth berth;
  TimeMs by_ms = kNever;
};

/// What she remembers of her free time.
class Mind {
 public:
  Mind() = default;
  /// Makes up a past, where history would have given one.
  Mind(std::uint64_t luck, TimeMs now_ms);

  void leave(std::uint32_t mark, TimeMs now_ms);
  [[nodiscard]] TimeMs away_ms(TimeMs now_ms) const { return now_ms - left_home_ms_; }
  [[nodiscard]] TimeMs since_ms(std::uint32_t mark, const Site& site, TimeMs now_ms) const;

 private:
  struct Leaving {
    std::uint32_t mark = Grounds::kCentre;
    TimeMs time_ms = 0;
  };

  std::uint64_t luck_ = 0;
  TimeMs begun_ms_ = 0;
  TimeMs left_home_ms_ = 0;
  std::array<Leaving, 8> leavings_;
  std::size_t count_ = 0;
};

/// One occasion of choosing: each option is scored, and the best wins.
class Choice {
 public:
  /// Every option, barred or not, is added to `notes` if there are any.
  Choice(const Idler& her, const Mind& mind, TimeMs now_ms, std::vector<Bid>* notes);

  /// What she can do from here and still be where she is due.
  void weigh(const Berth& here, const Due& due);
  /// The same for a body, which may be anywhere, with chance as it was drawn at `drawn_ms`.
  void weigh_for_body(Spot body, const Berth& near, const Due& due, TimeMs drawn_ms);
  /// Where she could be leaving at this moment, wherever she has been and whatever the facts do after `committed_ms`.
  void weigh_keyframe(TimeMs committed_ms);
  void add(const Bid& bid);

  [[nodiscard]] const std::optional<Bid>& best() const { return best_; }

 private:
  void weigh_place(std::uint32_t mark);
  void weigh_place_as_keyframe(std::uint32_t mark);
  void weigh_home(TimeMs judged_ms);
  void weigh_strolls(TimeMs judged_ms);
  /// The landmark of a plan's stroll, and the luck that it was drawn with.
  [[nodiscard]] std::pair<std::uint32_t, std::uint64_t> draw_stroll(std::uint32_t attempt) const;
  /// A place's score if it were new to her and free. One that would lose even so is not looked at more closely.
  [[nodiscard]] float most_score(std::uint32_t mark) const;
  /// Weighs strolls and home by the facts at `judged_ms`, and then the places.
  void weigh_all(TimeMs judged_ms, void (Choice::*weigh_one)(std::uint32_t mark));

  [[nodiscard]] Bid bid_for(FreeOption::Kind kind, const Berth& to, std::uint64_t luck) const;
  [[nodiscard]] Bid bid_for_place(std::uint32_t mark, const Berth& to, float draw, std::uint64_t luck) const;
  /// Finds the quickest way to a place, by an open door if need be.
  void find_way(Bid& bid) const;
  /// Cuts the bid to the time that she has, and bars it if less than `least_ms` is left for the stay.
  void fit(Bid& bid, TimeMs least_ms) const;
  void bar_place(std::uint32_t mark, FreeOption::Bar bar);
  [[nodiscard]] float distance_m(std::uint32_t mark) const;

  const Idler& her_;
  const Mind& mind_;
  TimeMs now_ms_;
  TownMs hour_ms_;
  std::uint64_t luck_;
  std::vector<Bid>* notes_;
  Berth here_;
  std::optional<Spot> body_;
  std::optional<Due> due_;
  std::optional<Bid> best_;
};

/// The moment at which she leaves a place that she chose at `chosen_ms`, if a fact spoils it before `due_ms`.
[[nodiscard]] TimeMs spoilt_ms(const Idler& her, const Bid& bid, TimeMs chosen_ms, TimeMs due_ms);

}  // namespace burgh::leisure
