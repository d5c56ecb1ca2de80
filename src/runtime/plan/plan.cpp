#include "runtime/plan/plan.hpp"

#include <algorithm>
#include <utility>

#include "runtime/plan/follow.hpp"

#include "runtime/plan/free/forecast.hpp"

namespace burgh {
namespace {

/// After this many moments at which nothing changed, `next_change` gives the last of them, which is merely early.
constexpr int kMostIdleLooks = 400;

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
  return same_motion && a.present == b.present && a.place == b.place && a.follows == b.follows &&
         before.doing == after.doing && before.outfit == after.outfit && before.profile == after.profile &&
         before.off_duty == after.off_duty;
}

}  // namespace

Plan::Plan(const Pack& pack, const Atlas& atlas)
    : tools_(pack, atlas), settle_ms_(settle_time(pack)), roster_(tools_), overlay_(pack, roster_, settle_ms_) {}

bool Plan::holds(Gate gate, TimeMs time_ms) {
  GateReads reads;
  return Conditions(setting(), time_ms, reads).holds(gate);
}

Ref<Schedule> Plan::schedule(Ref<Resident> resident, TimeMs time_ms) {
  GateReads reads;
  return Conditions(setting(), time_ms, reads).schedule(tools_.pack[subject(resident).persona]);
}

const Leg& Plan::find_leg(Ref<Resident> resident, TimeMs time_ms) {
  if (const Leg* kept = cache_.advance(resident, time_ms)) return *kept;
  const Subject her = subject(resident);
  const Persona& persona = tools_.pack[her.persona];
  reads_.facts.clear();
  reads_.residents.clear();
  if (follows_resident(overlay_.command(resident, time_ms))) {
    // Planning her leader uses the scratch space.
    Legs legs;
    GateReads reads;
    follow_legs(*this, resident, time_ms, legs, reads.residents);
    scratch_ = std::move(legs);
    reads_ = std::move(reads);
    followers_.insert(resident);
  } else if (overlay_.deviates(resident) || Exposure(tools_.pack, her.persona).changeable()) {
    Course(setting(), resident, settle_ms_, reads_).legs_at(time_ms, bookmarks_[resident.number], scratch_);
  } else {
    routine_of(tools_, her, persona.schedules.ref(0)).legs_at(time_ms, {setting(), resident, reads_}, scratch_);
  }
  if (!persona.exists.empty()) {
    Conditions conditions(setting(), time_ms, reads_);
    const bool exists = conditions.holds(persona.exists);
    clip(scratch_, time_ms, conditions.until_ms());
    for (Leg& leg : scratch_) leg.present = leg.present && exists;
  }
  for (const Ref<Fact> fact : reads_.facts) fact_readers_[fact.number].insert(resident.number);
  for (const Ref<Resident> other : reads_.residents) presence_readers_[other.number].insert(resident.number);
  return cache_.keep(resident, time_ms, scratch_);
}

Status Plan::status(Ref<Resident> resident, TimeMs time_ms) {
  const Pack& pack = tools_.pack;
  const Persona& her = pack[subject(resident).persona];
  const Timetable timetable(pack, tools_.clock, pack[schedule(resident, time_ms)]);

  Status status{.leg = leg(resident, time_ms),
                .outfit = timetable.outfit(her, time_ms),
                .profile = timetable.profile(her, time_ms)};
  const Deviation* order = status.leg.ordered ? overlay_.command(resident, time_ms).order : nullptr;
  if (!status.leg.on_way) status.doing = order != nullptr ? order->doing : pack[pack[status.leg.entry].doing];
  status.keepalive = status.leg.present && (her.flags & Persona::kKeepalive) != 0;

  const TownMs time_of_day_ms = tools_.clock.at(time_ms).time_ms;
  const bool in_hours =
      (timetable.day(tools_.clock.date(time_ms)).flags & Day::kOff) == 0 &&
      std::ranges::any_of(pack[her.hours], [&](const DutyHours& duty) { return duty.hours.contains(time_of_day_ms); });
  status.off_duty = (her.flags & Persona::kEssential) == 0 && !status.leg.working && !in_hours &&
                    (!her.hours.empty() || has_work(pack, her));
  return status;
}

TimeMs Plan::next_clock_change(Ref<Resident> resident, TimeMs time_ms) {
  const Clock& clock = tools_.clock;
  const Persona& persona = tools_.pack[subject(resident).persona];
  GateReads reads;
  Conditions conditions(setting(), time_ms, reads);
  const Schedule& schedule = tools_.pack[conditions.schedule(persona)];
  const auto dresses = [](const auto& entry_or_day) {
    return !entry_or_day.outfit.empty() || !entry_or_day.profile.empty();
  };
  const bool by_the_day =
      !persona.hours.empty() || std::ranges::any_of(tools_.pack[schedule.days], [&](const Day& day) {
        return dresses(day) || std::ranges::any_of(tools_.pack[day.entries], dresses);
      });
  if (!by_the_day) return conditions.until_ms();

  TimeMs next_ms = std::min(conditions.until_ms(), clock.next_date(time_ms));
  const std::int64_t date = clock.date(time_ms);
  for (const Entry& entry : tools_.pack[Timetable(tools_.pack, clock, schedule).day(date).entries]) {
    const TimeMs dressed_ms = clock.into_date(date, entry.time_ms);
    if (dresses(entry) && dressed_ms > time_ms) next_ms = std::min(next_ms, dressed_ms);
  }
  for (const DutyHours& duty : tools_.pack[persona.hours]) {
    next_ms = std::min({next_ms, clock.next(time_ms, duty.hours.from_ms), clock.next(time_ms, duty.hours.to_ms)});
  }
  return next_ms;
}

TimeMs Plan::next_change(Ref<Resident> resident, TimeMs time_ms) {
  const Status first = status(resident, time_ms);
  Status later = first;
  for (int look = 0; look < kMostIdleLooks && carries_on(first, later); ++look) {
    time_ms = std::min(later.leg.end_ms, next_clock_change(resident, time_ms));
    if (time_ms > kTimeLimitMs) return kNever;
    later = status(resident, time_ms);
  }
  return time_ms;
}

void Plan::view_as(std::string_view player) {
  for (const Ref<Resident> resident : overlay_.view_as(player)) forget(resident);
}

void Plan::forget_readers(Readers& readers, std::uint32_t number) {
  const auto found = readers.extract(number);
  if (!found) return;
  for (const std::uint32_t reader : found.mapped()) forget(Ref<Resident>{reader});
}

void Plan::forget(Ref<Resident> resident) {
  cache_.forget(resident);
  bookmarks_.erase(resident.number);
  forgotten_.add(resident, roster_.size());
  if (listener_ != nullptr) listener_->add(resident, roster_.size());
  forget_readers(presence_readers_, resident.number);
}

void Plan::forget(Ref<Fact> fact) {
  forget_readers(fact_readers_, fact.number);
}

void Plan::note_roster(bool loaded) {
  // Someone may have been following whoever has come or gone.
  for (const Ref<Resident> resident : std::exchange(followers_, {})) forget(resident);
  if (listener_ == nullptr) return;
  listener_->roster = true;
  listener_->loaded = listener_->loaded || loaded;
}

void Plan::forget_everyone() {
  forgotten_ = {};
  if (listener_ != nullptr) listener_->everyone = true;
  followers_.clear();
  cache_.clear();
  bookmarks_.clear();
  fact_readers_.clear();
  presence_readers_.clear();
}

void Plan::drop_caches() {
  forget_everyone();
  tools_.ways.clear();
}

}  // namespace burgh
