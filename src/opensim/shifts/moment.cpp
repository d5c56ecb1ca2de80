#include "opensim/shifts/moment.hpp"

#include <algorithm>
#include <cstdlib>

namespace burgh::opensim {
namespace {

using Instant = cctz::time_point<cctz::seconds>;

Instant instant_of(TimeMs time_ms) {
  return Instant(cctz::seconds(floor_div(time_ms, 1000)));
}

WallTime wall_of(const cctz::time_zone::absolute_lookup& found) {
  return {found.cs.hour() * 3600 + found.cs.minute() * 60 + found.cs.second(), found.is_dst};
}

/// The first and the last time that the clock shows this. One that it skips comes with the skip.
std::pair<Instant, Instant> instants_of(const cctz::time_zone& zone, cctz::civil_second shown) {
  const cctz::time_zone::civil_lookup found = zone.lookup(shown);
  if (found.kind == cctz::time_zone::civil_lookup::SKIPPED) return {found.trans, found.trans};
  return {found.pre, found.post};
}

}  // namespace

Moment::Moment(const Settings& settings, const RegionSettings& region, std::optional<SteadyDays> steady, TimeMs now,
               std::optional<int> wall_s)
    : now_ms(now), settings_(&settings), region_(&region), steady_(steady) {
  const cctz::time_zone::absolute_lookup local = region.zone.lookup(instant_of(now_ms));
  date_ = cctz::civil_day(local.cs);
  wall = wall_of(local);
  if (wall_s) {
    const auto [first, last] = instants_of(region.zone, cctz::civil_second(date_) + *wall_s);
    const Instant nearer = instant_of(now_ms) - first <= last - instant_of(now_ms) ? first : last;
    now_ms = nearer.time_since_epoch().count() * 1000;
    wall = {*wall_s, region.zone.lookup(nearer).is_dst};
  }

  frame_ms = steady ? steady->length_ms : region.frame_s * 1000;
  frames = static_cast<int>(std::max<TimeMs>(1, kTownDayMs / frame_ms));
  if (steady) {
    world_day = endless_day_ = floor_div(now_ms - steady->epoch_ms, frame_ms);
    world_s = static_cast<int>(floor_mod(now_ms - steady->epoch_ms, frame_ms) * kDayS / frame_ms);
    frame = static_cast<int>(floor_mod(world_day, frames));
    return;
  }
  frame = static_cast<int>(wall.seconds / region.frame_s);
  world_s = static_cast<int>(wall.seconds % region.frame_s) * frames;
  endless_day_ = (date_ - cctz::civil_day(1970, 1, 1)) * frames + frame;
  const bool restarts = region.clock == RegionSettings::Clock::kYearly;
  world_day = restarts ? std::int64_t{cctz::get_yearday(date_) - 1} * frames + frame : endless_day_;
}

Due Moment::due(std::int64_t at_s) const {
  if (steady_) return due_at(steady_->epoch_ms + world_day * frame_ms + ceil_div(at_s * frame_ms, kDayS));
  const std::int64_t wall_s = frame * region_->frame_s + ceil_div(at_s, frames);
  const auto [first, last] = instants_of(region_->zone, cctz::civil_second(date_) + wall_s);
  const Instant now = instant_of(now_ms);
  return {static_cast<int>(wall_s % kDayS), std::max<std::int64_t>(1, ((first > now ? first : last) - now).count())};
}

Due Moment::due_at(TimeMs time_ms) const {
  return {wall_of(region_->zone.lookup(instant_of(time_ms + 999))).seconds, ceil_div(time_ms - now_ms, 1000)};
}

WallTime Moment::london() const {
  return wall_of(settings_->london.lookup(instant_of(now_ms)));
}

TimeMs Moment::endless_ms(TimeMs day_ms) const {
  return endless_day_ * day_ms + ceil_div(world_s * day_ms, kDayS);
}

}  // namespace burgh::opensim
