#include "server/loot/loot_routes.hpp"

#include <algorithm>

#include "server/http/json_writer.hpp"
#include "server/story/receipts.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kPilesAPage = 500;
/// The greatest whole number that every reader of JSON keeps.
constexpr std::int64_t kLargestWhole = (std::int64_t{1} << 53) - 1;

/// An item of a request, which owns its id.
struct AskedItem {
  std::string id;
  double price = 0;
  std::uint64_t count = 0;

  [[nodiscard]] burgh_item item() const { return {id.c_str(), price, count}; }
};

std::uint64_t count_in(const JsonValue& object) {
  return object["count"].given() ? object["count"].integer(1, kLargestWhole) : 1;
}

JsonWriter& write_items(JsonWriter& json, std::span<const burgh_item> items) {
  json.key("items").open_array();
  for (const burgh_item& item : items) {
    json.open_object().key("id").string(item.id).key("price").number(item.price);
    json.key("count").integer(static_cast<std::int64_t>(item.count)).close_object();
  }
  return json.close_array();
}

void write_pile(JsonWriter& json, const World& world, const burgh_pile& pile) {
  const auto time_or_null = [&](std::int64_t time_ms) { time_ms == BURGH_NEVER ? json.null() : json.integer(time_ms); };
  json.open_object().key("id").integer(static_cast<std::int64_t>(pile.id));
  json.key("map").string_or_null(pile.spot.map == UINT32_MAX ? nullptr : world.map_id(pile.spot.map));
  json.key("position").point(pile.spot.position);
  write_items(json, {pile.items, pile.item_count}).key("carried").boolean(pile.carried);
  json.key("finder").string_or_null(pile.finder).key("shop").string_or_null(pile.shop);
  json.key("dropped_ms").integer(pile.dropped_ms).key("picked_ms");
  time_or_null(pile.picked_ms);
  json.key("delivered_ms");
  time_or_null(pile.delivered_ms);
  json.close_object();
}

Response items_reply(std::span<const burgh_item> items) {
  JsonWriter json;
  return {200, write_items(json.open_object(), items).close_object().take()};
}

void drop_pile(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"position", "map", "items", "request_id"});
  std::vector<AskedItem> asked;
  for (const JsonValue& item : body["items"].items()) {
    refuse_other_keys(item, "an item", {"id", "price", "count"});
    asked.push_back({item["id"].text(), item["price"].number(), count_in(item)});
  }
  answer_once(keeper, request, responder, {}, [body, asked = std::move(asked)](Desk& desk) {
    std::vector<burgh_item> items(asked.size());
    std::ranges::transform(asked, items.begin(), &AskedItem::item);
    desk.world.drop_pile(spot_in(body, desk.world), items, desk.now_ms);
    JsonWriter json;
    write_pile(json, desk.world, desk.world.list_piles(desk.now_ms).back());
    return Response{200, json.take()};
  });
}

void list_piles(Keeper& keeper, const Request& request, const Responder& responder) {
  const auto after = static_cast<std::uint64_t>(request.number("after", 0, kLargestWhole).value_or(0));
  answer_after_reading(keeper, responder, {}, [after](Desk& desk) {
    const std::vector<burgh_pile> all = desk.world.list_piles(desk.now_ms);
    const std::span<const burgh_pile> rest(std::ranges::upper_bound(all, after, {}, &burgh_pile::id), all.end());
    const std::span<const burgh_pile> page = rest.first(std::min(rest.size(), kPilesAPage));
    JsonWriter json;
    json.open_object().key("time_ms").integer(desk.now_ms).key("loot").raw(piles_json(desk.world, page)).key("next");
    page.size() == rest.size() ? json.null() : json.integer(static_cast<std::int64_t>(page.back().id));
    return Response{200, json.close_object().take()};
  });
}

void take_pile(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"id", "request_id"});
  answer_once(keeper, request, responder, {}, [id = body["id"].integer(1, kLargestWhole)](Desk& desk) {
    return items_reply(desk.world.take_pile(id, desk.now_ms));
  });
}

void read_stock(Keeper& keeper, const Request& request, const Responder& responder) {
  answer_after_reading(keeper, responder, {}, [only = request.text("shop")](Desk& desk) {
    JsonWriter json;
    json.open_object().key("time_ms").integer(desk.now_ms).key("shops").open_array();
    for (const burgh_shop& shop : desk.world.read_stock(c_str_or_null(only), desk.now_ms)) {
      write_items(json.open_object().key("shop").string(shop.keeper), {shop.items, shop.item_count}).close_object();
    }
    return Response{200, json.close_array().close_object().take()};
  });
}

void take_stock(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"shop", "id", "price", "count", "request_id"});
  const AskedItem asked{body["id"].text(), body["price"].given() ? body["price"].number(0) : BURGH_ANY_PRICE,
                        count_in(body)};
  answer_once(keeper, request, responder, {}, [asked, shop = body["shop"].text()](Desk& desk) {
    burgh_item taken = asked.item();
    taken.price = desk.world.take_stock(shop, taken, desk.now_ms);
    return items_reply({&taken, 1});
  });
}

}  // namespace

std::string piles_json(const World& world, std::span<const burgh_pile> piles) {
  JsonWriter json;
  json.open_array();
  for (const burgh_pile& pile : piles) write_pile(json, world, pile);
  return json.close_array().take();
}

void add_loot_routes(Routes& routes, Keeper& keeper) {
  // Only the game knows what a player holds and can pay, so no token may move an item.
  routes.add("POST", "/world/loot", Access::kGame, std::bind_front(drop_pile, std::ref(keeper)));
  routes.add("GET", "/world/loot", Access::kGame, std::bind_front(list_piles, std::ref(keeper)));
  routes.add("POST", "/world/loot/take", Access::kGame, std::bind_front(take_pile, std::ref(keeper)));
  routes.add("GET", "/world/stock", Access::kPlayer, std::bind_front(read_stock, std::ref(keeper)));
  routes.add("POST", "/world/stock/take", Access::kGame, std::bind_front(take_stock, std::ref(keeper)));
}

}  // namespace burgh::server
