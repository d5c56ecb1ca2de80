// Fitting stored deviations to a pack, which may not be the one that they were made with.

#include <algorithm>
#include <utility>

#include "runtime/pack/leisure_records.hpp"
#include "runtime/plan/edits.hpp"
#include "runtime/state/deviation_rows.hpp"
#include "runtime/state/loot_rows.hpp"

namespace burgh {
namespace {

using Order = Deviation::Order;

bool fits(PlanTools& tools, const Mark& mark) {
  const Spot spot = spot_of(tools.pack, mark);
  return spot.map && (mark.aloft || is_on_ground(tools.navigator, spot));
}

/// Someone held in her free time may be at a place without being on its very spot.
bool is_at(const Pack& pack, const Place& place, Spot spot) {
  return place.spot == spot || std::ranges::any_of(pack.all<leisure::Site>(), [&](const leisure::Site& site) {
           return site.spot == place.spot && site.spot.map == spot.map &&
                  std::ranges::count(pack[site.perches], spot.at, &leisure::Perch::at) != 0;
         });
}

/// Mends what can be mended. False if the order, or the deviation when it has none, has to go.
bool refit(PlanTools& tools, const Subject& her, Deviation& deviation) {
  const Pack& pack = tools.pack;
  if (deviation.order == Order::kNone) return fits(tools, deviation.where);
  // An order to be at a named place follows the place.
  const Ref<Place> place = pack.find_renamed<Place>(deviation.place);
  if (place && !is_at(pack, pack[place], spot_of(pack, deviation.target))) {
    const bool there = deviation.where == deviation.target;
    deviation.target = mark_of(tools, pack[place].spot);
    if (there) deviation.where = deviation.target;
  }
  if (!fits(tools, deviation.target)) {
    // The dead stay dead, whatever has been built where they fell, and a follower still has her leader.
    if (!deviation.away && deviation.order != Order::kFollow) return false;
    deviation.target = mark_of(tools, her.station != nullptr ? her.station->spot : pack[pack[her.persona].place].spot);
    deviation.where = deviation.target;
  }
  if (!fits(tools, deviation.where)) deviation.where = deviation.target;
  return true;
}

/// False if anything was dropped.
bool refit(PlanTools& tools, const Subject& her, std::vector<Deviation>& list) {
  bool whole = true;
  std::vector<Deviation> kept;
  for (Deviation deviation : list) {
    if (refit(tools, her, deviation)) {
      kept.push_back(std::move(deviation));
      continue;
    }
    whole = false;
    // The order before it must not come back into force.
    if (!kept.empty() && kept.back().order != Order::kNone) {
      kept.push_back({.from_ms = deviation.from_ms, .where = kept.back().target, .yaw = deviation.yaw});
    }
  }
  list = std::move(kept);
  return whole;
}

/// Her owner has given her another place or route.
bool is_move(const Newcomer& old, const Newcomer& now) {
  return !old.lot.empty() &&
         std::tie(old.id, old.name, old.archetype, old.lot) == std::tie(now.id, now.name, now.archetype, now.lot);
}

}  // namespace

void Edits::admit(const Newcomer& newcomer, std::vector<Misfit>& misfits) {
  const Result<Ref<Resident>> admitted = plan_->roster_.admit(newcomer);
  if (admitted) {
    left_out_.erase(newcomer.id);
  } else if (left_out_.insert(newcomer.id).second) {
    misfits.push_back({newcomer.id, {}, admitted.error().message});
  }
}

void Edits::fit(const Viewed& key, std::vector<Misfit>& misfits) {
  const Ref<Resident> resident = plan_->find(key.resident);
  if (const auto found = deviations().residents.find(key); found != deviations().residents.end()) {
    List& hers = found->second;
    const List before = hers;
    if (resident && !refit(plan_->tools(), plan_->subject(resident), hers)) {
      misfits.push_back({key.resident, key.player, "the ground that she was on, or was sent to, is gone"});
    }
    if (hers != before) deviations().touched.residents.insert(key);
    hers.empty() ? void(deviations().residents.erase(found))
                 : void(latest_ms_ = std::max(latest_ms_, hers.back().from_ms));
  }
  plan_->overlay_.link(resident, key);
  if (resident) plan_->forget(resident);
}

std::vector<Misfit> Edits::restore(Deviations stored) {
  std::vector<Misfit> misfits;
  plan_->forget_everyone();
  plan_->note_roster(true);
  plan_->roster_.dismiss_all();
  deviations() = std::move(stored);
  pile_index_.reset();
  for (const Newcomer& newcomer : deviations().newcomers) admit(newcomer, misfits);
  latest_ms_ = -kNever;
  for (auto item = deviations().residents.begin(); item != deviations().residents.end();) {
    fit(Viewed((item++)->first), misfits);
  }
  plan_->overlay_.link();
  return misfits;
}

bool Edits::is_renamed(const Row& row) const {
  if (row.erases() || !is_deviation(row)) return false;
  const Pack& pack = plan_->tools().pack;
  if (row.kind() == kFactRow) {
    const Ref<Fact> fact = pack.find_renamed<Fact>(row.name());
    return fact && pack[pack[fact].id] != row.name();
  }
  const Ref<Resident> resident = row.kind() == kResidentRow ? plan_->find(row.name()) : Ref<Resident>();
  return resident && plan_->subject(resident).id != row.name();
}

void Edits::take_in_newcomers(std::span<const Row> rows, std::vector<Misfit>& misfits) {
  const std::vector<Newcomer> before = deviations().newcomers;
  apply_rows(rows, deviations());
  const std::vector<Newcomer>& now = deviations().newcomers;
  Roster& roster = plan_->roster_;
  const std::uint32_t old_size = roster.size();

  // The roster only grows at its end, so whoever is not where the new order has her leaves and comes again.
  auto next = now.begin();
  std::uint32_t first_moved = old_size;
  for (const Newcomer& old : before) {
    const Ref<Resident> resident = roster.find(old.id);
    if (next != now.end() && *next == old) {
      ++next;
    } else if (next != now.end() && is_move(old, *next) && resident && resident.index() >= roster.natives() &&
               roster.restation(resident, *next)) {
      plan_->forget(resident);
      ++next;
    } else if (resident && resident.index() >= roster.natives()) {
      first_moved = std::min(first_moved, resident.index());
      roster.dismiss(resident);
    }
  }
  if (first_moved < old_size) plan_->overlay_.link();
  for (std::uint32_t index = first_moved; index < old_size; ++index) plan_->forget(Ref<Resident>::at(index));
  for (; next != now.end(); ++next) {
    admit(*next, misfits);
    if (const Ref<Resident> resident = roster.find(next->id)) plan_->forget(resident);
    auto& lists = deviations().residents;
    for (auto item = lists.lower_bound({next->id}); item != lists.end() && item->first.resident == next->id;) {
      fit(Viewed((item++)->first), misfits);
    }
  }
  plan_->note_roster(false);
}

std::vector<Misfit> Edits::take_in(std::span<const Row> rows) {
  if (std::ranges::any_of(rows,
                          [&](const Row& row) { return row.change == Row::Change::kEraseAll || is_renamed(row); })) {
    Deviations all = deviations();
    apply_rows(rows, all);
    return restore(std::move(all));
  }
  std::vector<Misfit> misfits;
  Rows newcomers;
  std::set<Viewed> arrived;
  for (const Row& row : rows) {
    if (row.change == Row::Change::kErasePlayer) {
      for (const Viewed& whose : plan_->overlay().keys_of(row.player)) {
        deviations().residents.erase(whose);
        fit(whose, misfits);
      }
      std::erase_if(deviations().touched.residents, [&](const Viewed& whose) { return whose.player == row.player; });
    } else if (!is_deviation(row)) {
      continue;
    } else if (row.kind() == kNewcomerRow) {
      newcomers.push_back(row);
      continue;
    } else {
      apply_rows({&row, 1}, deviations());
      if (is_loot(row)) pile_index_.reset();
    }
    if (row.kind() == kResidentRow) {
      const Viewed& whose = *arrived.insert({std::string(row.name()), row.player}).first;
      plan_->overlay_.link(plan_->find(whose.resident), whose);
    } else if (const Ref<Fact> fact =
                   row.kind() == kFactRow ? plan_->tools().pack.find<Fact>(row.name()) : Ref<Fact>()) {
      plan_->overlay_.link(fact);
      plan_->forget(fact);
    }
  }
  if (!newcomers.empty()) take_in_newcomers(newcomers, misfits);
  for (const Viewed& whose : arrived) fit(whose, misfits);
  return misfits;
}

}  // namespace burgh
