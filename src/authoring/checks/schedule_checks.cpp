#include "authoring/checks/schedule_checks.hpp"

#include <algorithm>
#include <set>
#include <string>

#include <fmt/core.h>

#include "authoring/checks/door_checks.hpp"
#include "authoring/checks/place_label.hpp"
#include "authoring/source/time_text.hpp"
#include "runtime/plan/routine.hpp"

namespace burgh {
namespace {

/// A patrol's waypoint that has to move further than this to be on the ground is probably a slip.
constexpr float kQuietMoveM = 1;

class ScheduleCheck {
 public:
  ScheduleCheck(PlanTools& tools, const TownSources& sources, Diagnostics& diagnostics, const Persona& persona)
      : tools_(tools), pack_(tools.pack), sources_(sources), diagnostics_(diagnostics), persona_(persona) {}

  void run(DoorCheck& door_check, Walked& walked) {
    const std::size_t errors = diagnostics_.error_count();
    for (const Schedule& schedule : pack_[persona_.schedules]) {
      bool by_weekday = false;
      for_each_entry(schedule, [&](const Entry& entry) {
        by_weekday = by_weekday || entry.weekdays != 0;
        look_at_stop(entry);
      });
      walk_cycle(schedule, by_weekday);
    }
    // The rest would only say again what an error has said.
    if (diagnostics_.error_count() == errors) {
      look_between_schedules();
      look_homewards();
      door_check.check_home(persona_);
      if (!doors_.empty()) door_check.run(persona_);
    }
    std::ranges::copy(boxes_, std::back_inserter(walked.boxes));
    for (const Ref<Link> door : doors_) walked.doors.push_back({pack_.ref(persona_), door});
  }

 private:
  template <class Visit>
  void for_each_entry(const Schedule& schedule, Visit visit) const {
    for (const Day& day : pack_[schedule.days]) std::ranges::for_each(pack_[day.entries], visit);
  }

  [[nodiscard]] std::string_view who() const { return pack_[persona_.id]; }
  [[nodiscard]] const Location& where(Ref<Entry> entry) const { return sources_.entries[entry.index()]; }

  [[nodiscard]] std::string label(Ref<Place> place) const { return place_label(pack_, place); }

  [[nodiscard]] std::string clock_text(TimeMs time_ms) const {
    return format_time_of_day(tools_.clock.at(time_ms).time_ms);
  }

  void include(Spot spot, float radius_m = 0) {
    const Vec2 low{spot.at.x - radius_m, spot.at.z - radius_m};
    const Vec2 high{spot.at.x + radius_m, spot.at.z + radius_m};
    auto box = std::ranges::find(boxes_, spot.map, &Reach::map);
    if (box == boxes_.end()) box = boxes_.insert(box, {pack_.ref(persona_), spot.map, low, high});
    box->min = {std::min(box->min.x, low.x), std::min(box->min.z, low.z)};
    box->max = {std::max(box->max.x, high.x), std::max(box->max.z, high.z)};
  }

  void include(const Path& path) {
    for (const PathPoint& point : path) {
      include(point.spot);
      if (!pack_[point.link].open.empty()) doors_.insert(point.link);
    }
  }

  void look_at_stop(const Entry& entry) {
    const Movement& movement = pack_[entry.movement];
    include(pack_[entry.place].spot, movement.kind == Movement::Kind::kWander ? movement.radius_m : 0);
    if (movement.kind == Movement::Kind::kPatrol) look_at_patrol(entry);
    if (movement.kind == Movement::Kind::kTravel) {
      const std::shared_ptr<const TrailLap> lap = tools_.ways.lap(entry.movement);
      for (const Leg& leg : lap->legs()) include({leg.map, leg.to});
    }
    if ((persona_.flags & Persona::kEssential) != 0) look_at_essential_stop(entry, entry.place);
  }

  void look_at_patrol(const Entry& entry) {
    const Location& written = sources_.entry_movements[pack_.ref(entry).index()];
    const std::shared_ptr<const PatrolLoop> loop = tools_.ways.patrol(entry.place, entry.movement);
    for (const PatrolLoop::Post& post : loop->posts()) {
      include(post.from_centre);
      include(post.from_previous);
    }
    const std::span<const Waypoint> waypoints = pack_[pack_[entry.movement].waypoints];
    for (const Waypoint& waypoint : waypoints) {
      const auto post = std::ranges::find_if(loop->posts(), [&](const PatrolLoop::Post& candidate) {
        return waypoints[candidate.waypoint].offset == waypoint.offset;
      });
      const Vec3 wanted = pack_[entry.place].spot.at + Vec3{waypoint.offset.x, 0, waypoint.offset.z};
      const float moved_m = post == loop->posts().end() ? -1 : flat_distance(wanted, post->from_centre.back().spot.at);
      if (moved_m >= 0 && moved_m <= kQuietMoveM) continue;
      diagnostics_.warning(
          "waypoint-off-ground", written,
          fmt::format("the waypoint [{:g}, {:g}], which is at [{:g}, {:g}], cannot be walked to from {}; the patrol {}",
                      waypoint.offset.x, waypoint.offset.z, wanted.x, wanted.z, label(entry.place),
                      moved_m < 0 ? "leaves it out" : fmt::format("turns {:.1f} m from it", moved_m)));
    }
  }

