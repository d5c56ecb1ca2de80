#pragma once

#include <set>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "runtime/plan/course.hpp"
#include "runtime/plan/leg_cache.hpp"

namespace burgh {

/// What can be said of a resident at one moment.
struct Status {
  Leg leg;
  std::string_view doing;
  std::string_view outfit;
  std::string_view profile;
  bool off_duty = false;
  bool keepalive = false;
};

/// Where everyone is at any time: the pack's bare plan, with the deviations laid over it. All else that it keeps is
/// caches, so no answer depends on what was asked before. `Edits` changes the deviations.
class Plan {
 public:
  /// Those whose legs may have changed, perhaps with repeats.
  struct Forgotten {
    bool everyone = true;
    std::vector<Ref<Resident>> residents;

    void add(Ref<Resident> resident, std::size_t population) {
      if (residents.size() > 4 * population) *this = {};
      if (!everyone) residents.push_back(resident);
    }
  };
  /// What has changed since a listener last cleared it.
  struct Revisions : Forgotten {
    bool loaded = false;  ///< The deviations have been replaced.
    bool roster = false;  ///< Newcomers have come or gone.

    void clear() {
      residents.clear();
      everyone = loaded = false;
    }
  };

  Plan(const Pack& pack, const Atlas& atlas);

  /// The reference lasts until the next call.
  [[nodiscard]] const Leg& leg(Ref<Resident> resident, TimeMs time_ms) {
    const Leg* kept = cache_.current(resident, time_ms);
    return kept != nullptr ? *kept : find_leg(resident, time_ms);
  }

  /// Calls `visit` with the leg of each of `count` residents, from the one at index `first`.
  template <class Visit>
  void each_leg(std::uint32_t first, std::uint32_t count, TimeMs time_ms, Visit visit) {
    for (std::uint32_t index = first, end = first + count; index < end;) {
      for (const Leg& last : cache_.last_given(Ref<Resident>::at(index), end - index)) {
        visit(last.covers(time_ms) ? last : find_leg(Ref<Resident>::at(index), time_ms));
        ++index;
      }
    }
  }

  [[nodiscard]] Status status(Ref<Resident> resident, TimeMs time_ms);
  /// The first later moment at which her velocity or anything in her status changes, or `kNever`.
  [[nodiscard]] TimeMs next_change(Ref<Resident> resident, TimeMs time_ms);
  /// The next moment at which the clock alone could change her outfit, her profile or her duty.
  [[nodiscard]] TimeMs next_clock_change(Ref<Resident> resident, TimeMs time_ms);

  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] Subject subject(Ref<Resident> resident) const { return roster_[resident]; }
  [[nodiscard]] Ref<Resident> find(std::string_view id) const { return roster_.find(id); }

  [[nodiscard]] double fact(Ref<Fact> fact, TimeMs time_ms) const { return overlay_.fact(fact, time_ms).value; }
  /// Whether one of the town's own gates holds: that of a place, a door or a schedule.
  [[nodiscard]] bool holds(Gate gate, TimeMs time_ms);
  [[nodiscard]] Ref<Schedule> schedule(Ref<Resident> resident, TimeMs time_ms);

  /// Until the next call, every answer is what this player sees. An empty id is everyone's view.
  void view_as(std::string_view player);
  [[nodiscard]] const Overlay& overlay() const { return overlay_; }

  [[nodiscard]] PlanTools& tools() { return tools_; }
  [[nodiscard]] Setting setting() { return {tools_, roster_, overlay_}; }
  [[nodiscard]] TimeMs settle_ms() const { return settle_ms_; }
  void drop_caches();
  /// From now on, or with null no longer.
  void tell(Revisions* listener) { listener_ = listener; }

  /// Since the last call. It is for the lookout alone.
  [[nodiscard]] Forgotten take_forgotten() { return std::exchange(forgotten_, {.everyone = false}); }

 private:
  friend class Edits;
  using Readers = std::unordered_map<std::uint32_t, std::unordered_set<std::uint32_t>>;

  const Leg& find_leg(Ref<Resident> resident, TimeMs time_ms);

  /// Each drops what was planned from something that has changed.
  void forget(Ref<Resident> resident);
  void forget(Ref<Fact> fact);
  void forget_readers(Readers& readers, std::uint32_t number);
  void forget_everyone();
  void note_roster(bool loaded);

  PlanTools tools_;
  TimeMs settle_ms_;
  Roster roster_;
  Overlay overlay_;

  LegCache cache_;
  std::unordered_map<std::uint32_t, Bookmark> bookmarks_;
  Readers fact_readers_;
  Readers presence_readers_;
  Forgotten forgotten_;
  std::set<Ref<Resident>> followers_;
  Legs scratch_;
  GateReads reads_;
  Revisions* listener_ = nullptr;
};

/// Looks through one player's eyes for as long as it lives.
class Viewing {
 public:
  Viewing(Plan& plan, std::string_view player) : plan_(&plan), before_(plan.overlay().viewer()) {
    plan.view_as(player);
  }
  Viewing(const Viewing&) = delete;
  Viewing& operator=(const Viewing&) = delete;
  ~Viewing() { plan_->view_as(before_); }

 private:
  Plan* plan_;
  std::string before_;
};

}  // namespace burgh
