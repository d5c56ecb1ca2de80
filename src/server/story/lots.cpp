// The routes of lots, their owners and their people.

#include <algorithm>

#include "server/http/json_writer.hpp"
#include "server/story/receipts.hpp"

namespace burgh::server {
namespace {

constexpr std::ptrdiff_t kLotsAPage = 100;

/// A placement, with the player for whom the game asks.
struct AskedPlacement {
  AskedPlacement(const Request& request, const JsonValue& body)
      : position(body["position"].point()),
        yaw(static_cast<float>(body["yaw"].given() ? body["yaw"].number(-1e6, 1e6) : 0)) {
    if (body["player"].given()) player = request.player(body["player"].text());
    if (!body["route"].given()) return;
    for (const JsonValue& point : body["route"].items()) route.push_back(point.point());
  }

  [[nodiscard]] burgh_placement placement() const {
    return {.position = position, .yaw = yaw, .route = route.data(), .route_count = route.size()};
  }

  std::optional<std::string> player;
  burgh_vec3 position;
  float yaw;
  std::vector<burgh_vec3> route;
};

void write_placed(JsonWriter& json, const World& world, const burgh_placed& placed) {
  json.open_object().key("npc_id").string(world.describe(placed.resident).id).key("persona").string(placed.persona);
  json.key("position").point(placed.placement->position).key("yaw").number(placed.placement->yaw);
  json.key("route").open_array();
  for (const burgh_vec3& point : std::span(placed.placement->route, placed.placement->route_count)) json.point(point);
  json.close_array().close_object();
}

/// A token does not learn other players' ids.
void write_lot(JsonWriter& json, const World& world, const char* id, const Caller& caller) {
  const burgh_lot_info lot = world.describe_lot(id);
  json.open_object().key("id").string(lot.id).key("name").string(lot.name).key("map").string(world.map_id(lot.map));
  json.key("outline").open_array();
  for (const burgh_vec3& corner : std::span(lot.corners, lot.corner_count)) {
    json.open_array().number(corner.x).number(corner.z).close_array();
  }
  json.close_array().key("cap").integer(lot.cap).key("owned").boolean(lot.owner != nullptr);
  const bool may_know = lot.owner != nullptr && (caller.access == Access::kGame || caller.player == lot.owner);
  json.key("owner").string_or_null(may_know ? lot.owner : nullptr).key("people").open_array();
  for (const burgh_placed& placed : std::span(lot.placed, lot.placed_count)) write_placed(json, world, placed);
  json.close_array().close_object();
}

void get_lots(Keeper& keeper, const Request& request, const Responder& responder) {
  std::optional<std::string> owner = request.text("owner");
  if (owner) owner = request.player(owner);
  auto work = [owner, only = request.text("lot"), after = request.text("after"), caller = request.caller](Desk& desk) {
    std::vector<const char*> ids = desk.world.list_lots(c_str_or_null(owner));
    const char* wanted = only ? desk.world.describe_lot(*only).id : nullptr;
    std::erase_if(ids, [&](std::string_view id) { return (only && id != wanted) || (after && id <= *after); });
    const auto end = ids.begin() + std::min(kLotsAPage, std::ssize(ids));
    std::ranges::partial_sort(ids, end, std::less<std::string_view>());
    JsonWriter json;
    json.open_object().key("lots").open_array();
    for (const char* id : std::span(ids.begin(), end)) write_lot(json, desk.world, id, caller);
    json.close_array().key("next").string_or_null(end == ids.end() ? nullptr : end[-1]);
    return Response{200, json.close_object().take()};
  };
  answer_after_reading(keeper, responder, {}, std::move(work));
}

void get_personas(Keeper& keeper, const Request& /*request*/, const Responder& responder) {
  answer_after_reading(keeper, responder, {}, [](Desk& desk) {
    JsonWriter json;
    json.open_object().key("personas").open_array();
    for (const burgh_persona& persona : desk.world.list_personas()) {
      json.open_object().key("id").string(persona.id).key("name").string(persona.name);
      json.key("job").string_or_null(persona.job).key("voice").string_or_null(persona.voice).close_object();
    }
    return Response{200, json.close_array().close_object().take()};
  });
}

void hand_over(Keeper& keeper, const Request& request, const Responder& responder, const std::string& lot,
               std::optional<std::string> player) {
  answer_once(keeper, request, responder, {}, [lot, player = std::move(player)](Desk& desk) {
    desk.world.set_lot_owner(lot, c_str_or_null(player));
    return no_content();
  });
}

void set_lot_owner(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"lot", "player", "request_id"});
  hand_over(keeper, request, responder, body["lot"].text(), request.player(body["player"].text()));
}

void clear_lot_owner(Keeper& keeper, const Request& request, const Responder& responder) {
  expect_query(request, {"lot", "request_id"});
  hand_over(keeper, request, responder, required_text(request, "lot"), std::nullopt);
}

void place_persona(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"lot", "persona", "player", "position", "yaw", "route", "request_id"});
  auto work = [asked = AskedPlacement(request, body), lot = body["lot"].text(),
               persona = body["persona"].text()](Desk& desk) {
    const burgh_resident her = desk.world.place_persona(c_str_or_null(asked.player), lot, persona, asked.placement());
    JsonWriter json;
    return Response{200, json.open_object().key("npc_id").string(desk.world.describe(her).id).close_object().take()};
  };
  answer_once(keeper, request, responder, {}, std::move(work));
}

void move_persona(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"npc_id", "player", "position", "yaw", "route", "request_id"});
  auto work = [asked = AskedPlacement(request, body), id = body["npc_id"].text()](Desk& desk) {
    desk.world.move_persona(c_str_or_null(asked.player), desk.world.find_resident(id), asked.placement());
    return no_content();
  };
  answer_once(keeper, request, responder, {}, std::move(work));
}

void remove_persona(Keeper& keeper, const Request& request, const Responder& responder) {
  expect_query(request, {"npc_id", "player", "request_id"});
  auto work = [id = required_text(request, "npc_id"), player = request.text("player")](Desk& desk) {
    desk.world.remove_persona(c_str_or_null(player), desk.world.find_resident(id));
    return no_content();
  };
  answer_once(keeper, request, responder, {}, std::move(work));
}

}  // namespace

void add_lot_routes(Routes& routes, Keeper& keeper) {
  routes.add("GET", "/lots", Access::kPlayer, std::bind_front(get_lots, std::ref(keeper)));
  routes.add("GET", "/lots/personas", Access::kPlayer, std::bind_front(get_personas, std::ref(keeper)));
  // Everyone sees a lot's people, so changing them is changing the town, which no token may do.
  routes.add("PUT", "/lots/owner", Access::kGame, std::bind_front(set_lot_owner, std::ref(keeper)));
  routes.add("DELETE", "/lots/owner", Access::kGame, std::bind_front(clear_lot_owner, std::ref(keeper)));
  routes.add("POST", "/lots/people", Access::kGame, std::bind_front(place_persona, std::ref(keeper)));
  routes.add("PUT", "/lots/people", Access::kGame, std::bind_front(move_persona, std::ref(keeper)));
  routes.add("DELETE", "/lots/people", Access::kGame, std::bind_front(remove_persona, std::ref(keeper)));
}

}  // namespace burgh::server
