// The C API: piles, and the stock of shops.

#include <algorithm>
#include <deque>

#include "runtime/plan/loot/stock.hpp"
#include "runtime/world/hosted_talk.hpp"
#include "runtime/world/limits.hpp"

namespace burgh::api {

/// Copies of what the last call about loot gave, so that they outlast a change.
struct LentLoot {
  std::deque<std::string> texts;
  std::deque<std::vector<burgh_item>> item_lists;
  std::vector<burgh_pile> piles;
  std::vector<burgh_shop> shops;

  const char* lend(std::string_view text) { return text.empty() ? nullptr : texts.emplace_back(text).c_str(); }

  const burgh_item* lend(const std::vector<Goods>& goods) {
    std::vector<burgh_item>& items = item_lists.emplace_back();
    for (const Goods& each : goods) items.push_back({lend(each.item), each.price, each.count});
    return items.data();
  }
};

}  // namespace burgh::api

namespace api = burgh::api;

namespace {

constexpr std::size_t kMostItemsInAPile = 100;
constexpr std::uint64_t kMostOfAnItem = 1'000'000'000;
/// Twice this is still a whole number in a double.
constexpr double kHighestPrice = 1e15;

/// Arguments may point into what was lent before, so call it once they have been read.
api::LentLoot& fresh_loot(api::HostedWorld& hosted) {
  hosted.loot = std::make_shared<api::LentLoot>();
  return *hosted.loot;
}

burgh::Goods checked_goods(const burgh_item& item) {
  if (item.count == 0 || item.count > kMostOfAnItem) {
    api::refuse(BURGH_ERROR_ARGUMENT, "an item's `count` must be from 1 to 1,000,000,000");
  }
  if (!(item.price >= 0 && item.price <= kHighestPrice)) {
    api::refuse(BURGH_ERROR_ARGUMENT, "an item's `price` must be from 0 to 1e15");
  }
  // Adding zero turns a negative one into a plain one.
  return {std::string(api::checked_name(item.id, "id")), item.price + 0.0, item.count};
}

void lend_pile(burgh::RunningTown& town, std::uint64_t number, const burgh::Pile& pile, burgh::TimeMs time_ms,
               api::LentLoot& lent) {
  const burgh::Delivery& delivery = pile.delivery;
  const auto or_never = [](burgh::TimeMs moment_ms) { return moment_ms == burgh::kNever ? BURGH_NEVER : moment_ms; };
  lent.piles.push_back({.id = number,
                        .spot = api::to_c(burgh::spot_of(town.pack(), pile.where)),
                        .items = lent.lend(pile.goods),
                        .item_count = pile.goods.size(),
                        .carried = delivery.picked_ms <= time_ms,
                        .finder = lent.lend(burgh::present_id(town.plan(), delivery.finder)),
                        .shop = lent.lend(burgh::present_id(town.plan(), delivery.shop)),
                        .dropped_ms = pile.dropped_ms,
                        .picked_ms = or_never(delivery.picked_ms),
                        .delivered_ms = or_never(delivery.delivered_ms)});
}

/// Deliveries that are not yet on the shelves count as piles no longer, and as stock only from the next change.
void check_room_for_pile(const burgh::Deviations& all, burgh::TimeMs now_ms) {
  if (all.piles.size() >= api::kMostPiles) {
    const auto is_out = [&](const auto& numbered) { return numbered.second.delivery.delivered_ms > now_ms; };
    api::check_room(std::ranges::count_if(all.piles, is_out), api::kMostPiles, "piles");
  }
  std::size_t lines = 0;
  for (const auto& [keeper, goods] : all.stock) lines += goods.size();
  api::check_room(lines, api::kMostStockLines, "lines of stock in the shops");
}

/// A shop is known by its keeper, or by the stock that one has left behind.
std::string checked_shop(burgh::RunningTown& town, const char* shop, burgh::TimeMs time_ms) {
  std::string id(api::checked_name(shop, "shop"));
  if (!town.plan().find(id) && burgh::stock_at(town.plan(), id, time_ms).empty()) {
    api::refuse(BURGH_ERROR_NOT_FOUND, "the town has no resident \"" + id + "\"");
  }
  return id;
}

}  // namespace

