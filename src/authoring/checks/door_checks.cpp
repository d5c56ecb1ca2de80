#include "authoring/checks/door_checks.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "authoring/checks/itinerary.hpp"
#include "authoring/checks/place_label.hpp"
#include "authoring/source/time_text.hpp"
#include "runtime/pack/residents_of.hpp"
#include "runtime/plan/approach.hpp"
#include "runtime/plan/conditions.hpp"

namespace burgh {
namespace {

/// Someone who is due behind the counter as the door opens is a little late every day, and nobody minds.
constexpr TimeMs kQuietDelayMinutes = 15;
constexpr TimeMs kDayMinutes = TimeMs{24} * 60;
constexpr int kMostWaits = 16;

struct Refusal {
  Ref<Link> link;
  bool back = false;
  TimeMs time_ms = 0;
};

/// A walk on which a door was shut.
struct Setback {
  Refusal door;
  TimeMs delay_ms = kNever;  ///< `kNever` if she does not get there.
  Ref<Place> from;
  Ref<Place> to;
  std::string when;  ///< The facts, unless they are the starting ones.
};

/// How her walks to one entry went.
struct Tally {
  std::optional<Setback> worst;
  bool always_fails = false;  ///< On the starting facts.
  bool tried = false;
};

std::string moment_text(const PlanTools& tools, TimeMs time_ms) {
  const TownTime time = tools.clock.at(time_ms);
  const Weekday& weekday = tools.pack[tools.clock.weekday(tools.clock.date(time_ms))];
  return fmt::format("at {} on day {} ({})", format_time_of_day(time.time_ms).substr(0, 5), time.day,
                     tools.pack[weekday.id]);
}

class Walks {
 public:
  Walks(PlanTools& tools, const Subject& her)
      : tools_(tools), pack_(tools.pack), her_(her), speed_m_s_(pack_[her.persona].speed_m_s) {}

  /// Tries each walk of an itinerary.
  void follow(const std::vector<Outing>& outings, const Supposition& town) {
    const std::string facts = town.text();
    bool set_off = true;
    for (std::size_t i = 1; i < outings.size(); ++i) {
      const Outing& outing = outings[i];
      // She cannot leave a place that she never got into.
      if (!std::exchange(set_off, true) || !outing.exists) continue;
      std::optional<Setback> setback = walk(outings[i - 1].place, outing, town);
      set_off = !setback || setback->delay_ms != kNever;
      Tally& tally = tallies_[outing.entry];
      if (facts.empty()) tally.always_fails = !set_off && (tally.always_fails || !tally.tried);
      tally.tried = tally.tried || facts.empty();
      if (setback && (outing.is_due || !set_off))
        note(tally, std::move(*setback), facts.empty() ? "" : " with " + facts);
    }
  }

  /// Tries the walk to each outing from where she would have been, had the facts not just changed.
  void switch_over(const std::vector<Outing>& before, const std::vector<Outing>& after, const Supposition& town,
                   const std::string& when) {
    auto was = before.begin();
    for (const Outing& outing : std::span(after).subspan(after.size() > 1 ? 1 : 0)) {
      while (was + 1 != before.end() && was->end_ms <= outing.leave_ms) ++was;
      if (!outing.exists || !was->exists || was->place == outing.place) continue;
      std::optional<Setback> setback = walk(was->place, outing, town);
      if (setback && setback->delay_ms == kNever) note(tallies_[outing.entry], std::move(*setback), when);
    }
  }

  void report(const TownSources& sources, Diagnostics& diagnostics, std::string_view who) const {
    for (const auto& [entry, tally] : tallies_) {
      if (tally.worst) report(*tally.worst, tally.always_fails, sources.entries[entry.index()], diagnostics, who);
    }
  }

 private:
  void note(Tally& tally, Setback setback, std::string when) const {
    if (setback.delay_ms <= tools_.clock.day_length_ms() * kQuietDelayMinutes / kDayMinutes) return;
    if (tally.worst && (tally.worst->delay_ms == kNever || setback.delay_ms != kNever)) return;
    setback.when = std::move(when);
    tally.worst = std::move(setback);
  }

