#include <algorithm>

#include <fmt/core.h>

#include "authoring/town/keys.hpp"
#include "authoring/town/readers.hpp"
#include "runtime/pack/clock_records.hpp"

namespace burgh {
namespace {

constexpr auto kUsualWeekdays =
    keys::words("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday");
constexpr auto kUsualSeasons = keys::words("spring", "summer", "autumn", "winter");
constexpr std::uint32_t kUsualSeasonDays = 28;
constexpr std::int64_t kLongestSeasonDays = 10'000;
constexpr double kLargestFact = 1e15;

constexpr Window hours(int from, int to) {
  return {from * kTownHourMs, to * kTownHourMs};
}

void read_periods(Draft& draft, const yaml::Value& clock) {
  const yaml::Value own_night = clock["periods"]["night"];
  if (own_night && clock["night"]) own_night.key().error("conflicting-keys", "the night is already given by `night`");
  const Window night = (own_night ? own_night : clock["night"]).window().value_or(hours(21, 3));

  // Morning and evening meet the night, so that every hour has a name.
  Window morning = hours(6, 12);
  Window evening = hours(18, 21);
  if (night.to_ms < morning.to_ms) morning.from_ms = night.to_ms;
  if (night.from_ms > evening.from_ms || night.from_ms < morning.from_ms) evening.to_ms = night.from_ms;
  std::vector<std::pair<std::string, Window>> periods{
      {"morning", morning}, {"afternoon", hours(12, 18)}, {"evening", evening}, {"night", night}};

  for (const yaml::Value& period : clock["periods"].members()) {
    const std::optional<std::string> id = period.key().id();
    if (!period) period.expected("hours such as 21:00-03:00");
    const Window window = period.window().value_or(Window{});
    if (!id) continue;
    const auto usual = std::ranges::find(periods, *id, [](const auto& each) { return each.first; });
    (usual != periods.end() ? *usual : periods.emplace_back()) = {*id, window};
  }
  for (const auto& [id, window] : periods)
    draft.builder.name(draft.builder.add(Period{draft.builder.text(id), window}), id);
}

void read_weekdays(Draft& draft, const yaml::Value& weekdays) {
  std::vector<std::string> ids;
  for (const yaml::Value& item : weekdays.items()) {
    if (const auto id = draft.weekdays.declare(item)) ids.push_back(*id);
  }
  if (weekdays && (!weekdays.is_list() || weekdays.items().empty() || ids.size() > kMostWeekdays)) {
    weekdays.expected(fmt::format("a list of 1 to {} names", kMostWeekdays));
    ids.resize(std::min<std::size_t>(ids.size(), kMostWeekdays));
    draft.weekdays.forgive();
  }
  if (!weekdays) {
    ids.assign(kUsualWeekdays.begin(), kUsualWeekdays.end());
    for (const std::string& id : ids) draft.weekdays.declare(id, {});
  }
  for (const std::string& id : ids)
    draft.weekdays.define(id, draft.builder.add(Weekday{draft.builder.text(id)}), draft.builder);
}

void read_seasons(Draft& draft, const yaml::Value& seasons, IdTable& ids) {
  const auto add = [&](const std::string& id, std::int64_t days) {
    ids.define(id, draft.builder.add(Season{draft.builder.text(id), static_cast<std::uint32_t>(days)}), draft.builder);
  };
  if (!seasons) {
    for (const std::string_view id : kUsualSeasons) {
      ids.declare(std::string(id), {});
      add(std::string(id), kUsualSeasonDays);
    }
    return;
  }
  const std::vector<yaml::Value> items = seasons.is_map() ? seasons.members() : seasons.items();
  if (seasons.is_scalar() || items.empty()) seasons.expected("a list of names, or a map of names to their days");
  for (const yaml::Value& item : items) {
    const std::optional<std::int64_t> days = seasons.is_map() ? item.integer(1, kLongestSeasonDays) : std::nullopt;
    if (const auto id = ids.declare(seasons.is_map() ? item.key() : item)) add(*id, days.value_or(kUsualSeasonDays));
  }
}

void read_festival(Draft& draft, const yaml::Value& value, const IdTable& season_ids) {
  const std::optional<std::string> id = value.key().id();
  if (!value) value.expected("a map such as {season: autumn, day: 14}");
  Festival festival;
  if (value.expect_map(keys::kFestival)) {
    const Ref<Season> season = season_ids.find<Season>(value["season"]);
    std::uint32_t year_days = 0;
    for (std::uint32_t index = 0; const Season& each : draft.builder.all<Season>()) {
      if (index++ == season.index()) festival.first_day = year_days;
      year_days += each.days;
    }
    festival.first_day +=
        value.required("day").integer(1, season ? draft.builder[season].days : year_days).value_or(1) - 1;
    festival.days = value["days"].integer(1, year_days).value_or(1);
  }
  if (!id) return;
  festival.id = draft.builder.text(*id);
  draft.builder.name(draft.builder.add(festival), *id);
}

double read_start(const yaml::Value& value) {
  if (value.is_boolean()) return value.boolean().value_or(false) ? 1 : 0;
  if (value.is_number()) return value.number(-kLargestFact, kLargestFact).value_or(0);
  value.expected("a number, true or false");
  return 0;
}

}  // namespace

void read_clock(Draft& draft, const yaml::Value& clock) {
  clock.expect_map(keys::kClock);
  ClockSettings settings;
  settings.day_length_ms =
      clock["day_length_s"].seconds(kShortestDayMs / 1000.0, kLongestDayMs / 1000.0).value_or(settings.day_length_ms);
  settings.epoch_ms = clock["epoch_ms"].integer(-kTimeLimitMs, kTimeLimitMs).value_or(0);
  settings.day_starts_ms = clock["day_starts"].time_of_day().value_or(0) % kTownDayMs;
  draft.builder.add(settings);
  read_periods(draft, clock);
}

void read_calendar(Draft& draft, const yaml::Value& calendar) {
  calendar.expect_map(keys::kCalendar);
  read_weekdays(draft, calendar["weekdays"]);
  IdTable seasons("season", draft.diagnostics);
  read_seasons(draft, calendar["seasons"], seasons);
  for (const yaml::Value& festival : calendar["festivals"].members()) read_festival(draft, festival, seasons);
}

void read_facts(Draft& draft, const yaml::Value& facts) {
  IdTable ids("fact", draft.diagnostics);
  std::vector<std::pair<std::optional<std::string>, yaml::Value>> declared;
  for (const yaml::Value& fact : facts.members()) {
    std::optional<std::string> id = fact.key().id();
    if (id && ids.contains(*id)) continue;
    if (id) ids.declare(*id, fact.key().where());
    declared.emplace_back(std::move(id), fact);
  }
  for (const auto& [id, fact] : declared) {
    if (fact.is_map()) fact.expect_map(keys::kFact);
    const double start = fact.is_map() && !fact["start"] ? 0 : read_start(fact.is_map() ? fact["start"] : fact);
    if (!id) continue;
    ids.define(*id, draft.builder.add(Fact{draft.builder.text(*id), start}), draft.builder, fact["was"]);
    draft.sources.facts.push_back(fact.key().where());
  }
}

}  // namespace burgh
