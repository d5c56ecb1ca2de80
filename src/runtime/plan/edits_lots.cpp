// Edits to lots: who owns each, and whom the owner has placed there.

#include <algorithm>

#include "runtime/plan/edits.hpp"

namespace burgh {
namespace {

/// Its id, and then those under which an older save knows it.
std::vector<std::string> ids_of(const Pack& pack, Ref<Lot> lot) {
  std::vector<std::string> ids{std::string(pack[pack[lot].id])};
  for (const Word& former : pack[pack[lot].former_ids]) ids.emplace_back(pack[former.text]);
  return ids;
}

}  // namespace

std::string_view Edits::owner(Ref<Lot> lot) {
  for (const std::string& id : ids_of(plan_->tools().pack, lot)) {
    if (const auto found = deviations().deeds.find(id); found != deviations().deeds.end()) return found->second.owner;
  }
  return {};
}

void Edits::discard(const std::string& newcomer_id) {
  const Ref<Resident> resident = plan_->find(newcomer_id);
  if (resident && resident.index() >= plan_->roster().natives()) {
    std::ignore = remove(resident);
    return;
  }
  std::erase_if(deviations().newcomers, [&](const Newcomer& other) { return other.id == newcomer_id; });
  deviations().touched.newcomers.insert(newcomer_id);
  // Someone in the town's files may have come to have her id.
  if (!resident) erase_deviations(newcomer_id);
  plan_->overlay_.link();
}

void Edits::vacate(const std::string& lot_id) {
  std::vector<std::string> placed;
  for (const Newcomer& newcomer : deviations().newcomers) {
    if (newcomer.lot == lot_id) placed.push_back(newcomer.id);
  }
  for (const std::string& id : placed) discard(id);
  if (deviations().deeds.erase(lot_id) != 0) deviations().touched.deeds.insert(lot_id);
}

void Edits::set_owner(Ref<Lot> lot, const std::string& player) {
  if (owner(lot) == player) return;
  const std::vector<std::string> ids = ids_of(plan_->tools().pack, lot);
  for (const std::string& id : ids) vacate(id);
  if (player.empty()) return;
  deviations().deeds[ids.front()] = {player};
  deviations().touched.deeds.insert(ids.front());
}

void Edits::disown(const std::string& player) {
  std::vector<std::string> owned;
  for (const auto& [id, deed] : deviations().deeds) {
    if (deed.owner == player) owned.push_back(id);
  }
  for (const std::string& id : owned) {
    const Ref<Lot> lot = plan_->tools().pack.find_renamed<Lot>(id);
    if (lot && owner(lot) == player) set_owner(lot, {});
    vacate(id);
  }
}

Result<Ref<Resident>> Edits::place(Newcomer placed) {
  const Pack& pack = plan_->tools().pack;
  for (int number = 1; placed.id.empty() || plan_->find(placed.id); ++number) {
    placed.id = placed.lot + '.' + placed.archetype + '.' + std::to_string(number);
  }
  Result<Ref<Resident>> admitted = add(placed);
  if (admitted) drop_crowded_out(pack.find_renamed<Lot>(placed.lot));
  return admitted;
}

void Edits::drop_crowded_out(Ref<Lot> lot) {
  const Pack& pack = plan_->tools().pack;
  std::size_t room = pack[lot].cap - plan_->roster().placed_on(lot).size();
  std::vector<std::string> crowded_out;
  for (const Newcomer& other : deviations().newcomers) {
    if (other.lot.empty() || pack.find_renamed<Lot>(other.lot) != lot || plan_->find(other.id)) continue;
    if (room == 0) crowded_out.push_back(other.id);
    room -= std::min<std::size_t>(room, 1);
  }
  for (const std::string& id : crowded_out) discard(id);
}

Result<void> Edits::move(Ref<Resident> resident, const Newcomer& placed) {
  if (Result<void> moved = plan_->roster_.restation(resident, placed); !moved) return moved;
  std::ranges::replace_if(
      deviations().newcomers, [&](const Newcomer& other) { return other.id == placed.id; }, placed);
  deviations().touched.newcomers.insert(placed.id);
  // Her conversations would keep her where she was, or bring her back from there. The game's orders outrank her owner.
  const Viewed shared = key(resident, {});
  const auto is_order = [](const Deviation& deviation) { return deviation.order != Deviation::Order::kNone; };
  if (const List hers = list(shared); !hers.empty() && std::ranges::none_of(hers, is_order))
    store(resident, shared, {});
  plan_->forget(resident);
  return {};
}

}  // namespace burgh
