#include "runtime/plan/plan.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

/// After this many moments at which nothing changed, `next_change` gives the last of them, which is merely early.
constexpr int kMostLooks = 400;

bool has_work(const Pack& pack, const Persona& persona) {
  for (const Schedule& schedule : pack[persona.schedules]) {
    for (const Day& day : pack[schedule.days]) {
      for (const Entry& entry : pack[day.entries]) {
        if ((entry.flags & Entry::kWork) != 0) return true;
      }
    }
  }
  return false;
}

/// Whether `after` merely carries on from `before`.
bool carries_on(const Status& before, const Status& after) {
  const Leg& a = before.leg;
  const Leg& b = after.leg;
  const bool same_motion = a.same_walk(b) || (a.kind != Leg::Kind::kWalk && b.kind == a.kind && a.from == b.from &&
                                              a.map == b.map && a.yaw == b.yaw);
  return same_motion && a.present == b.present && a.place == b.place && before.doing == after.doing &&
         before.outfit == after.outfit && before.profile == after.profile && before.off_duty == after.off_duty;
}

}  // namespace

const Persona& Plan::persona(Ref<Resident> resident) const {
  return tools_.pack[tools_.pack[resident].persona];
}

const Schedule& Plan::schedule(Ref<Resident> resident, TimeMs /*time_ms*/) const {
  const Range<Schedule> schedules = persona(resident).schedules;
  return tools_.pack[schedules.ref(schedules.count - 1)];
}

const Leg& Plan::find_leg(Ref<Resident> resident, TimeMs time_ms) {
  if (const Leg* kept = cache_.advance(resident, time_ms)) return *kept;
  const Pack& pack = tools_.pack;
  Routine(tools_, persona(resident), schedule(resident, time_ms), hash_text(pack[pack[resident].id]))
      .legs_at(time_ms, scratch_);
  return cache_.keep(resident, time_ms, scratch_);
}

Status Plan::status(Ref<Resident> resident, TimeMs time_ms) {
  const Pack& pack = tools_.pack;
  const Persona& her = persona(resident);
  const Timetable timetable(pack, tools_.clock, schedule(resident, time_ms));

  Status status{.leg = leg(resident, time_ms),
                .outfit = timetable.outfit(her, time_ms),
                .profile = timetable.profile(her, time_ms)};
  if (!status.leg.on_way) status.doing = pack[pack[status.leg.entry].doing];
  status.keepalive = status.leg.present && (her.flags & Persona::kKeepalive) != 0;

  const TownMs time_of_day_ms = tools_.clock.at(time_ms).time_ms;
  const bool in_hours =
      (timetable.day(tools_.clock.date(time_ms)).flags & Day::kOff) == 0 &&
      std::ranges::any_of(pack[her.hours], [&](const DutyHours& duty) { return duty.hours.contains(time_of_day_ms); });
  status.off_duty = (her.flags & Persona::kEssential) == 0 && !status.leg.working && !in_hours &&
                    (!her.hours.empty() || has_work(pack, her));
  return status;
}

TimeMs Plan::next_clock_change(Ref<Resident> resident, TimeMs time_ms) const {
  const Clock& clock = tools_.clock;
  const Timetable timetable(tools_.pack, clock, schedule(resident, time_ms));
  TimeMs next_ms = timetable.next(timetable.at(time_ms)).time_ms;
  const Day& today = timetable.day(clock.date(time_ms));
  for (const Entry& entry : tools_.pack[today.entries]) {
    if (entry.outfit.empty() && entry.profile.empty()) continue;
    const TimeMs dressed_ms = clock.into_date(clock.date(time_ms), entry.time_ms);
    next_ms = std::min(next_ms, dressed_ms > time_ms ? dressed_ms : clock.next_date(time_ms));
  }
  for (const DutyHours& duty : tools_.pack[persona(resident).hours]) {
    next_ms = std::min({next_ms, clock.next(time_ms, duty.hours.from_ms), clock.next(time_ms, duty.hours.to_ms)});
  }
  return next_ms == kNever ? kNever : std::min(next_ms, clock.next_date(time_ms));
}

TimeMs Plan::next_change(Ref<Resident> resident, TimeMs time_ms) {
  const Status first = status(resident, time_ms);
  Status later = first;
  for (int look = 0; look < kMostLooks && carries_on(first, later); ++look) {
    time_ms = std::min(later.leg.end_ms, next_clock_change(resident, time_ms));
    if (time_ms > kTimeLimitMs) return kNever;
    later = status(resident, time_ms);
  }
  return time_ms;
}

void Plan::drop_caches() {
  cache_.clear();
  tools_.ways.clear();
}

}  // namespace burgh
