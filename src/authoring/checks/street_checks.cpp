#include "authoring/checks/street_checks.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/core.h>

#include "runtime/core/sort_unique.hpp"
#include "runtime/pack/residents_of.hpp"
#include "runtime/plan/exposure.hpp"
#include "runtime/plan/reach_index.hpp"
#include "runtime/plan/timetable.hpp"
#include "runtime/street/casting.hpp"

namespace burgh {
namespace {

/// A search for a meeting looks this often, for at least this long, and gives up in silence after this many look-ups.
constexpr TimeMs kMeetingLookMs = 5'000;
constexpr std::int64_t kLeastMeetingDays = 7;
constexpr std::int64_t kMostMeetingLookUps = 400'000;
constexpr std::int64_t kMostLooksADay = 1'440;

class PlayletChecker {
 public:
  PlayletChecker(const Pack& pack, Diagnostics& diagnostics)
      : pack_(pack), diagnostics_(diagnostics), atlas_(pack), plan_(pack, atlas_), index_(pack) {
    for (const Persona& persona : pack.all<Persona>()) {
      const Ref<Persona> ref = pack.ref(persona);
      for (const Word& tag : pack[persona.tags]) tagged_[pack[tag.text]].push_back(ref);
    }
  }

  /// Everyone who could play each role. Empty if one has nobody, or only those whom the game may add.
  std::vector<street::Cast> find_players(const Patter& playlet, const Location& where,
                                         std::span<const Location> roles) {
    std::vector<street::Cast> players;
    bool is_open = false;
    for (const Role& role : pack_[playlet.roles]) {
      street::Cast& cast = players.emplace_back();
      bool has_newcomers = false;
      const Ref<Resident> named = role.is_tag != 0 ? Ref<Resident>() : pack_.find<Resident>(pack_[role.who]);
      if (named) cast.push_back(named);
      for (const Ref<Persona> persona : named ? std::vector<Ref<Persona>>() : personas_for(role)) {
        has_newcomers = has_newcomers || (pack_[persona].flags & Persona::kArchetype) != 0;
        for (const Resident& her : residents_of(pack_, persona)) cast.push_back(pack_.ref(her));
      }
      if (cast.empty() && !has_newcomers) report_unplayable(role, roles[pack_.ref(role).index()]);
      is_open = is_open || cast.empty();
    }
    if (is_open || players.size() < 2) return {};
    // Nobody needs more choice than there are roles.
    street::Cast few;
    for (const street::Cast& cast : players) {
      few.insert(few.end(), cast.begin(), cast.begin() + std::min(std::ssize(cast), std::ssize(players)));
    }
    if (!street::fill_roles(plan_, pack_[playlet.roles], few).empty()) return players;
    diagnostics_.error("unplayable-role", where, "there are too few people to give each role a player of its own");
    return {};
  }

  void check_meeting(const Patter& playlet, const std::vector<street::Cast>& players, const Location& where) {
    street::Cast others;
    for (const street::Cast& cast : std::span(players).subspan(1))
      others.insert(others.end(), cast.begin(), cast.end());
    sort_unique(others);
    std::int64_t days = kLeastMeetingDays;
    for (const street::Cast& cast : players) {
      for (const Ref<Resident> her : cast) {
        // Facts can take her anywhere, so nothing is proved by the town as it starts.
        const Persona& persona = pack_[pack_[her].persona];
        if (Exposure(pack_, pack_[her].persona).changeable() || !persona.exists.empty()) return;
        const Timetable timetable(pack_, plan_.tools().clock, pack_[persona.schedules.ref(0)]);
        days = std::lcm(days, timetable.period_days());
        if (days > kMostMeetingLookUps) return;
      }
    }
    look_ups_ = 0;
    for (const Ref<Resident> lead : players.front()) {
      if (may_meet(playlet, lead, neighbours_of(lead, others, playlet.within_m), days)) return;
    }
    diagnostics_.warning(
        "cast-never-meets", where,
        fmt::format(
            "in {} days the plan never keeps this cast awake and within {} m of \"{}\" for as long as the scene "
            "takes{}; change a schedule, or raise \"within\"",
            days, playlet.within_m, pack_[pack_[playlet.roles.ref(0)].name],
            is_hourly(pack_[playlet.topic].when) ? ", while its gate holds" : ""));
  }

