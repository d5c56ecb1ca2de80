#include "authoring/town/schedule_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/time_text.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/movement_reader.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/street_reader.hpp"
#include "runtime/pack/clock_records.hpp"

namespace burgh {
namespace {

bool keeps_still(std::string_view doing) {
  return doing == "sleep" || doing == "sit" || doing == "eat";
}

class ScheduleReader {
 public:
  ScheduleReader(Draft& draft, const Habits& habits)
      : draft_(draft), habits_(habits), day_starts_ms_(draft.builder.all<ClockSettings>().front().day_starts_ms) {}

  std::vector<WrittenSchedule> read(const yaml::Value& character) {
    const yaml::Value plain = character.either("schedule", "cycle");
    std::vector<WrittenSchedule> schedules;
    if (plain && character.either(plain.label(), "schedules")) {
      const bool is_wrapper = plain["cycle"].written() || plain["entries"].written();
      if (is_wrapper) plain.expect_map(keys::kSchedule);
      schedules.push_back({{},
                           is_wrapper                 ? read_days(plain)
                           : plain.label() == "cycle" ? read_cycle(plain)
                                                      : read_one_day(plain)});
    } else {
      read_gated(character["schedules"], schedules);
    }
    if (schedules.empty() || !schedules.back().when.empty()) schedules.emplace_back();
    for (WrittenSchedule& schedule : schedules) {
      if (schedule.days.empty()) schedule.days.emplace_back();
      if (std::ranges::all_of(schedule.days, [](const WrittenDay& day) { return day.entries.empty(); }))
        schedule.days.front().entries.push_back(unwritten(habits_.place, habits_.doing, habits_.where));
    }
    return schedules;
  }

 private:
  void read_gated(const yaml::Value& list, std::vector<WrittenSchedule>& schedules) {
    for (const yaml::Value& item : list.items()) {
      const FaultWatch misspelt(draft_.diagnostics);
      if (!item.expect_map(keys::kGatedSchedule)) continue;
      if (!misspelt.tripped() && !item["entries"].written() && !item["cycle"].written())
        item.error("missing-key", "each of `schedules` needs `entries` or `cycle`");
      if (item["if"].written() && !item["if"]) item["if"].expected("a gate");
      const Gate when = draft_.gate(item["if"]);
      const bool lost_gate = misspelt.tripped() && when.empty();
      WrittenSchedule schedule{when, read_days(item)};
      if (!schedules.empty() && schedules.back().when.empty()) {
        item.error("unused-schedule",
                   "this is never kept, because the schedule before it has no `if`; put that one last");
      } else if (!lost_gate) {
        schedules.push_back(std::move(schedule));
      }
    }
  }

  std::vector<WrittenDay> read_days(const yaml::Value& value) {
    const yaml::Value days = value.either("entries", "cycle");
    return days.label() == "cycle" ? read_cycle(days) : read_one_day(days);
  }

  std::vector<WrittenDay> read_one_day(const yaml::Value& entries) {
    std::vector<WrittenDay> days{{{}, read_entries(entries)}};
    check_turn(days[0], days[0]);
    return days;
  }

  std::vector<WrittenDay> read_cycle(const yaml::Value& cycle) {
    if (cycle && !cycle.is_list()) {
      cycle.expected("a list of days");
      return {};
    }
    std::vector<WrittenDay> days;
    for (const yaml::Value& day : cycle.items()) days.push_back(read_day(day));
    for (std::size_t i = 0; i < days.size(); ++i) check_turn(days[i], days[(i + 1) % days.size()]);
    return days;
  }

  WrittenDay read_day(const yaml::Value& value) {
    WrittenDay day;
    // A tool that rewrites YAML turns a bare `off` into `false`.
    bool is_off = value.keyword() == "off" || value.keyword() == "false";
    if (value.is_list()) {
      day.entries = read_entries(value);
    } else if (value["at"].written() || value["leave"].written()) {
      value.error("bad-value", "this is an entry, but `cycle` takes days, each of them a list of entries");
    } else if (value.is_map() && value.expect_map(keys::kDay)) {
      is_off = value["off"].boolean().value_or(false);
      day = {{.outfit = draft_.text(value["outfit"]), .profile = draft_.text(value["profile"])},
             read_entries(value["entries"])};
      day.day.quarrels = read_quarrels(draft_, value["neg"]);
    } else if (!is_off) {
      value.expected("days, each a list of entries, a map or the word `off`");
    }
    if (is_off) day.day.flags |= Day::kOff;
    if (is_off && day.entries.empty()) day.entries.push_back(unwritten(habits_.home, "", value.where()));
    return day;
  }

