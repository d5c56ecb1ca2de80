// The routes that change the town: facts, overrides and the pack.

#include <algorithm>
#include <array>

#include "server/http/json_writer.hpp"
#include "server/story/receipts.hpp"

namespace burgh::server {
namespace {

/// Time enough for every replica to hear of an order that names no moment.
constexpr std::int64_t kUsualNoticeMs = 1000;

Response facts_response(const World& world, std::int64_t time_ms) {
  JsonWriter json;
  json.open_object().key("time_ms").integer(time_ms).key("facts").open_object();
  const burgh_town_info town = world.describe();
  for (const char* id : std::span(town.facts, town.fact_count)) json.key(id).number(world.read_fact(id, time_ms));
  return {200, json.close_object().close_object().take()};
}

/// A moment that has passed while the request was on its way is now: the past is never changed.
std::int64_t not_before_now(std::optional<std::int64_t> time_ms, const Desk& desk) {
  return std::max(time_ms.value_or(desk.now_ms), desk.now_ms);
}

void get_facts(Keeper& keeper, const Request& request, const Responder& responder) {
  const std::optional<double> time_ms = request.number("time_ms", -BURGH_TIME_LIMIT_MS, BURGH_TIME_LIMIT_MS);
  answer_after_reading(keeper, responder, {}, [time_ms](Desk& desk) {
    return facts_response(desk.world, time_ms ? static_cast<std::int64_t>(*time_ms) : desk.now_ms);
  });
}

void set_facts(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"set", "from_ms", "request_id"});
  if (!body["set"].given()) bad_request("set is missing");
  answer_once(keeper, request, responder, {},
              [set = numbers_in(body["set"]), from = time_if_given(body["from_ms"])](Desk& desk) {
                const std::int64_t from_ms = not_before_now(from, desk);
                for (const auto& [id, value] : set) desk.world.set_fact(id, value, desk.now_ms, from_ms);
                return facts_response(desk.world, from_ms);
              });
}

std::uint8_t order_in(const JsonValue& body) {
  constexpr std::array<std::string_view, 7> kOrders{"release", "absent", "put", "send", "hold", "take", "follow"};
  const auto* found = std::ranges::find(kOrders, body["order"].text());
  if (found == kOrders.end()) bad_request("order must be absent, put, send, hold, take, follow or release");
  return static_cast<std::uint8_t>(found - kOrders.begin());
}

void make_override(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"npc_id", "order", "player", "place", "position", "map", "yaw", "doing",
                                             "away", "leader", "from_ms", "request_id"});
  const std::uint8_t order = order_in(body);
  const bool has_target = order == BURGH_ORDER_PUT || order == BURGH_ORDER_SEND || order == BURGH_ORDER_TAKE;
  if (static_cast<int>(body["place"].given()) + static_cast<int>(body["position"].given()) != (has_target ? 1 : 0)) {
    bad_request(has_target ? "give either place or position" : "only put, send and take have a place or a position");
  }
  if (body["leader"].given() != (order == BURGH_ORDER_FOLLOW)) bad_request("follow, and no other order, has a leader");
  const std::optional player =
      body["player"].given() ? std::optional(request.player(body["player"].text())) : std::nullopt;
  answer_once(keeper, request, responder, player.value_or(""), [body, order, player](Desk& desk) {
    const std::optional<std::string> place = body["place"].text_if_given();
    const std::optional<std::string> doing = body["doing"].text_if_given();
    const auto yaw = static_cast<float>(body["yaw"].given() ? body["yaw"].number(-1e6, 1e6) : 0);
    const burgh_resident leader =
        body["leader"].given() ? desk.world.find_resident(body["leader"].text()) : burgh_resident{};
    desk.world.set_override(desk.world.find_resident(body["npc_id"].text()),
                            {.order = order,
                             .player = c_str_or_null(player),
                             .place = c_str_or_null(place),
                             .spot = body["position"].given() ? spot_in(body, desk.world) : burgh_spot{},
                             .yaw = body["yaw"].given() ? &yaw : nullptr,
                             .doing = c_str_or_null(doing),
                             .away = body["away"].given() && body["away"].boolean(),
                             .leader = leader},
                            desk.now_ms, not_before_now(time_if_given(body["from_ms"]), desk));
    return no_content();
  });
}

void release_override(Keeper& keeper, const Request& request, const Responder& responder) {
  expect_query(request, {"npc_id", "player", "request_id"});
  const std::string npc_id = required_text(request, "npc_id");
  std::optional<std::string> player = request.text("player");
  if (player) player = request.player(player);
  answer_once(keeper, request, responder, player.value_or(""), [id = npc_id, player](Desk& desk) {
    desk.world.set_override(desk.world.find_resident(id),
                            {.order = BURGH_ORDER_RELEASE, .player = c_str_or_null(player)}, desk.now_ms);
    return no_content();
  });
}

Response pack_response(const KeeperStatus& status) {
  JsonWriter json;
  json.open_object().key("pack").string(hash_to_text(status.pack_hash)).key("waiting");
  status.waiting_pack_hash ? json.string(hash_to_text(*status.waiting_pack_hash)) : json.null();
  json.key("order");
  if (const std::optional<PackOrder>& order = status.pack_order) {
    json.open_object().key("pack").string(hash_to_text(order->hash)).key("at_ms").integer(order->at_ms).close_object();
  } else {
    json.null();
  }
  return {200, json.close_object().take()};
}

void order_pack(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"pack", "at_ms", "request_id"});
  const std::string wanted = body["pack"].text();
  answer_once(keeper, request, responder, {}, [&keeper, wanted, at = time_if_given(body["at_ms"])](Desk& desk) {
    KeeperStatus status = keeper.status();
    const bool is_current = wanted == hash_to_text(status.pack_hash);
    const std::uint64_t hash = is_current ? status.pack_hash : status.waiting_pack_hash.value_or(status.pack_hash);
    if (wanted != hash_to_text(hash)) {
      throw Refusal{409, "unknown-pack", "this replica neither uses that pack nor has it waiting"};
    }
    status.pack_order = {hash, at ? not_before_now(at, desk) : desk.now_ms + kUsualNoticeMs};
    Keeper::order_pack(desk, *status.pack_order);
    return pack_response(status);
  });
}

}  // namespace

void add_town_routes(Routes& routes, Keeper& keeper) {
  routes.add("GET", "/story/facts", Access::kGame, std::bind_front(get_facts, std::ref(keeper)));
  routes.add("POST", "/story/facts", Access::kGame, std::bind_front(set_facts, std::ref(keeper)));
  routes.add("POST", "/story/overrides", Access::kGame, std::bind_front(make_override, std::ref(keeper)));
  routes.add("DELETE", "/story/overrides", Access::kGame, std::bind_front(release_override, std::ref(keeper)));
  routes.add("GET", "/town/pack", Access::kGame,
             [&keeper](const Request&, const Responder& responder) { responder.send(pack_response(keeper.status())); });
  routes.add("POST", "/town/pack", Access::kGame, std::bind_front(order_pack, std::ref(keeper)));
}

}  // namespace burgh::server