  [[nodiscard]] bool is_shut(const Refusal& door, const Supposition& town) const {
    const Link& link = pack_[door.link];
    return is_guarded(pack_, her_, link, door.back) && !town.holds(link.open, door.time_ms);
  }

  [[nodiscard]] std::optional<Refusal> first_shut(const Path& path, TimeMs now_ms, const Supposition& town) const {
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Refusal door{path[i].link, path[i].back, now_ms};
      if (door.link && is_shut(door, town)) return door;
      now_ms += step_ms(pack_, path[i - 1], path[i], speed_m_s_);
    }
    return std::nullopt;
  }

  [[nodiscard]] TimeMs opening_ms(Refusal door, TimeMs until_ms, const Supposition& town) const {
    while (door.time_ms < until_ms && is_shut(door, town))
      door.time_ms = town.next_change(pack_[door.link].open, door.time_ms);
    return door.time_ms;
  }

  /// As the plan will: she goes round if she can, and otherwise waits at the door until one opens.
  [[nodiscard]] std::optional<Setback> walk(Ref<Place> from, const Outing& outing, const Supposition& town) const {
    const std::shared_ptr<const Way> way = tools_.ways.between(from, outing.place, speed_m_s_);
    const std::optional<Refusal> shut = first_shut(way->path, outing.leave_ms, town);
    if (!shut) return std::nullopt;
    Setback setback{*shut, kNever, from, outing.place};
    Spot here = pack_[from].spot;
    TimeMs now_ms = outing.leave_ms;
    // A stop that she only passes by is not missed for a moment's wait.
    const TimeMs until_ms = std::max(
        outing.end_ms, now_ms + way->duration_ms + tools_.clock.day_length_ms() * kQuietDelayMinutes / kDayMinutes);
    for (int waits = 0; waits < kMostWaits && now_ms < until_ms; ++waits) {
      TimeMs retry_ms = kNever;
      const Traveller traveller{speed_m_s_, [&](Ref<Link> link, bool back, TimeMs after_ms) {
                                  const Refusal door{link, back, now_ms + after_ms};
                                  if (!is_shut(door, town)) return true;
                                  retry_ms = std::min(retry_ms, opening_ms(door, until_ms, town));
                                  return false;
                                }};
      const Approach got = approach(pack_, tools_.navigator, here, pack_[outing.place].spot, traveller);
      const TimeMs there_ms = now_ms + duration_ms(pack_, got.path, speed_m_s_);
      if (got.arrives) {
        setback.delay_ms = there_ms - outing.leave_ms - way->duration_ms;
        break;
      }
      here = got.path.back().spot;
      now_ms = std::max(there_ms, retry_ms);
    }
    return setback;
  }

  void report(const Setback& setback, bool is_certain, const Location& where, Diagnostics& diagnostics,
              std::string_view who) const {
    const Refusal& door = setback.door;
    const std::string cause = fmt::format("\"{}\" is shut when she reaches it {}{}", pack_[pack_[door.link].id],
                                          moment_text(tools_, door.time_ms), setback.when);
    const std::string to = place_label(pack_, setback.to);
    constexpr std::string_view kCure =
        "Move a time, add her to the door's `keys`, or give her another schedule for then";
    if (setback.delay_ms != kNever) {
      return diagnostics.warning(
          "late-at-door", where,
          fmt::format("{} gets to {} {} minutes late by the town's clock: {}, so she waits or goes round. {}", who, to,
                      setback.delay_ms * kDayMinutes / tools_.clock.day_length_ms(), cause, kCure));
    }
    const std::string from = place_label(pack_, setback.from);
    const std::string message = fmt::format(
        "{} is {}locked {}: {}, and there is no way round. {}", who, is_certain ? "always " : "",
        door.back ? fmt::format("in, on her way from {} to {}", from, to) : fmt::format("out of {}", to), cause, kCure);
    const std::string_view code = door.back ? "locked-in" : "locked-out";
    diagnostics.warning(code, where, message);
  }