burgh_result burgh_drop_pile(burgh_world world, burgh_spot spot, const burgh_item* items, size_t count, int64_t now_ms,
                             uint64_t* pile) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    uint64_t& number = api::required(pile, "pile");
    if (count == 0 || count > kMostItemsInAPile) api::refuse(BURGH_ERROR_ARGUMENT, "a pile has from 1 to 100 items");
    std::vector<burgh::Goods> goods;
    for (const burgh_item& item : api::items(items, count, "items")) goods.push_back(checked_goods(item));
    check_room_for_pile(hosted.town.deviations(), api::checked_time(now_ms));
    number = hosted.town.edits().drop_pile(api::on_ground(hosted.town, spot, "spot"), goods, now_ms);
    api::talk_of(hosted).saving.note_erasure();
  });
}

burgh_result burgh_list_piles(burgh_world world, int64_t time_ms, const burgh_pile** piles, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::checked_time(time_ms);
    api::LentLoot& lent = fresh_loot(hosted);
    for (const auto& [number, pile] : hosted.town.deviations().piles) {
      if (pile.delivery.delivered_ms > time_ms) lend_pile(hosted.town, number, pile, time_ms, lent);
    }
    api::required(count, "count") = lent.piles.size();
    api::required(piles, "piles") = lent.piles.data();
  });
}

burgh_result burgh_piles_near(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                              const burgh_pile** piles, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(piles, "piles") = nullptr;
    api::required(count, "count") = 0;
    api::checked_time(time_ms);
    const burgh::GivenSpot given = api::checked_spot(hosted.town.pack(), centre);
    if (!(radius_m >= 0)) api::refuse(BURGH_ERROR_ARGUMENT, "`radius_m` must not be negative");
    const std::vector<std::uint64_t> near =
        hosted.town.edits().pile_index().near({given.spot, radius_m, !given.has_height});
    if (near.empty()) return;
    api::LentLoot& lent = fresh_loot(hosted);
    for (const std::uint64_t number : near) {
      const burgh::Pile& pile = hosted.town.deviations().piles.at(number);
      if (pile.delivery.picked_ms > time_ms) lend_pile(hosted.town, number, pile, time_ms, lent);
    }
    *count = lent.piles.size();
    *piles = lent.piles.data();
  });
}

burgh_result burgh_take_pile(burgh_world world, uint64_t pile, int64_t now_ms, const burgh_item** items,
                             size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(items, "items");
    api::required(count, "count");
    const std::vector<burgh::Goods> goods = api::value(hosted.town.edits().take_pile(pile, api::checked_time(now_ms)));
    *items = fresh_loot(hosted).lend(goods);
    *count = goods.size();
  });
}

burgh_result burgh_read_stock(burgh_world world, const char* shop, int64_t time_ms, const burgh_shop** shops,
                              size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::checked_time(time_ms);
    const std::string id = shop == nullptr ? std::string() : checked_shop(hosted.town, shop, time_ms);
    api::LentLoot& lent = fresh_loot(hosted);
    for (const auto& [keeper, goods] : burgh::stock_at(hosted.town.plan(), id, time_ms)) {
      lent.shops.push_back({lent.lend(keeper), lent.lend(goods), goods.size()});
    }
    api::required(count, "count") = lent.shops.size();
    api::required(shops, "shops") = lent.shops.data();
  });
}

burgh_result burgh_take_stock(burgh_world world, const char* shop, const burgh_item* wanted, int64_t now_ms,
                              double* price) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    double& paid = api::required(price, "price");
    const burgh_item item = api::required(wanted, "wanted");
    const std::optional<double> asked =
        item.price == BURGH_ANY_PRICE ? std::nullopt : std::optional(api::checked_number(item.price, "price"));
    const burgh::Goods goods = checked_goods({item.id, 0, item.count});
    const std::string id = checked_shop(hosted.town, shop, api::checked_time(now_ms));
    paid = api::value(hosted.town.edits().take_stock(id, goods.item, asked, goods.count, now_ms));
  });
}
