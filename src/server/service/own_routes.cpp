#include "server/service/own_routes.hpp"

#include "server/front/tokens.hpp"
#include "server/front/traffic.hpp"
#include "server/http/json_writer.hpp"
#include "server/story/asking.hpp"

namespace burgh::server {
namespace {

constexpr std::int64_t kUsualTokenS = 900;
constexpr std::int64_t kLongestTokenS = 3600;

/// It is 200 whatever is wrong, since the world routes go on and a balancer must not take every replica away.
Response health(const Request& request, const KeeperStatus& status, const std::string& fault) {
  JsonWriter json;
  json.open_object().key("status").string(status.store_ok && fault.empty() ? "ok" : "degraded");
  json.key("version").string(burgh_version()).key("server_time_ms").integer(request.time_ms);
  json.key("pack").string(hash_to_text(status.pack_hash)).key("waiting_pack");
  status.waiting_pack_hash ? json.string(hash_to_text(*status.waiting_pack_hash)) : json.null();
  json.key("store_ok").boolean(status.store_ok).key("town_error");
  // A fault quotes the town's files, which may hold its secrets.
  fault.empty() ? json.null() : json.string(request.caller.access == Access::kGame ? fault : "the log says why");
  return {.body = json.close_object().take()};
}

std::string town_metrics(const KeeperStatus& status, const Reloads& reloads) {
  const auto counter = [](std::string_view name, std::string_view help, std::uint64_t value) {
    return metric_text(name, "counter", help, static_cast<double>(value));
  };
  const std::string labels =
      std::string("{version=\"") + burgh_version() + "\",pack=\"" + hash_to_text(status.pack_hash) + "\"}";
  return metric_text("burgh_info", "gauge", "The release, and the pack in use.", 1, labels) +
         metric_text("burgh_town_ok", "gauge", "0 while the town's files are broken.", reloads.fault().empty()) +
         counter("burgh_town_builds_total", "Changed towns that were built.", reloads.built) +
         counter("burgh_town_build_failures_total", "Changed towns that were broken.", reloads.failed) +
         metric_text("burgh_store_ok", "gauge", "0 while the database cannot be written.", status.store_ok) +
         counter("burgh_store_jobs_total", "Requests that needed the stored state.", status.jobs) +
         counter("burgh_store_commits_total", "Transactions, each for a group of jobs.", status.commits) +
         counter("burgh_store_errors_total", "Failures of the database.", status.store_errors) +
         metric_text("burgh_players_loaded", "gauge", "Players whose memory is at hand.",
                     static_cast<double>(status.loaded_players));
}

}  // namespace

void add_health_routes(Routes& routes, const Front& front, const Keeper& keeper, const Reloads& reloads,
                       const ModelService& model) {
  routes.add("GET", "/healthz", Access::kAnyone, [&](const Request& request, const Responder& responder) {
    responder.send(health(request, keeper.status(), reloads.fault()));
  });
  routes.add("GET", "/metrics", Access::kGame, [&](const Request&, const Responder& responder) {
    responder.send({.body = front.metrics() + town_metrics(keeper.status(), reloads) + model.metrics(),
                    .content_type = "text/plain; version=0.0.4; charset=utf-8"});
  });
}

void add_token_route(Routes& routes, const std::string& key) {
  routes.add("POST", "/tokens", Access::kGame, [key](const Request& request, const Responder& responder) {
    const JsonValue body = body_with(request, {"player", "ttl_s"});
    const std::string player = request.player(body["player"].text_if_given());
    const std::int64_t ttl_s = body["ttl_s"].given() ? body["ttl_s"].integer(1, kLongestTokenS) : kUsualTokenS;
    // Not the town's clock, which --start-ms can set back.
    const std::int64_t expires_ms = unix_time_ms() + 1000 * ttl_s;
    JsonWriter json;
    json.open_object().key("token").string(Tokens(key).mint(player, expires_ms));
    json.key("player").string(player).key("expires_ms").integer(expires_ms);
    responder.send({.body = json.close_object().take()});
  });
}

}  // namespace burgh::server
