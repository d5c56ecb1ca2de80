#include "runtime/street/repertoire.hpp"

#include <algorithm>

#include "runtime/talk/script_view.hpp"

namespace burgh::street {

Repertoire::Repertoire(const Pack& pack) : pack_(&pack) {
  for (const Patter& patter : pack.all<Patter>()) {
    by_id_.push_back(&patter);
    if (patter.kind == Patter::Kind::kPlaylet) playlets_.push_back(&patter);
  }
  std::ranges::stable_sort(by_id_, {}, &Patter::id);
}

const Patter* Repertoire::find(std::uint64_t id) const {
  const auto found = std::ranges::lower_bound(by_id_, id, {}, &Patter::id);
  return found != by_id_.end() && (*found)->id == id ? *found : nullptr;
}

const Repertoire::Lists& Repertoire::of(Ref<Script> script) {
  const auto [found, is_new] = scripts_.try_emplace(script);
  Lists& lists = found->second;
  if (!is_new) return lists;
  const ScriptView view(*pack_, script);
  for (const ScriptLayer layer : view.layers()) {
    for (const Patter& patter : std::ranges::equal_range(pack_->all<Patter>(), layer.script, {}, &Patter::script)) {
      if (patter.kind >= Patter::Kind::kPlaylet || view.winner(patter.topic) != patter.topic) continue;
      const bool greets = patter.kind == Patter::Kind::kGreeting;
      (greets ? lists.greetings : patter.is_scene() ? lists.chats : lists.barks).push_back(&patter);
    }
  }
  return lists;
}

const Repertoire::List& Repertoire::or_neighbours(List Lists::*list, Ref<Persona> persona) {
  const List& own = of(persona).*list;
  return own.empty() ? of(pack_->find<Script>(kNeighbourScript)).*list : own;
}

}  // namespace burgh::street
