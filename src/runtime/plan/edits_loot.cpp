// Edits to piles and to shops' stock, and what other edits mean for errands.

#include <algorithm>

#include "runtime/plan/edits.hpp"
#include "runtime/plan/loot/errands.hpp"
#include "runtime/plan/loot/stock.hpp"

namespace burgh {

Roads& Edits::roads() {
  if (!roads_ || roads_->made_for() != Roads::signature(*plan_)) roads_ = std::make_shared<Roads>(*plan_);
  return *roads_;
}

const PileIndex& Edits::pile_index() {
  if (!pile_index_) pile_index_ = std::make_shared<const PileIndex>(plan_->tools().pack, deviations());
  return *pile_index_;
}

void Edits::plan_errands(std::span<const Ref<Resident>> wayfarers, TimeMs from_ms, TimeMs now_ms) {
  if (wayfarers.empty()) return;
  Errands errands(*this, roads(), from_ms);
  for (const Ref<Resident> wayfarer : wayfarers) errands.include(wayfarer);
  errands.run(now_ms);
}

void Edits::plan_all_errands(TimeMs from_ms, TimeMs now_ms) {
  if (deviations().ledger.piles_dropped == 0) return;
  Errands errands(*this, roads(), from_ms);
  errands.include_all();
  errands.run(now_ms);
}

void Edits::reconsider(Ref<Resident> resident, TimeMs from_ms, TimeMs now_ms) {
  if (deviations().ledger.piles_dropped == 0 || !Roads::travel(*plan_, resident)) return;
  plan_errands({&resident, 1}, from_ms, now_ms);
}

void Edits::reconsider(Ref<Fact> fact, TimeMs from_ms, TimeMs now_ms) {
  if (deviations().ledger.piles_dropped != 0 && roads().heeds(fact)) plan_all_errands(from_ms, now_ms);
}

void Edits::fit_errands(TimeMs now_ms) {
  LootLedger& ledger = deviations().ledger;
  if (ledger.piles_dropped == 0 || ledger.planned_for == roads().made_for()) return;
  ledger.planned_for = roads().made_for();
  deviations().touched.ledger = true;
  plan_all_errands(now_ms, now_ms);
}

void Edits::fold_loot(TimeMs now_ms) {
  fit_errands(now_ms);
  Deviations& all = deviations();
  const auto shelf = [&](std::string_view stored_id) -> std::vector<Goods>& {
    return all.stock[*all.touched.stock.emplace(present_id(*plan_, stored_id)).first];
  };
  for (auto item = all.stock.begin(); item != all.stock.end();) {
    const bool is_renamed = present_id(*plan_, item->first) != item->first;
    if (is_renamed) {
      for (const Goods& goods : item->second) add_goods(goods, shelf(item->first));
      all.touched.stock.insert(item->first);
    }
    item = is_renamed ? all.stock.erase(item) : std::next(item);
  }

  std::set<std::string> finders;
  for (auto item = all.piles.begin(); item != all.piles.end();) {
    const auto& [number, pile] = *item;
    const bool is_delivered = pile.delivery.delivered_ms <= now_ms;
    if (is_delivered) {
      shelve(pile, shelf(pile.delivery.shop));
      finders.insert(pile.delivery.finder);
      all.touched.piles.insert(number);
    }
    item = is_delivered ? all.piles.erase(item) : std::next(item);
  }
  for (const std::string& finder : finders) fold(Viewed{finder}, now_ms);
  pile_index_.reset();
}

std::uint64_t Edits::drop_pile(Spot spot, std::span<const Goods> goods, TimeMs now_ms) {
  fold_loot(now_ms);
  Deviations& all = deviations();
  // The number of a pile that came in a row of its own is passed over.
  const std::uint64_t number =
      std::max(all.ledger.piles_dropped, all.piles.empty() ? 0 : all.piles.rbegin()->first) + 1;
  all.ledger = {number, roads().made_for()};
  all.touched.ledger = true;
  Pile& pile = all.piles[number] = {mark_of(plan_->tools(), spot), now_ms};
  for (const Goods& each : goods) add_goods(each, pile.goods);
  all.touched.piles.insert(number);
  plan_errands(std::vector(roads().passers(spot)), now_ms, now_ms);
  return number;
}

Result<std::vector<Goods>> Edits::take_pile(std::uint64_t number, TimeMs now_ms) {
  auto& piles = deviations().piles;
  const auto found = piles.find(number);
  if (found == piles.end() || found->second.delivery.delivered_ms <= now_ms) {
    return fail(Fault::kNotFound, "there is no pile " + std::to_string(number) + ": it was taken, or is in a shop");
  }
  if (const Delivery& delivery = found->second.delivery; delivery.picked_ms <= now_ms) {
    return fail(Fault::kState, "\"" + delivery.finder + "\" has picked up the pile " + std::to_string(number));
  }
  Pile pile = std::move(piles.extract(found).mapped());
  deviations().touched.piles.insert(number);
  fold_loot(now_ms);
  reconsider(plan_->find(pile.delivery.finder), now_ms, now_ms);
  return std::move(pile.goods);
}

Result<double> Edits::take_stock(std::string_view shop, std::string_view item, std::optional<double> price,
                                 std::uint64_t count, TimeMs now_ms) {
  const std::string id(present_id(*plan_, shop));
  const auto will_do = [&](const Goods& line) {
    return line.item == item && line.price == price.value_or(line.price) && line.count >= count;
  };
  if (std::ranges::none_of(stock_at(*plan_, id, now_ms)[id], will_do)) {
    return fail(Fault::kState, "the shop of \"" + id + "\" does not have " + std::to_string(count) + " of \"" +
                                   std::string(item) + (price ? "\" at that price" : "\" at one price"));
  }
  fold_loot(now_ms);
  std::vector<Goods>& lines = deviations().stock[id];
  const auto line = std::ranges::find_if(lines, will_do);
  const double paid = line->price;
  line->count -= count;
  if (line->count == 0) lines.erase(line);
  if (lines.empty()) deviations().stock.erase(id);
  deviations().touched.stock.insert(id);
  return paid;
}

}  // namespace burgh