  std::vector<WrittenEntry> read_entries(const yaml::Value& list) {
    std::vector<WrittenEntry> written;
    for (const yaml::Value& value : list.items()) {
      if (std::optional<WrittenEntry> entry = read_entry(value)) written.push_back(std::move(*entry));
    }
    std::ranges::stable_sort(written, {}, [](const WrittenEntry& each) { return each.entry.time_ms; });
    std::vector<WrittenEntry> kept;
    for (WrittenEntry& next : written) {
      bool clashes = false;
      for (auto it = kept.rbegin(); it != kept.rend() && it->entry.time_ms == next.entry.time_ms && !clashes; ++it) {
        clashes = (weekdays_of(it->entry) & weekdays_of(next.entry)) != 0;
        if (clashes) report_clash(next, *it);
      }
      if (!clashes) kept.push_back(std::move(next));
    }
    return kept;
  }

  /// One day's 24:00 is the next day's 00:00.
  void check_turn(WrittenDay& day, const WrittenDay& next_day) {
    const std::size_t week = std::max<std::size_t>(draft_.builder.all<Weekday>().size(), 1);
    std::erase_if(day.entries, [&, next_entries = next_day.entries](const WrittenEntry& last) {
      if (last.entry.time_ms != kTownDayMs) return false;
      const std::uint64_t days = weekdays_of(last.entry);
      const auto first = std::ranges::find_if(next_entries, [&](const WrittenEntry& each) {
        return each.entry.time_ms == 0 && ((days << 1U | days >> (week - 1)) & weekdays_of(each.entry)) != 0;
      });
      const bool clashes = first != next_entries.end() && !first->is_implied;
      if (clashes) report_clash(last, *first);
      return clashes;
    });
  }

  std::uint64_t weekdays_of(const Entry& entry) {
    return entry.weekdays != 0 ? entry.weekdays : (std::uint64_t{1} << draft_.builder.all<Weekday>().size()) - 1;
  }

  void report_clash(const WrittenEntry& entry, const WrittenEntry& other) {
    draft_.diagnostics.error(
        "same-time", entry.where,
        fmt::format("the entry on line {} is also at {}; change one, or limit each with `days`", other.where.line,
                    format_time_of_day((other.entry.time_ms + day_starts_ms_) % kTownDayMs)));
  }

  /// The entry of someone who stays about one place from the day's start.
  WrittenEntry unwritten(Ref<Place> place, const std::string& doing, const Location& where) {
    WrittenEntry written{{.place = place, .movement = habits_.movement}, where, where, true};
    if (habits_.movement) written.movement_where = habits_.movement_source.where();
    set_doing(written.entry, doing);
    set_yaw(written.entry, std::nullopt);
    return written;
  }

  void set_doing(Entry& entry, const std::string& doing) {
    entry.doing = draft_.builder.text(doing);
    if (doing == "work") entry.flags |= Entry::kWork;
  }

  void set_yaw(Entry& entry, std::optional<float> yaw) const {
    if (!yaw && entry.place == habits_.place) yaw = habits_.yaw;
    entry.yaw = yaw.value_or(0);
    if (yaw) entry.flags |= Entry::kFaces;
  }

  std::optional<TownMs> read_time(const yaml::Value& value) const {
    const std::optional<TownMs> time_ms = value.time_of_day();
    if (!time_ms || day_starts_ms_ == 0) return time_ms;
    return static_cast<TownMs>(floor_mod(*time_ms - day_starts_ms_, kTownDayMs));
  }

  /// A weekday may be written in any case, and cut to three letters or more while only one starts that way.
  Ref<Weekday> find_weekday(const yaml::Value& value) const {
    const std::string word = yaml::composed(value.keyword());
    if (word.empty() || draft_.weekdays.contains(value.text().value_or("")))
      return draft_.weekdays.find<Weekday>(value);
    std::vector<std::string> matches = draft_.weekdays.ids();
    std::erase_if(matches, [&](const std::string& id) {
      return word.size() < 3 ? yaml::lower_ascii(id) != word : !yaml::lower_ascii(id).starts_with(word);
    });
    return matches.size() == 1 ? draft_.weekdays.at<Weekday>(matches.front()) : draft_.weekdays.find<Weekday>(value);
  }

  /// None when it is at fault.
  std::optional<std::uint32_t> read_weekdays(const yaml::Value& value) {
    const std::vector<yaml::Value> items = value.items();
    bool sound = !value || !items.empty();
    if (!sound) value.expected("one weekday or more");
    std::uint32_t bits = 0;
    for (const yaml::Value& item : items) {
      const Ref<Weekday> weekday = find_weekday(item);
      if (weekday) bits |= 1U << weekday.index();
      sound = sound && weekday;
    }
    return sound ? std::optional(bits) : std::nullopt;
  }

