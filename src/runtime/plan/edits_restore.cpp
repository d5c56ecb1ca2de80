// Fitting stored deviations to a pack, which may not be the one that they were made with.

#include <algorithm>
#include <utility>

#include "runtime/pack/leisure_records.hpp"
#include "runtime/plan/edits.hpp"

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
    // The dead stay dead, whatever has been built where they fell.
    if (!deviation.away) return false;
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

}  // namespace

std::vector<Misfit> Edits::restore(Deviations stored) {
  std::vector<Misfit> misfits;
  plan_->forget_everyone();
  plan_->roster_.dismiss_all();
  deviations() = std::move(stored);
  for (const Newcomer& newcomer : deviations().newcomers) {
    const Result<Ref<Resident>> admitted = plan_->roster_.admit(newcomer);
    if (admitted) {
      left_out_.erase(newcomer.id);
    } else if (left_out_.insert(newcomer.id).second) {
      misfits.push_back({newcomer.id, {}, admitted.error().message});
    }
  }

  latest_ms_ = -kNever;
  auto& residents = deviations().residents;
  for (auto item = residents.begin(); item != residents.end();) {
    auto& [whose, hers] = *item;
    if (const Ref<Resident> resident = plan_->find(whose.resident)) {
      const List before = hers;
      if (!refit(plan_->tools(), plan_->subject(resident), hers)) {
        misfits.push_back({whose.resident, whose.player, "the ground that she was on, or was sent to, is gone"});
      }
      if (hers != before) deviations().touched.residents.insert(whose);
    }
    if (!hers.empty()) latest_ms_ = std::max(latest_ms_, hers.back().from_ms);
    item = hers.empty() ? residents.erase(item) : std::next(item);
  }
  plan_->overlay_.link();
  return misfits;
}

}  // namespace burgh
