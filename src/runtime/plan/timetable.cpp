#include "runtime/plan/timetable.hpp"

#include <algorithm>
#include <numeric>

namespace burgh {

Timetable::Timetable(const Pack& pack, const Clock& clock, const Schedule& schedule)
    : pack_(&pack),
      clock_(&clock),
      days_(pack[schedule.days].empty() ? std::span(&pack[Ref<Day>{}], 1) : pack[schedule.days]),
      period_days_(std::lcm(std::ssize(days_), clock.week_days())) {}

const Day& Timetable::day(std::int64_t date) const {
  return days_[floor_mod(date, std::ssize(days_))];
}

bool Timetable::falls_on(const Entry& entry, std::int64_t date) const {
  return entry.weekdays == 0 || (entry.weekdays >> clock_->weekday(date).index() & 1U) != 0;
}

std::int64_t Timetable::position(const Stop& stop) const {
  return std::int64_t{stop.entry.index()} - day(stop.date).entries.first;
}

Stop Timetable::search(std::int64_t date, std::int64_t position, int step) const {
  // One entry that comes round every day is no stop: it simply holds.
  const bool lone = days_.size() == 1 && days_[0].entries.count == 1;
  for (std::int64_t passed = 0; !lone && passed <= period_days_; ++passed) {
    const std::int64_t today = date + passed * step;
    const std::span<const Entry> entries = (*pack_)[day(today).entries];
    if (passed > 0) position = step > 0 ? 0 : std::ssize(entries) - 1;
    for (; position >= 0 && position < std::ssize(entries); position += step) {
      const Entry& entry = entries[position];
      if (falls_on(entry, today)) return {today, pack_->ref(entry), clock_->into_date(today, entry.time_ms)};
    }
  }
  const auto written = std::ranges::find_if(days_, [](const Day& day) { return !day.entries.empty(); });
  return {date, written == days_.end() ? Ref<Entry>{} : written->entries.ref(0), step * kNever};
}

Stop Timetable::at(TimeMs time_ms) const {
  const std::int64_t date = clock_->date(time_ms);
  const std::span<const Entry> entries = (*pack_)[day(date).entries];
  const auto later = std::ranges::partition_point(
      entries, [&](const Entry& entry) { return clock_->into_date(date, entry.time_ms) <= time_ms; });
  return search(date, later - entries.begin() - 1, -1);
}

Stop Timetable::next(const Stop& stop) const {
  return search(stop.date, position(stop) + 1, 1);
}

Stop Timetable::previous(const Stop& stop) const {
  return search(stop.date, position(stop) - 1, -1);
}

Str Timetable::look_back(Str Entry::*of_entry, Str Day::*of_day, Str own, TimeMs time_ms) const {
  const std::int64_t date = clock_->date(time_ms);
  Str found = own;
  for (const Day& earlier : days_.first(floor_mod(date, std::ssize(days_)) + 1)) {
    if (!(earlier.*of_day).empty()) found = earlier.*of_day;
  }
  for (const Entry& entry : (*pack_)[day(date).entries]) {
    if (!(entry.*of_entry).empty() && falls_on(entry, date) && clock_->into_date(date, entry.time_ms) <= time_ms) {
      found = entry.*of_entry;
    }
  }
  return found;
}

std::string_view Timetable::outfit(const Persona& persona, TimeMs time_ms) const {
  return (*pack_)[look_back(&Entry::outfit, &Day::outfit, persona.outfit, time_ms)];
}

std::string_view Timetable::profile(const Persona& persona, TimeMs time_ms) const {
  return (*pack_)[look_back(&Entry::profile, &Day::profile, persona.profile, time_ms)];
}

}  // namespace burgh
