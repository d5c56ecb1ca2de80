#include "runtime/rules/clock.hpp"

#include <algorithm>

namespace burgh {

Clock::Clock(const Pack& pack)
    : pack_(&pack),
      settings_(pack.only<ClockSettings>()),
      week_days_(pack.all<Weekday>().empty() ? 7
                                             : std::min<std::int64_t>(std::ssize(pack.all<Weekday>()), kMostWeekdays)) {
  for (const Season& season : pack.all<Season>()) year_days_ += season.days;
  year_days_ = std::max<std::int64_t>(year_days_, 1);
}

TownTime Clock::at(TimeMs time_ms) const {
  const TimeMs since_epoch = time_ms - settings_.epoch_ms;
  const std::int64_t day = floor_div(since_epoch, settings_.day_length_ms);
  const TimeMs into_day = since_epoch - day * settings_.day_length_ms;
  return {day, static_cast<TownMs>(into_day * kTownDayMs / settings_.day_length_ms)};
}

TimeMs Clock::moment(std::int64_t day, std::int64_t town_ms) const {
  return settings_.epoch_ms + (day + floor_div(town_ms, kTownDayMs)) * settings_.day_length_ms +
         ceil_div(floor_mod(town_ms, kTownDayMs) * settings_.day_length_ms, kTownDayMs);
}

std::int64_t Clock::date(TimeMs time_ms) const {
  const TownTime now = at(time_ms);
  return now.day - (now.time_ms < settings_.day_starts_ms ? 1 : 0);
}

TimeMs Clock::into_date(std::int64_t date, std::int64_t town_ms) const {
  return moment(date, settings_.day_starts_ms + town_ms);
}

TimeMs Clock::next(TimeMs time_ms, TownMs time_of_day_ms) const {
  const TownTime now = at(time_ms);
  return moment(now.day + (time_of_day_ms > now.time_ms ? 0 : 1), time_of_day_ms);
}

TimeMs Clock::next_hour(TimeMs time_ms) const {
  const TownTime now = at(time_ms);
  return moment(now.day, std::int64_t{now.time_ms / kTownHourMs + 1} * kTownHourMs);
}

Ref<Season> Clock::season(std::int64_t date) const {
  std::int64_t day = floor_mod(date, year_days_);
  for (const Season& season : pack_->all<Season>()) {
    if (day < season.days) return pack_->ref(season);
    day -= season.days;
  }
  return {};
}

std::int64_t Clock::day_of_season(std::int64_t date) const {
  std::int64_t day = floor_mod(date, year_days_);
  for (const Season& season : pack_->all<Season>()) {
    if (day < season.days) break;
    day -= season.days;
  }
  return day + 1;
}

bool Clock::during(const Festival& festival, std::int64_t date) const {
  return floor_mod(date - festival.first_day, year_days_) < festival.days;
}

Ref<Festival> Clock::festival(std::int64_t date) const {
  for (const Festival& festival : pack_->all<Festival>()) {
    if (during(festival, date)) return pack_->ref(festival);
  }
  return {};
}

Ref<Period> Clock::period(TimeMs time_ms) const {
  const TownMs now = at(time_ms).time_ms;
  Ref<Period> shortest;
  std::int64_t shortest_ms = kNever;
  for (const Period& period : pack_->all<Period>()) {
    const std::int64_t length_ms = floor_mod(period.hours.to_ms - period.hours.from_ms - 1, kTownDayMs);
    if (period.hours.contains(now) && length_ms < shortest_ms) {
      shortest = pack_->ref(period);
      shortest_ms = length_ms;
    }
  }
  return shortest;
}

}  // namespace burgh
