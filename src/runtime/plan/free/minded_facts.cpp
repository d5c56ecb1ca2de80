#include "runtime/plan/free/minded_facts.hpp"

#include "runtime/pack/leisure_records.hpp"
#include "runtime/rules/gate.hpp"

namespace burgh::leisure {

std::vector<bool> minded_facts(const Pack& pack) {
  std::vector<bool> minded(pack.all<Fact>().size() + 1);
  const Gates gates(pack);
  const auto mind = [&](Gate gate) {
    if (gate.empty()) return;
    const GateReads reads = gates.reads(gate);
    // Whether someone is present can hang on any fact.
    if (!reads.residents.empty()) minded.assign(minded.size(), true);
    for (const Ref<Fact> fact : reads.facts) {
      if (fact.number < minded.size()) minded[fact.number] = true;
    }
  };
  for (const Appeal& rule : pack.all<Appeal>()) mind(rule.when);
  for (const Site& site : pack.all<Site>()) mind(pack[site.place].exists);
  for (const Passage& door : pack.all<Passage>()) mind(pack[door.link].open);
  // Those that say whether a companion is about.
  for (const Pastime& pastime : pack.all<Pastime>()) {
    if (pastime.residents.empty()) continue;
    const Persona& persona = pack[pack[pastime.residents.ref(0)].persona];
    mind(persona.exists);
    for (const Schedule& schedule : pack[persona.schedules]) mind(schedule.when);
  }
  return minded;
}

}  // namespace burgh::leisure
