#include "runtime/plan/trail_lap.hpp"

#include <algorithm>
#include <limits>

#include "runtime/core/hash.hpp"
#include "runtime/pack/trail_records.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {

TrailLap::TrailLap(const Pack& pack, Navigator& navigator, const Movement& movement) : departures_ms_{0} {
  const Trail& trail = pack[movement.trail];
  for (const Corner& stop : pack[trail.stops]) stops_.push_back({trail.map, stop.at});
  // Only a pack that never passed its checks lacks stops, or a way between two.
  stops_.resize(std::max<std::size_t>(stops_.size(), 2));
  std::vector<Path> ways;
  for (std::size_t i = 1; i < stops_.size(); ++i) {
    ways.push_back(navigator.walk(stops_[i - 1], stops_[i]).value_or(Path{{stops_[i - 1]}}));
  }
  for (std::size_t i = ways.size(); i-- > 0;) ways.push_back(reversed(ways[i]));

  LegWriter writer(pack, legs_, stops_.front(), 0, 0);
  for (const Path& way : ways) {
    writer.walk(way, movement.speed_m_s);
    writer.stand_until(std::max(writer.now_ms() + movement.pause_ms, departures_ms_.back() + 1));
    departures_ms_.push_back(writer.now_ms());
  }
}

TimeMs TrailLap::moment_ms(std::uint64_t seed, std::uint64_t who, TimeMs time_ms) const {
  return floor_mod(time_ms - Random(seed, who, "trail phase").below(lap_ms()), lap_ms());
}

std::size_t TrailLap::departure_at(TimeMs moment_ms) const {
  return std::ranges::upper_bound(departures_ms_, moment_ms) - departures_ms_.begin() - 1;
}

void TrailLap::write(const Stay& stay, TimeMs time_ms, Legs& legs) const {
  const TimeMs into_ms = moment_ms(stay.seed, stay.who, time_ms);
  const std::size_t departure = departure_at(into_ms);
  for (auto next = std::ranges::lower_bound(legs_, departures_ms_[departure], {}, &Leg::start_ms);
       next != legs_.end() && next->start_ms < departures_ms_[departure + 1]; ++next) {
    legs.emplace_back(*next).delay(time_ms - into_ms);
  }
}

TrailLap::Point TrailLap::point_at(TimeMs moment_ms) const {
  const std::size_t departure = departure_at(moment_ms);
  const std::size_t stages = stops_.size() - 1;
  return {leg_at(legs_, moment_ms).spot(moment_ms), moment_ms,
          departure < stages ? departure : 2 * stages - 1 - departure};
}

TrailLap::Point TrailLap::nearest(Vec3 at, TimeMs like_ms) const {
  const TimeMs turn_ms = departures_ms_[stops_.size() - 1];
  float least_m = std::numeric_limits<float>::infinity();
  TimeMs best_ms = 0;
  for (const Leg& leg : legs_) {
    if (leg.kind != Leg::Kind::kWalk || (leg.start_ms < turn_ms) != (like_ms < turn_ms)) continue;
    const Vec3 along = leg.to - leg.from;
    const double share = std::clamp(double{dot(at - leg.from, along)} / dot(along, along), 0.0, 1.0);
    const TimeMs moment_ms = leg.start_ms + static_cast<TimeMs>(share * static_cast<double>(leg.end_ms - leg.start_ms));
    if (const float away_m = distance(at, leg.position(moment_ms)); away_m < least_m) {
      least_m = away_m;
      best_ms = moment_ms;
    }
  }
  return point_at(best_ms % lap_ms());
}

TrailLap::Point TrailLap::stop_before(const Point& point) const {
  return point_at(departures_ms_[departure_at(point.moment_ms)]);
}

Ref<Movement> travel_of(const Pack& pack, const Persona& persona) {
  const Ref<Movement> movement = pack[pack[pack[persona.schedules.ref(0)].days.ref(0)].entries.ref(0)].movement;
  return pack[movement].kind == Movement::Kind::kTravel ? movement : Ref<Movement>();
}

}  // namespace burgh
