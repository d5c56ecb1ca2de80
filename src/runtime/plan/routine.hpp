#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "runtime/plan/leg.hpp"
#include "runtime/plan/stay.hpp"
#include "runtime/plan/timetable.hpp"
#include "runtime/plan/wander.hpp"
#include "runtime/plan/ways.hpp"

namespace burgh {

struct Forecast;

/// What planning needs of a town, on one thread.
struct PlanTools {
  PlanTools(const Pack& town, const Atlas& atlas) : pack(town), clock(town), navigator(atlas), ways(town, navigator) {}

  const Pack& pack;
  Clock clock;
  Navigator navigator;
  Ways ways;
  // Working memory.
  Strolls strolls;
  Path free_path;
};

/// The walk from one stop to the next.
struct Trip {
  Stop from;
  Stop to;
  std::shared_ptr<const Way> way;
  TimeMs leave_ms = 0;

  [[nodiscard]] TimeMs arrive_ms() const { return leave_ms + way->duration_ms; }
};

/// Where a resident whom the game has added stands or moves about, in place of her archetype's place.
struct Station {
  Spot spot;
  std::shared_ptr<const PatrolLoop> loop;  ///< If she patrols.
  std::shared_ptr<const Pack> haunt;       ///< If she is free: a pack of her one haunt.
  std::optional<float> yaw;                ///< If her owner has turned her.
};

/// The free time at one stop.
struct FreeSpell {
  Ref<Entry> entry;
  Stay stay;
};

/// One trip, or the time at one stop between two trips.
struct Phase {
  Ref<Entry> entry;
  bool on_way = false;
  TimeMs end_ms = 0;
};

/// The bare plan of someone who keeps one schedule for all time, with every door open and nothing in her way. Any
/// moment of it follows from the stops on either side, which is why a seek costs the same in any year.
class Routine {
 public:
  /// `who` is the hash of her id. Only someone with a single entry may have a `station`.
  Routine(PlanTools& tools, const Persona& persona, const Schedule& schedule, std::uint64_t who,
          const Station* station = nullptr);

  /// Replaces `legs` with the stretch that holds `time_ms`. Every moment of a stretch gives that same stretch.
  /// Only free time reads the `forecast`.
  void legs_at(TimeMs time_ms, const Forecast& forecast, Legs& legs) const;
  /// None unless she is free at that moment.
  [[nodiscard]] std::optional<FreeSpell> free_spell(TimeMs time_ms) const;

  [[nodiscard]] Phase phase_at(TimeMs time_ms) const;
  /// She wanders, patrols or travels with no hours to keep, so that her clock may run behind.
  [[nodiscard]] bool keeps_own_time() const;

  [[nodiscard]] Trip trip(const Stop& from, const Stop& to) const;
  [[nodiscard]] const Timetable& timetable() const { return timetable_; }

 private:
  /// The whole stay that a stop is part of: entries in a row at one place, with one movement, make one.
  [[nodiscard]] Stay stay_of(const Stop& stop) const;
  /// The same, as she spends it.
  [[nodiscard]] Stay stay_at(const Stop& stop, TimeMs time_ms) const;
  void write_trip(const Trip& trip, Legs& legs) const;
  void write_stop(const Trip& in, const Trip& out, TimeMs time_ms, const Forecast& forecast, Legs& legs) const;

  PlanTools* tools_;
  const Pack* pack_;
  Timetable timetable_;
  float speed_m_s_;
  std::uint64_t who_;
  const Station* station_;
};

}  // namespace burgh
