// The routes of the language model's kill switch and budgets.

#include "server/http/json_writer.hpp"
#include "server/model/model_service.hpp"
#include "server/story/receipts.hpp"

namespace burgh::server {
namespace {

Response model_response(const Desk& desk, bool has_endpoint, const std::optional<std::string>& player) {
  const burgh_model_info info = desk.world.describe_model(c_str_or_null(player), desk.now_ms);
  JsonWriter json;
  json.open_object().key("on").boolean(info.on).key("has_endpoint").boolean(has_endpoint);
  json.key("prompts").integer(info.prompts).key("budget").integer(info.budget).key("resets_ms").integer(info.resets_ms);
  return {200, json.close_object().take()};
}

}  // namespace

void add_model_routes(Routes& routes, Keeper& keeper, ModelService& model) {
  const bool has_endpoint = model.client() != nullptr;
  routes.add("GET", "/story/model", Access::kGame, [=, &keeper](const Request& request, const Responder& responder) {
    std::optional<std::string> player = request.text("player");
    if (player) player = request.player(player);
    answer_after_reading(keeper, responder, player.value_or(""),
                         [=](Desk& desk) { return model_response(desk, has_endpoint, player); });
  });
  routes.add("POST", "/story/model", Access::kGame, [=, &keeper](const Request& request, const Responder& responder) {
    const bool on = body_with(request, {"on", "request_id"})["on"].boolean();
    answer_once(keeper, request, responder, {}, [=](Desk& desk) {
      desk.world.switch_model(on);
      return model_response(desk, has_endpoint, std::nullopt);
    });
  });
}

}  // namespace burgh::server
