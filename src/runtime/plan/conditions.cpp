#include "runtime/plan/conditions.hpp"

namespace burgh {
namespace {

/// People's gates may ask after each other in a ring. This far down, gates are taken not to matter.
constexpr int kDeepestPresence = 3;

bool is_ever_away(const Pack& pack, const Schedule& schedule) {
  return std::ranges::any_of(pack[schedule.days], [&](const Day& day) {
    return std::ranges::any_of(pack[day.entries], [](const Entry& entry) { return (entry.flags & Entry::kAway) != 0; });
  });
}

}  // namespace

bool is_guarded(const Pack& pack, const Subject& her, const Link& link, bool back) {
  if (!link.guards(back)) return false;
  const Persona& persona = pack[her.persona];
  return std::ranges::none_of(pack[link.keys], [&](const Word& word) {
    const std::string_view key = pack[word.text];
    return key == her.id || key == pack[persona.id] || pack.contains(persona.tags, key);
  });
}

double Conditions::fact(Ref<Fact> fact, TimeMs /*time_ms*/) const {
  if (reads_->facts.empty() || reads_->facts.back() != fact) reads_->facts.push_back(fact);
  const auto [value, changes_ms] = setting_.overlay.fact(fact, now_ms_);
  narrow(changes_ms);
  return value;
}

bool Conditions::present(Ref<Resident> resident, TimeMs /*time_ms*/) const {
  reads_->residents.push_back(resident);
  const Command command = setting_.overlay.command(resident, now_ms_);
  narrow(command.next_ms);
  if (command.order != nullptr && command.order->away) return false;
  if (depth_ >= kDeepestPresence) return true;

  const Subject her = setting_.roster[resident];
  Conditions hers(setting_, now_ms_, *reads_);
  hers.depth_ = depth_ + 1;
  const bool there =
      hers.holds(setting_.tools.pack[her.persona].exists) && (command.order != nullptr || hers.keeps_present(her));
  narrow(hers.until_ms_);
  return there;
}

bool Conditions::keeps_present(const Subject& her) {
  const Pack& pack = setting_.tools.pack;
  const Ref<Schedule> kept = schedule(pack[her.persona]);
  if (!is_ever_away(pack, pack[kept])) return true;
  const Phase phase = routine_of(setting_.tools, her, kept).phase_at(now_ms_);
  narrow(std::max(phase.end_ms, now_ms_ + 1));
  return phase.on_way || (pack[phase.entry].flags & Entry::kAway) == 0;
}

bool Conditions::holds(Gate gate) {
  if (gate.empty()) return true;
  narrow(gates_.next_clock_change(gate, now_ms_));
  return gates_.holds(gate, now_ms_, *this);
}

Ref<Schedule> Conditions::schedule(const Persona& persona) {
  const Pack& pack = setting_.tools.pack;
  for (const Schedule& schedule : pack[persona.schedules]) {
    if (holds(schedule.when)) return pack.ref(schedule);
  }
  return persona.schedules.ref(persona.schedules.count - 1);
}

Ref<Schedule> Conditions::lasting_schedule(const Persona& persona, TimeMs horizon_ms) {
  Conditions first(setting_, now_ms_, *reads_);
  const Ref<Schedule> kept = first.schedule(persona);
  TimeMs change_ms = first.until_ms_;
  while (change_ms < horizon_ms) {
    Conditions later(setting_, change_ms, *reads_);
    if (later.schedule(persona) != kept) break;
    change_ms = later.until_ms_;
  }
  narrow(change_ms);
  return kept;
}

bool Conditions::lets_through(const Subject& her, Ref<Link> link, bool back, TimeMs reached_ms) {
  const Link& door = setting_.tools.pack[link];
  if (!is_guarded(setting_.tools.pack, her, door, back) || gates_.holds(door.open, reached_ms, *this)) return true;
  retry_ms_ = std::min(retry_ms_, gates_.next_clock_change(door.open, reached_ms));
  return false;
}

}  // namespace burgh
