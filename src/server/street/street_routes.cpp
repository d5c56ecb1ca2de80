#include "server/street/street_routes.hpp"

#include <functional>
#include <span>

#include "server/story/receipts.hpp"
#include "server/street/earpieces.hpp"

namespace burgh::server {
namespace {

void listen_to_street(Keeper& keeper, Earpieces& earpieces, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"player", "position", "map", "lang", "stand_in_clips", "game"});
  const bool is_token = request.caller.access != Access::kGame;
  const auto earpiece = std::make_shared<const Earpiece>(
      Earpiece{request.player(body["player"].text_if_given()), body, game_values_in(request, body), request.worker,
               request.socket, is_token ? request.caller.expires_ms : 0});
  std::ignore = body["position"].point();
  const Preferences preferences(body);
  if (request.socket != 0) earpieces.add(earpiece);
  answer_after_writing(keeper, responder, earpiece->player, [earpiece, preferences, &earpieces](Desk& desk) {
    JsonWriter json;
    try {
      preferences.apply(desk.world, earpiece->player);
      earpiece->listen(desk, json.open_object());
    } catch (...) {
      if (earpiece->socket != 0) earpieces.remove(earpiece->player);
      throw;
    }
    return Response{200, json.close_object().take()};
  });
}

void announce_event(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body =
      body_with(request, {"event", "position", "map", "radius_m", "player", "arguments", "request_id"});
  if (!body["position"].given() && (body["radius_m"].given() || body["map"].given())) {
    bad_request("radius_m and map go with a position");
  }
  answer_once(keeper, request, responder, {}, [body](Desk& desk) {
    const std::string event = body["event"].text();
    const std::optional<std::string> player = body["player"].text_if_given();
    const std::vector<Argument> arguments = arguments_in(body["arguments"]);
    const std::vector<burgh_field> fields = fields_of(arguments);
    const bool is_local = body["position"].given();
    const burgh_spot spot = is_local ? spot_in(body, desk.world) : burgh_spot{};
    desk.world.announce(
        {.event = event.c_str(),
         .time_ms = desk.now_ms,
         .spot = is_local ? &spot : nullptr,
         .radius_m = body["radius_m"].given() ? static_cast<float>(body["radius_m"].number(0, kFarthestM)) : 0,
         .player = c_str_or_null(player),
         .arguments = fields.data(),
         .argument_count = fields.size()});
    return no_content();
  });
}

Response mutes_response(const std::string& player, Desk& desk) {
  const burgh_mutes mutes = desk.world.read_mutes(player);
  JsonWriter json;
  json.open_object().key("npc_ids").open_array();
  for (const burgh_resident resident : std::span(mutes.residents, mutes.resident_count)) {
    json.string(desk.world.describe(resident).id);
  }
  json.close_array().key("categories").open_array();
  for (const char* category : std::span(mutes.categories, mutes.category_count)) json.string(category);
  return {200, json.close_array().close_object().take()};
}

void change_mute(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"player", "npc_id", "category", "muted"});
  const std::string player = request.player(body["player"].text_if_given());
  if (body["npc_id"].given() == body["category"].given()) bad_request("give one of npc_id and category");
  answer_after_writing(keeper, responder, player, [player, body](Desk& desk) {
    const bool muted = !body["muted"].given() || body["muted"].boolean();
    body["npc_id"].given() ? desk.world.mute_resident(player, desk.world.find_resident(body["npc_id"].text()), muted)
                           : desk.world.mute_category(player, body["category"].text(), muted);
    return mutes_response(player, desk);
  });
}

}  // namespace

StreetRoutes::StreetRoutes(Routes& routes, Front& front, Keeper& keeper)
    : earpieces_(std::make_unique<Earpieces>(front, keeper)) {
  routes.add("POST", "/story/street", Access::kPlayer,
             std::bind_front(listen_to_street, std::ref(keeper), std::ref(*earpieces_)));
  routes.add("DELETE", "/story/street", Access::kPlayer, [this](const Request& request, const Responder& responder) {
    earpieces_->remove(request.player(request.text("player")));
    responder.send(no_content());
  });
  routes.add("POST", "/story/street/events", Access::kGame, std::bind_front(announce_event, std::ref(keeper)));
  routes.add("GET", "/story/street/mutes", Access::kPlayer,
             [&keeper](const Request& request, const Responder& responder) {
               const std::string player = request.player(request.text("player"));
               answer_after_reading(keeper, responder, player, std::bind_front(mutes_response, player));
             });
  routes.add("POST", "/story/street/mutes", Access::kPlayer, std::bind_front(change_mute, std::ref(keeper)));
}

StreetRoutes::~StreetRoutes() = default;

void StreetRoutes::socket_closed(std::size_t worker, std::uint64_t socket) {
  earpieces_->socket_closed(worker, socket);
}

}  // namespace burgh::server