 private:
  std::vector<Ref<Persona>> personas_for(const Role& role) const {
    if (role.is_tag == 0) {
      const Ref<Persona> persona = pack_.find<Persona>(pack_[role.who]);
      return persona ? std::vector{persona} : std::vector<Ref<Persona>>();
    }
    const auto found = tagged_.find(pack_[role.who]);
    return found != tagged_.end() ? found->second : std::vector<Ref<Persona>>();
  }

  void report_unplayable(const Role& role, const Location& where) {
    std::vector<std::string> known;
    if (role.is_tag != 0) {
      for (const auto& tag : tagged_) known.emplace_back(tag.first);
    } else {
      for (const Persona& persona : pack_.all<Persona>()) known.emplace_back(pack_[persona.id]);
    }
    const std::string_view who = pack_[role.who];
    const std::string hint = role.is_tag == 0 && tagged_.contains(who) ? fmt::format("; did you mean \"tag {}\"?", who)
                                                                       : did_you_mean(who, known);
    diagnostics_.error("unplayable-role", where,
                       fmt::format("nobody can play \"{}\": no character has the {} \"{}\"{}", pack_[role.name],
                                   role.is_tag != 0 ? "tag" : "id", who, hint));
  }

  /// Those of `others` whose schedules ever come near hers.
  street::Cast neighbours_of(Ref<Resident> lead, const street::Cast& others, float within_m) {
    street::Cast found;
    for (const Reach& box : std::ranges::equal_range(pack_.all<Reach>(), pack_[lead].persona, {}, &Reach::persona)) {
      const Vec3 least{box.min.x, 0, box.min.z};
      const Vec3 most{box.max.x, 0, box.max.z};
      for (const auto persona : index_.near({box.map, lerp(least, most, 0.5F)}, distance(least, most) / 2 + within_m)) {
        const auto hers =
            std::ranges::equal_range(others, persona, {}, [&](Ref<Resident> her) { return pack_[her].persona; });
        found.insert(found.end(), hers.begin(), hers.end());
      }
    }
    sort_unique(found);
    std::erase(found, lead);
    return found;
  }

  /// Whether it reads the time of day or the weekday and nothing else, so that a week shows all that it can do.
  [[nodiscard]] bool is_hourly(Gate gate) const {
    const auto is_clock = [&](Ref<GateTerm> term) {
      const GateTerm::Kind kind = pack_[term].kind;
      return kind == GateTerm::Kind::kNumber || kind == GateTerm::Kind::kHours || kind == GateTerm::Kind::kWeekday;
    };
    return !gate.empty() && std::ranges::all_of(pack_[gate], [&](const GateStep& step) {
      return is_clock(step.left) && is_clock(step.right);
    });
  }

  /// It is also true once the search has run out of look-ups.
  bool may_meet(const Patter& playlet, Ref<Resident> lead, const street::Cast& near, std::int64_t days) {
    if (street::fill_roles(plan_, pack_[playlet.roles].subspan(1), near).empty()) return false;
    const Clock& clock = plan_.tools().clock;
    const Gate gate = is_hourly(pack_[playlet.topic].when) ? pack_[playlet.topic].when : Gate();
    const TimeMs step_ms = std::max(kMeetingLookMs, clock.day_length_ms() / kMostLooksADay);
    for (TimeMs now_ms = clock.into_date(0); now_ms < clock.into_date(days); now_ms += step_ms) {
      look_ups_ += std::ssize(near) + 1;
      if (look_ups_ > kMostMeetingLookUps) return true;
      if (plan_.holds(gate, now_ms) && !street::cast_playlet(plan_, playlet, lead, near, now_ms).empty()) return true;
    }
    return false;
  }

  const Pack& pack_;
  Diagnostics& diagnostics_;
  Atlas atlas_;
  Plan plan_;
  ReachIndex index_;
  std::map<std::string_view, std::vector<Ref<Persona>>> tagged_;
  std::int64_t look_ups_ = 0;
};

}  // namespace

void check_playlets(const Pack& pack, std::span<const Location> patters, std::span<const Location> roles, bool has_plan,
                    Diagnostics& diagnostics) {
  PlayletChecker checker(pack, diagnostics);
  for (const Patter& playlet : pack.all<Patter>()) {
    if (playlet.kind != Patter::Kind::kPlaylet) continue;
    const Location& where = patters[pack.ref(playlet).index()];
    const std::vector<street::Cast> players = checker.find_players(playlet, where, roles);
    if (has_plan && !players.empty()) checker.check_meeting(playlet, players, where);
  }
}

}  // namespace burgh