  PlanTools& tools_;
  const Pack& pack_;
  Subject her_;
  float speed_m_s_;
  std::map<Ref<Entry>, Tally> tallies_;
};

/// Of those whom a `count` makes, each who has a key of her own, and one of the rest.
std::vector<Subject> subjects_of(const Pack& pack, const Persona& persona) {
  const Ref<Persona> ref = pack.ref(persona);
  const std::span<const Resident> residents = residents_of(pack, pack.ref(persona));
  if (residents.size() <= 1) return {{pack[residents.empty() ? persona.id : residents.front().id], {}, ref}};
  std::set<std::string_view> keys;
  for (const Link& link : pack.all<Link>()) {
    for (const Word& key : pack[link.keys]) keys.insert(pack[key.text]);
  }
  std::vector<Subject> subjects;
  bool has_keyless = false;
  for (const Resident& resident : residents) {
    if (keys.contains(pack[resident.id]) || !std::exchange(has_keyless, true))
      subjects.push_back({pack[resident.id], {}, ref});
  }
  return subjects;
}

}  // namespace

DoorCheck::DoorCheck(PlanTools& tools, const TownSources& sources, Diagnostics& diagnostics)
    : tools_(tools), sources_(sources), diagnostics_(diagnostics), supposer_(tools) {
  for (const Link& link : tools.pack.all<Link>()) {
    if (!link.open.empty()) door_gates_.push_back(link.open);
  }
}

void DoorCheck::run(const Persona& persona) {
  std::vector<Gate> gates = gates_of(tools_.pack, persona);
  const std::vector<Supposition> towns = supposer_.suppose(gates);
  gates.insert(gates.end(), door_gates_.begin(), door_gates_.end());
  const std::vector<Trial> trials = trials_for(tools_, persona, gates);
  const std::vector<Subject> subjects = subjects_of(tools_.pack, persona);
  for (const Subject& her : subjects) {
    Walks walks(tools_, her);
    for (const Trial trial : trials) {
      const std::vector<Outing> usual = itinerary(tools_, persona, towns.front(), trial);
      walks.follow(usual, towns.front());
      for (const Supposition& town : std::span(towns).subspan(1)) {
        const std::vector<Outing> changed = itinerary(tools_, persona, town, trial);
        walks.follow(changed, town);
        walks.switch_over(usual, changed, town, " with " + town.text());
        walks.switch_over(changed, usual, towns.front(), " after a time with " + town.text());
      }
    }
    Diagnostics hers;
    walks.report(sources_, hers, subjects.size() > 1 ? her.id : tools_.pack[persona.id]);
    for (const Diagnostic& each : hers.sorted()) {
      const auto [first, is_new] = found_.try_emplace(to_string({each.severity, each.code, each.where}), each, 0);
      if (!is_new) ++first->second.second;
    }
  }
}

void DoorCheck::report() {
  for (const auto& [kind, found] : found_) {
    const auto& [first, others] = found;
    const std::string message =
        others == 0 ? first.message : fmt::format("{}. So too for {} more", first.message, others);
    first.severity == Severity::kError ? diagnostics_.error(first.code, first.where, message)
                                       : diagnostics_.warning(first.code, first.where, message);
  }
}

void DoorCheck::check_home(const Persona& persona) {
  const Pack& pack = tools_.pack;
  const Gate stands = pack[persona.home].exists;
  if (stands.empty()) return;
  std::vector<Gate> gates = gates_of(pack, persona);
  gates.push_back(stands);
  for (const Supposition& town : supposer_.suppose(gates)) {
    for (const Trial trial : trials_for(tools_, persona, gates)) {
      for (const Outing& outing : itinerary(tools_, persona, town, trial)) {
        if (outing.place != persona.home || !outing.exists) continue;
        TimeMs time_ms = outing.leave_ms;
        while (time_ms < outing.end_ms && town.holds(stands, time_ms)) time_ms = town.next_change(stands, time_ms);
        if (time_ms >= outing.end_ms) continue;
        return diagnostics_.warning(
            "home-gone", sources_.personas[pack.ref(persona).index()],
            fmt::format("{} stays at her home, {}, though it does not exist {}{}{}; give her another `home`, or an "
                        "`exists` of her own",
                        pack[persona.id], place_label(pack, persona.home), moment_text(tools_, time_ms),
                        town.text().empty() ? "" : " with ", town.text()));
      }
    }
  }
}

}  // namespace burgh
