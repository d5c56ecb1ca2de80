#include "runtime/plan/routine.hpp"

#include <algorithm>
#include <cstdlib>

#include "runtime/plan/free/free_legs.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {
namespace {

bool is_open_end(const Stop& stop) {
  return std::abs(stop.time_ms) == kNever;
}

bool is_work(const Entry& entry) {
  return (entry.flags & Entry::kWork) != 0;
}

}  // namespace

Routine::Routine(PlanTools& tools, const Persona& persona, const Schedule& schedule, std::uint64_t who,
                 const Station* station)
    : tools_(&tools),
      pack_(&tools.pack),
      timetable_(tools.pack, tools.clock, schedule),
      speed_m_s_(persona.speed_m_s),
      who_(who),
      station_(station) {}

Trip Routine::trip(const Stop& from, const Stop& to) const {
  // Someone with a lone entry never leaves it, so no way need be found or kept for her.
  if (is_open_end(from) && is_open_end(to)) return {from, to, tools_->ways.none(), to.time_ms};
  const Entry& entry = (*pack_)[to.entry];
  Trip trip{from, to, tools_->ways.between((*pack_)[from.entry].place, entry.place, speed_m_s_), to.time_ms};
  if ((entry.flags & Entry::kLeaves) == 0) trip.leave_ms -= trip.way->duration_ms;
  return trip;
}

Stay Routine::stay_of(const Stop& stop) const {
  const Pack& pack = *pack_;
  const Entry& entry = pack[stop.entry];
  Stay stay{.centre = pack[entry.place].spot, .seed = pack.only<Town>().seed, .who = who_};

  // The trip that leads into or out of the stay; none if the whole schedule is this stay.
  const auto edge = [&](bool later) -> std::optional<Trip> {
    for (Stop inner = stop; std::abs(inner.date - stop.date) <= timetable_.period_days();) {
      const Stop outer = later ? timetable_.next(inner) : timetable_.previous(inner);
      if (is_open_end(outer)) break;
      const Entry& other = pack[outer.entry];
      if (other.movement != entry.movement || pack[other.place].spot != stay.centre) {
        return later ? trip(inner, outer) : trip(outer, inner);
      }
      inner = outer;
    }
    return std::nullopt;
  };
  if (const std::optional<Trip> in = edge(false)) {
    stay.from_ms = in->arrive_ms();
    stay.yaw = final_yaw(pack, in->way->path, 0);
    if (const std::optional<Trip> out = edge(true)) stay.until_ms = out->leave_ms;
  }
  return stay;
}

void Routine::write_trip(const Trip& trip, Legs& legs) const {
  const Entry& origin = (*pack_)[trip.from.entry];
  LegWriter(*pack_, legs, (*pack_)[origin.place].spot, trip.leave_ms, origin.yaw).walk(trip.way->path, speed_m_s_);
  for (Leg& leg : legs) {
    leg.entry = trip.to.entry;
    leg.on_way = true;
    leg.working = is_work(origin) && is_work((*pack_)[trip.to.entry]);
  }
}

Stay Routine::stay_at(const Stop& stop, TimeMs time_ms) const {
  const Entry& entry = (*pack_)[stop.entry];
  const Place& place = (*pack_)[entry.place];
  Stay stay = stay_of(stop);
  // Only a pack that never passed its checks has stays that overlap.
  stay.from_ms = std::min(stay.from_ms, time_ms);
  stay.until_ms = std::max(stay.until_ms, time_ms + 1);
  if (station_ != nullptr) {
    stay.centre = station_->spot;
  } else if ((place.flags & Place::kFaces) != 0) {
    stay.yaw = place.yaw;
  }
  if ((entry.flags & Entry::kFaces) != 0) stay.yaw = entry.yaw;
  if (station_ != nullptr) stay.yaw = station_->yaw.value_or(stay.yaw);
  return stay;
}

void Routine::write_stop(const Trip& in, const Trip& out, TimeMs time_ms, const Forecast& forecast, Legs& legs) const {
  const Pack& pack = *pack_;
  const Entry& entry = pack[in.to.entry];
  const Place& place = pack[entry.place];
  const Movement& movement = pack[entry.movement];
  const Stay stay = stay_at(in.to, time_ms);
  const bool free = movement.kind == Movement::Kind::kFree;

  if (free) {
    free_legs(forecast, entry, stay, time_ms, legs);
  } else if (movement.kind == Movement::Kind::kWander) {
    wander(pack, tools_->navigator, movement, stay, time_ms, tools_->strolls, legs);
  } else if (station_ != nullptr && station_->loop) {
    station_->loop->write(stay, time_ms, legs);
  } else if (movement.kind == Movement::Kind::kPatrol) {
    tools_->ways.patrol(entry.place, entry.movement)->write(stay, time_ms, legs);
  } else if (movement.kind == Movement::Kind::kTravel && station_ == nullptr) {
    tools_->ways.lap(entry.movement)->write(stay, time_ms, legs);
  } else {
    LegWriter(pack, legs, stay.centre, stay.from_ms, stay.yaw).stand_until(stay.until_ms);
  }
  clip(legs, in.arrive_ms(), out.leave_ms);
  for (Leg& leg : legs) {
    leg.entry = in.to.entry;
    const bool at_place = leg.kind == Leg::Kind::kStand && leg.from == place.spot.at && leg.map == place.spot.map;
    if (at_place && !free && !place.id.empty()) leg.place = entry.place;
    leg.present = (entry.flags & Entry::kAway) == 0;
    leg.working = is_work(entry);
  }
}

Phase Routine::phase_at(TimeMs time_ms) const {
  const Stop stop = timetable_.at(time_ms);
  const Trip out = trip(stop, timetable_.next(stop));
  if (time_ms >= out.leave_ms) return {out.to.entry, true, out.arrive_ms()};
  const Trip in = trip(timetable_.previous(stop), stop);
  if (time_ms < in.arrive_ms()) return {stop.entry, true, in.arrive_ms()};
  return {stop.entry, false, out.leave_ms};
}

bool Routine::keeps_own_time() const {
  if (station_ != nullptr && station_->loop) return true;
  const Stop stop = timetable_.at(0);
  const Movement::Kind kind = (*pack_)[(*pack_)[stop.entry].movement].kind;
  return is_open_end(stop) && kind != Movement::Kind::kStand && kind != Movement::Kind::kFree;
}

std::optional<FreeSpell> Routine::free_spell(TimeMs time_ms) const {
  const Stop stop = timetable_.at(time_ms);
  if ((*pack_)[(*pack_)[stop.entry].movement].kind != Movement::Kind::kFree) return std::nullopt;
  if (!is_open_end(stop) && phase_at(time_ms).on_way) return std::nullopt;
  return FreeSpell{stop.entry, stay_at(stop, time_ms)};
}

void Routine::legs_at(TimeMs time_ms, const Forecast& forecast, Legs& legs) const {
  legs.clear();
  const Stop stop = timetable_.at(time_ms);
  const Trip out = trip(stop, timetable_.next(stop));
  if (time_ms >= out.leave_ms) return write_trip(out, legs);
  const Trip in = trip(timetable_.previous(stop), stop);
  if (time_ms < in.arrive_ms()) return write_trip(in, legs);
  write_stop(in, out, time_ms, forecast, legs);
}

}  // namespace burgh