  /// A player who looks for her at her fixed place must always be able to go on to where she is.
  void look_at_essential_stop(const Entry& entry, Ref<Place> stop) {
    const Traveller player{.may_cross = [this](Ref<Link> ref, bool back, TimeMs) {
      const Link& link = pack_[ref];
      return !link.guards(back);
    }};
    if (tools_.navigator.path(pack_[persona_.place].spot, pack_[stop].spot, player)) return;
    diagnostics_.error("essential-out-of-reach", where(pack_.ref(entry)),
                       fmt::format("{} is essential, but a player cannot always walk to {} from her place, {}", who(),
                                   label(stop), label(persona_.place)));
  }

  /// Takes in the ways there and back. Gives the ends of one that is missing, or nothing.
  std::string walk_both_ways(Ref<Place> one, Ref<Place> other) {
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
      const std::shared_ptr<const Way> way = tools_.ways.between(from, to, persona_.speed_m_s);
      if (way->path.empty()) return fmt::format("from {} to {}", label(from), label(to));
      include(way->path);
    }
    return {};
  }

  /// A schedule's own stops lead to each other, so ways to and from the usual one's first join them all.
  void look_between_schedules() {
    const std::span<const Schedule> schedules = pack_[persona_.schedules];
    Ref<Place> hub;
    for_each_entry(schedules.back(), [&](const Entry& entry) { hub = hub ? hub : entry.place; });
    for (const Schedule& schedule : schedules.first(schedules.size() - 1)) {
      std::string missing;
      for_each_entry(schedule, [&](const Entry& entry) {
        if (!missing.empty()) return;
        missing = walk_both_ways(hub, entry.place);
        if (missing.empty()) return;
        diagnostics_.warning(
            "unreachable-variant", where(pack_.ref(entry)),
            fmt::format("{} cannot change between this schedule and her usual one: no way leads {}", who(), missing));
      });
    }
  }

  void look_homewards() {
    for (const Schedule& schedule : pack_[persona_.schedules]) {
      for_each_entry(schedule, [&](const Entry& entry) {
        if (pack_[entry.place].exists.empty()) return;
        if ((persona_.flags & Persona::kEssential) != 0) look_at_essential_stop(entry, persona_.home);
        const std::string missing = walk_both_ways(entry.place, persona_.home);
        if (missing.empty()) return;
        diagnostics_.warning("unreachable-home", where(pack_.ref(entry)),
                             fmt::format("{} goes home while {} does not exist, but no way leads {}", who(),
                                         label(entry.place), missing));
      });
    }
  }

  void look_at_trip(const Trip& in, const Trip& trip) {
    const Entry& to = pack_[trip.to.entry];
    const std::string from_label = label(pack_[trip.from.entry].place);
    if (trip.way->path.empty()) {
      return diagnostics_.error(
          "unreachable-stop", where(trip.to.entry),
          fmt::format("{} cannot reach {} from {}: no way leads there", who(), label(to.place), from_label));
    }
    include(trip.way->path);
    if (in.arrive_ms() <= trip.leave_ms) return;
    const std::string cause =
        (to.flags & Entry::kLeaves) != 0
            ? fmt::format("leave {} at {}: she gets there only at {}", from_label, clock_text(trip.leave_ms),
                          clock_text(in.arrive_ms()))
            : fmt::format(
                  "reach {} by {}: the {:.0f} m from {} take {:.0f} s, and she has {:.0f} s. Move a time or a "
                  "place, raise `speed_m_s`, or give `leave` in place of `at`",
                  label(to.place), clock_text(trip.to.time_ms), length_m(pack_, trip.way->path), from_label,
                  std::ceil(static_cast<double>(trip.way->duration_ms) / 1000),
                  std::max(0.0, std::floor(static_cast<double>(trip.to.time_ms - in.arrive_ms()) / 1000)));
    diagnostics_.error("late-stop", where(trip.to.entry), fmt::format("{} cannot {}", who(), cause));
  }

  void walk_cycle(const Schedule& schedule, bool by_weekday) {
    const Routine routine(tools_, persona_, schedule, 0);
    const Timetable& timetable = routine.timetable();
    const Stop first = timetable.at(tools_.clock.into_date(0));
    const std::int64_t days = by_weekday ? timetable.period_days() : schedule.days.count;
    std::set<Ref<Entry>> kept{first.entry};
    if (first.time_ms != -kNever) {
      for (Trip in = routine.trip(timetable.previous(first), first); in.to.date <= first.date + days;) {
        const Trip out = routine.trip(in.to, timetable.next(in.to));
        look_at_trip(in, out);
        kept.insert(out.to.entry);
        in = out;
      }
    }
    for_each_entry(schedule, [&](const Entry& entry) {
      if (kept.contains(pack_.ref(entry))) return;
      diagnostics_.warning("entry-never-kept", where(pack_.ref(entry)),
                           "this day of the cycle never falls on a weekday that the entry is limited to");
    });
  }

  PlanTools& tools_;
  const Pack& pack_;
  const TownSources& sources_;
  Diagnostics& diagnostics_;
  const Persona& persona_;
  std::vector<Reach> boxes_;
  std::set<Ref<Link>> doors_;
};

}  // namespace

Walked check_schedules(const Pack& draft, const TownSources& sources, Diagnostics& diagnostics,
                       const std::function<void(std::size_t, std::size_t)>& progress) {
  const Atlas atlas(draft);
  PlanTools tools(draft, atlas);
  DoorCheck door_check(tools, sources, diagnostics);
  Walked walked;
  const std::span<const Persona> personas = draft.all<Persona>();
  for (const Persona& persona : personas) {
    if (draft[persona.place].spot.map) ScheduleCheck(tools, sources, diagnostics, persona).run(door_check, walked);
    if (progress) progress(draft.ref(persona).number, personas.size());
  }
  door_check.report();
  return walked;
}

}  // namespace burgh