  Ref<Place> read_place(const yaml::Value& value, bool goes_home) {
    if (!value) return goes_home ? habits_.home : habits_.place;
    if (value.is_scalar() && value.text() == "home" && !draft_.places.contains("home")) return habits_.home;
    return read_place_or_point(draft_, value);
  }

  void read_own_movement(const yaml::Value& value, WrittenEntry& written) {
    Entry& entry = written.entry;
    entry.movement = read_movement(draft_, value, habits_.speed_m_s);
    written.movement_where = value.where();
    if (entry.movement && habits_.keeps_shop && (entry.flags & Entry::kWork) != 0) {
      value.key().error("shop-moves", "someone with a `shop:` tag stands still at work, so that players can find her");
      entry.movement = {};
    }
  }

  std::optional<WrittenEntry> read_entry(const yaml::Value& value) {
    const FaultWatch misspelt(draft_.diagnostics);
    if (!value.expect_map(keys::kEntry)) return std::nullopt;
    // The unknown key may be her place, her days or her time, so the entry proves nothing about the others.
    const bool sound = !misspelt.tripped();
    const yaml::Value time = value.either("at", "leave");
    if (!time && sound) value.error("missing-key", "an entry needs `at` or `leave`");
    const std::optional<TownMs> time_ms = read_time(time);
    const std::optional<std::uint32_t> weekdays = read_weekdays(value.either("days", "weekdays"));
    const bool away = !value["present"].boolean().value_or(true);
    if (away && habits_.is_essential)
      value["present"].error("essential-away", "an essential character is always there; take out this or `essential`");

    WrittenEntry written{{time_ms.value_or(0), 0, weekdays.value_or(0)}, value.where(), value.where()};
    Entry& entry = written.entry;
    if (time.label() == "leave") entry.flags |= Entry::kLeaves;
    if (away && !habits_.is_essential) entry.flags |= Entry::kAway;
    std::string doing = read_doing(value["do"]);
    entry.place = read_place(value["place"], away || doing == "sleep");
    if (!value["do"].written() && !away && entry.place == habits_.place) doing = habits_.doing;
    set_doing(entry, doing);
    set_yaw(entry, read_facing(draft_, value["facing"], entry.place));
    entry.outfit = draft_.text(value["outfit"]);
    entry.profile = draft_.text(value["profile"]);
    if (value["movement"]) {
      read_own_movement(value["movement"], written);
    } else if (habits_.movement && !away && !keeps_still(doing)) {
      entry.movement = habits_.movement;
      written.movement_where = habits_.movement_source.where();
    }
    return sound && time_ms && weekdays && entry.place ? std::optional(std::move(written)) : std::nullopt;
  }

  Draft& draft_;
  const Habits& habits_;
  TownMs day_starts_ms_;
};

yaml::Value first_place_in(const yaml::Value& value, int depth) {
  if (value["place"]) return value["place"];
  std::vector<yaml::Value> parts{value["entries"], value["cycle"]};
  if (value.is_list()) parts = value.items();
  for (const yaml::Value& part : parts) {
    if (const yaml::Value place = part && depth > 0 ? first_place_in(part, depth - 1) : yaml::Value()) return place;
  }
  return {};
}

}  // namespace

std::string read_doing(const yaml::Value& value) {
  const std::string word = value.keyword();
  return word == "work" || keeps_still(word) ? word : value.text().value_or("");
}

std::vector<WrittenSchedule> read_schedules(Draft& draft, const yaml::Value& character, const Habits& habits) {
  return ScheduleReader(draft, habits).read(character);
}

yaml::Value first_scheduled_place(const yaml::Value& character) {
  // From `schedules` down to an entry: an item, its cycle, a day, its entries, the entry.
  constexpr int kDeepest = 5;
  for (const std::string_view key : {"schedule", "cycle", "schedules"}) {
    if (const yaml::Value place = first_place_in(character[key], kDeepest)) return place;
  }
  return {};
}

Range<Schedule> add_schedules(Draft& draft, const std::vector<WrittenSchedule>& schedules) {
  std::vector<Schedule> records;
  for (const WrittenSchedule& schedule : schedules) {
    std::vector<Day> days;
    for (const WrittenDay& day : schedule.days) {
      std::vector<Entry> entries;
      for (const WrittenEntry& written : day.entries) {
        entries.push_back(written.entry);
        draft.sources.entries.push_back(written.where);
        draft.sources.entry_movements.push_back(written.movement_where);
      }
      days.emplace_back(day.day).entries = draft.builder.add_all(entries);
    }
    records.push_back({schedule.when, draft.builder.add_all(days)});
  }
  return draft.builder.add_all(records);
}

}  // namespace burgh
