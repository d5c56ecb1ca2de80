#include "runtime/plan/overlay.hpp"

#include <algorithm>
#include <utility>

namespace burgh {
namespace {

/// The latest deviation by a moment, with the command's bounds narrowed to it.
const Deviation* latest(const std::vector<Deviation>& list, TimeMs time_ms, Command& command) {
  const auto next = std::ranges::upper_bound(list, time_ms, {}, &Deviation::from_ms);
  if (next != list.end()) command.next_ms = std::min(command.next_ms, next->from_ms);
  if (next == list.begin()) return nullptr;
  command.since_ms = std::max(command.since_ms, next[-1].from_ms);
  return &next[-1];
}

/// Moves each item to the key that `renamed` gives it, unless something is there already.
template <class Items, class Touched, class Renamed>
void rekey(Items& items, Touched& touched, Renamed renamed) {
  for (auto item = items.begin(); item != items.end();) {
    const auto key = renamed(item->first);
    if (items.contains(key)) {
      ++item;
      continue;
    }
    touched.insert({item->first, key});
    auto node = items.extract(item++);
    node.key() = key;
    items.insert(std::move(node));
  }
}

}  // namespace

Overlay::Overlay(const Pack& pack, const Roster& roster, TimeMs settle_ms)
    : pack_(&pack), roster_(&roster), settle_ms_(settle_ms), facts_(pack.all<Fact>().size()) {}

void Overlay::rename() {
  rekey(deviations_.facts, deviations_.touched.facts, [&](const std::string& id) {
    const Ref<Fact> fact = pack_->find_renamed<Fact>(id);
    return fact ? std::string((*pack_)[(*pack_)[fact].id]) : id;
  });
  rekey(deviations_.residents, deviations_.touched.residents, [&](const Viewed& key) {
    const Ref<Resident> resident = roster_->find(key.resident);
    return resident ? Viewed{std::string((*roster_)[resident].id), key.player} : key;
  });
}

void Overlay::link() {
  rename();
  for (const Fact& fact : pack_->all<Fact>()) link(pack_->ref(fact));
  lists_.clear();
  personal_.clear();
  for (const auto& [key, list] : deviations_.residents) link(roster_->find(key.resident), key);
}

void Overlay::link(Ref<Fact> fact) {
  const auto found = deviations_.facts.find((*pack_)[(*pack_)[fact].id]);
  facts_[fact.index()] = found == deviations_.facts.end() ? nullptr : &found->second;
}

void Overlay::link(Ref<Resident> resident) {
  const Viewed first{std::string((*roster_)[resident].id)};
  for (auto item = deviations_.residents.lower_bound(first);
       item != deviations_.residents.end() && item->first.resident == first.resident; ++item) {
    link(resident, item->first);
  }
}

void Overlay::link(Ref<Resident> resident, const Viewed& key) {
  // A list that could not move from a former id, because the present one has a list too, is nobody's.
  if (resident && (*roster_)[resident].id != key.resident) resident = {};
  const auto found = deviations_.residents.find(key);
  if (found != deviations_.residents.end()) {
    if (resident) lists_[resident][key.player] = &found->second;
    if (!key.player.empty()) personal_[key.player][key.resident] = resident;
    return;
  }
  const auto erase_within = [](auto& outer, const auto& name, const std::string& inner_name) {
    const auto inner = outer.find(name);
    if (inner != outer.end() && inner->second.erase(inner_name) != 0 && inner->second.empty()) outer.erase(inner);
  };
  erase_within(lists_, resident, key.player);
  erase_within(personal_, key.player, key.resident);
}

std::vector<Viewed> Overlay::keys_of(std::string_view player) const {
  std::vector<Viewed> keys;
  const auto own = personal_.find(player);
  if (own == personal_.end()) return keys;
  for (const auto& [id, resident] : own->second) keys.push_back({id, own->first});
  return keys;
}

std::vector<Ref<Resident>> Overlay::view_as(std::string_view player) {
  std::vector<Ref<Resident>> changed;
  if (player == viewer_) return changed;
  for (const std::string_view either : {std::string_view(viewer_), player}) {
    const auto own = personal_.find(either);
    if (own == personal_.end()) continue;
    for (const auto& [id, resident] : own->second) {
      if (resident) changed.push_back(resident);
    }
  }
  viewer_ = player;
  return changed;
}

const FactHistory& Overlay::history(Ref<Fact> fact) const {
  static const FactHistory kUnchanged;
  return fact.index() < facts_.size() && facts_[fact.index()] != nullptr ? *facts_[fact.index()] : kUnchanged;
}

FactValue Overlay::fact(Ref<Fact> fact, TimeMs time_ms) const {
  const std::vector<FactChange>& changes = history(fact).changes;
  const std::size_t count = history(fact).count_until(time_ms);
  return {count == 0 ? (*pack_)[fact].start : changes[count - 1].value,
          count < changes.size() ? changes[count].from_ms : kNever};
}

Command Overlay::command(Ref<Resident> resident, TimeMs time_ms) const {
  Command command;
  const auto lists = lists_.find(resident);
  if (lists == lists_.end()) return command;
  const auto latest_of = [&](std::string_view player) {
    const auto list = lists->second.find(player);
    return list == lists->second.end() ? nullptr : latest(*list->second, time_ms, command);
  };
  const Deviation* own = viewer_.empty() ? nullptr : latest_of(viewer_);
  const bool own_order = own != nullptr && own->order != Deviation::Order::kNone;
  const Deviation* shared = own_order ? nullptr : latest_of({});

  for (const Deviation* deviation : {shared, own}) {
    if (deviation == nullptr) continue;
    if (deviation->order != Deviation::Order::kNone) command.order = deviation;
    if (deviation->held_until_ms > time_ms) command.hold = deviation;
  }
  if (shared != nullptr) command.lag_ms = shared->lag_at(time_ms);
  const bool own_is_fresh = own != nullptr && (shared == nullptr || shared->from_ms < own->from_ms + settle_ms_);
  command.origin = own_is_fresh ? own : shared;
  return command;
}

std::vector<Ref<Resident>> Overlay::deviants() const {
  std::vector<Ref<Resident>> all;
  all.reserve(lists_.size());
  for (const auto& [resident, lists] : lists_) all.push_back(resident);
  return all;
}

}  // namespace burgh
