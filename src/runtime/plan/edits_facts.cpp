// Edits to the town's facts.

#include <algorithm>

#include "runtime/pack/residents_of.hpp"
#include "runtime/plan/edits.hpp"

namespace burgh {

void Edits::set_fact(Ref<Fact> fact, double value, TimeMs from_ms, TimeMs now_ms) {
  // A game may well say each frame what the weather is.
  if (from_ms <= now_ms && from_ms != -kNever && plan_->fact(fact, from_ms) == value) return;

  const std::string id(plan_->tools().pack[plan_->tools().pack[fact].id]);
  FactHistory& history = deviations().facts[id];
  std::vector<FactChange>& changes = history.changes;
  auto place = std::ranges::lower_bound(changes, from_ms, {}, &FactChange::from_ms);
  if (place == changes.end() || place->from_ms != from_ms) place = changes.insert(place, {from_ms});
  place->value = value;
  const auto first_moved = static_cast<std::size_t>(place - changes.begin());
  deviations().touched.facts.insert(id);
  plan_->overlay_.link(fact);
  plan_->forget(fact);

  refresh_all_after(from_ms);
  for (std::size_t position = first_moved; position < changes.size(); ++position) {
    const bool still_replayed = changes[position].from_ms > now_ms - 2 * plan_->settle_ms();
    if (still_replayed && is_checkpoint(history, position, plan_->settle_ms())) {
      anchor_readers(fact, changes[position].from_ms, now_ms);
    }
  }
  fold(fact, history, now_ms);
  plan_->forget(fact);
  reconsider(fact, from_ms == -kNever ? now_ms : from_ms, now_ms);
  sweep(now_ms);
}

void Edits::anchor_readers(Ref<Fact> fact, TimeMs time_ms, TimeMs now_ms) {
  const Pack& pack = plan_->tools().pack;
  const Viewing viewing(*plan_, {});
  const auto anchor_if_astray = [&](Ref<Resident> resident) {
    // A seek to this very moment already starts at the checkpoint, so it is the moment before that tells.
    const Leg leg = plan_->leg(resident, time_ms - 1);
    GateReads reads;
    Stride stride(plan_->setting(), resident, reads);
    const Footing bare = stride.on_plan(time_ms);
    const bool on_plan = stride.exposure().doors.empty() && !leg.link && !leg.ordered &&
                         bare.spot == leg.spot(time_ms) && stride.on_plan(time_ms - 1).spot == leg.spot(time_ms - 1);
    if (on_plan || plan_->overlay().command(resident, time_ms).since_ms == time_ms) return;
    insert(resident, {}, anchor_on_arrival(resident, {}, time_ms));
    fold(key(resident, {}), now_ms);
  };
  for (const Ref<Persona> persona : heeding(fact)) {
    for (const Resident& resident : residents_of(pack, persona)) anchor_if_astray(pack.ref(resident));
  }
  for (std::uint32_t index = plan_->roster().natives(); index < plan_->roster().size(); ++index) {
    const auto newcomer = Ref<Resident>::at(index);
    if (std::ranges::binary_search(heeding(fact), plan_->subject(newcomer).persona)) anchor_if_astray(newcomer);
  }
}

const std::vector<Ref<Persona>>& Edits::heeding(Ref<Fact> fact) {
  const Pack& pack = plan_->tools().pack;
  if (heeding_.empty()) {
    heeding_.resize(pack.all<Fact>().size() + 1);
    for (const Persona& persona : pack.all<Persona>()) {
      if (!Exposure(pack, pack.ref(persona)).changeable()) continue;
      for (const Ref<Fact> heeded : facts_heeded(pack, pack.ref(persona))) {
        if (heeded.number < heeding_.size()) heeding_[heeded.number].push_back(pack.ref(persona));
      }
    }
  }
  return heeding_.at(fact.number);
}

}  // namespace burgh
