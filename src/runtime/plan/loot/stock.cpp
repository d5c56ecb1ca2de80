#include "runtime/plan/loot/stock.hpp"

#include <algorithm>
#include <tuple>

namespace burgh {
namespace {

/// A shop asks this many times what the finder did.
constexpr double kShopMarkup = 2;

}  // namespace

void add_goods(const Goods& goods, std::vector<Goods>& lines) {
  const auto order = [](const Goods& line) { return std::tie(line.item, line.price); };
  const auto line = std::ranges::lower_bound(lines, order(goods), {}, order);
  if (line != lines.end() && order(*line) == order(goods)) {
    line->count += goods.count;
  } else {
    lines.insert(line, goods);
  }
}

void shelve(const Pile& pile, std::vector<Goods>& lines) {
  for (const Goods& goods : pile.goods) add_goods({goods.item, kShopMarkup * goods.price, goods.count}, lines);
}

std::string_view present_id(const Plan& plan, std::string_view stored_id) {
  const Ref<Resident> keeper = plan.find(stored_id);
  return keeper ? plan.subject(keeper).id : stored_id;
}

ShopStock stock_at(const Plan& plan, std::string_view shop, TimeMs time_ms) {
  const Deviations& deviations = plan.overlay().deviations();
  shop = present_id(plan, shop);
  ShopStock stock;
  for (const auto& [stored_id, lines] : deviations.stock) {
    const std::string_view id = present_id(plan, stored_id);
    if (!shop.empty() && id != shop) continue;
    for (const Goods& goods : lines) add_goods(goods, stock[std::string(id)]);
  }
  for (const auto& [number, pile] : deviations.piles) {
    if (pile.delivery.delivered_ms > time_ms) continue;
    const std::string_view id = present_id(plan, pile.delivery.shop);
    if (shop.empty() || id == shop) shelve(pile, stock[std::string(id)]);
  }
  return stock;
}

PileIndex::PileIndex(const Pack& pack, const Deviations& deviations) {
  for (const auto& [number, pile] : deviations.piles) west_to_east_.push_back({spot_of(pack, pile.where), number});
  std::ranges::stable_sort(west_to_east_, {}, [](const Filed& filed) { return filed.spot.at.x; });
}

std::vector<std::uint64_t> PileIndex::near(const Vicinity& vicinity) const {
  const auto [map, centre] = vicinity.centre;
  std::vector<std::uint64_t> numbers;
  for (auto next = std::ranges::lower_bound(west_to_east_, centre.x - vicinity.radius_m, {},
                                            [](const Filed& filed) { return filed.spot.at.x; });
       next != west_to_east_.end() && next->spot.at.x <= centre.x + vicinity.radius_m; ++next) {
    if (next->spot.map == map && passes_through(vicinity, next->spot.at, next->spot.at))
      numbers.push_back(next->number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace burgh
