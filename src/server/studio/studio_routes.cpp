#include "server/studio/studio_routes.hpp"

#include "server/story/asking.hpp"
#include "server/studio/page_routes.hpp"
#include "server/studio/picture.hpp"
#include "server/studio/portrait.hpp"
#include "server/studio/records.hpp"

namespace burgh::server {
namespace {

/// With room for the clock to run on.
constexpr std::int64_t kLatestShownMs = 300'000'000'000'000;
constexpr std::int64_t kLongestCrowdMs = 600'000;
constexpr std::int64_t kLongestLiveMs = 5000;
constexpr double kWidestCrowdM = 10'000;
constexpr double kWidestLiveM = 200;
constexpr std::size_t kMostCarts = 32;

using Worlds = Backroom::Worlds;
using Work = Backroom::Work;

std::int64_t whole_in(const Request& request, std::string_view name, std::int64_t least, std::int64_t most,
                      std::optional<std::int64_t> usual) {
  const std::optional<double> given = request.number(name, static_cast<double>(least), static_cast<double>(most));
  if (!given && !usual) bad_request(std::string(name) + " is missing");
  if (given && *given != std::floor(*given)) bad_request(std::string(name) + " must be a whole number");
  return given ? static_cast<std::int64_t>(*given) : usual.value_or(0);
}

std::int64_t asked_time(const Request& request) {
  return whole_in(request, "time_ms", -kLatestShownMs, kLatestShownMs, request.time_ms);
}

bool is_players(const Request& request) {
  return request.caller.access != Access::kGame;
}

Work ask_for_map(const Request& request) {
  return [scene = Scene{request.text("map")}, is_for_player = is_players(request)](Worlds& worlds) {
    return map_json(worlds.mirror.world(), scene.map_in(worlds.mirror.world()), is_for_player);
  };
}

Work ask_for_ground(const Request& request) {
  return [scene = Scene{request.text("map")}](Worlds& worlds) {
    return ground_json(worlds.mirror.world(), scene.map_in(worlds.mirror.world()));
  };
}

Work ask_for_roster(const Request& request) {
  return [is_for_player = is_players(request)](Worlds& worlds) {
    return roster_json(worlds.mirror.world(), is_for_player);
  };
}

Work ask_for_way(const Request& request) {
  return [body = body_with(request, {"from", "to"}), now_ms = request.time_ms](Worlds& worlds) {
    const World& world = worlds.mirror.world();
    return way_json(world, spot_in(body["from"], world), spot_in(body["to"], world), now_ms);
  };
}

Work ask_for_crowd(const Request& request) {
  Scene scene{request.text("map"), asked_time(request), whole_in(request, "span_ms", 0, kLongestCrowdMs, 0)};
  const std::optional<double> x = request.number("x", -kFarthestM, kFarthestM);
  const std::optional<double> z = request.number("z", -kFarthestM, kFarthestM);
  const std::optional<double> radius_m = request.number("radius_m", 0, kWidestCrowdM);
  if (x && z && radius_m) {
    scene.centre = {static_cast<float>(*x), BURGH_ON_GROUND, static_cast<float>(*z)};
    scene.radius_m = static_cast<float>(*radius_m);
  } else if (x || z || radius_m) {
    bad_request("give x, z and radius_m together");
  }
  return [scene = std::move(scene)](Worlds& worlds) { return crowd_json(worlds.mirror.world(), scene); };
}

Work ask_for_day(const Request& request) {
  return [id = required_text(request, "npc_id"), day = whole_in(request, "day", -kLatestShownMs, kLatestShownMs, {})](
             Worlds& worlds) { return day_json(worlds.mirror.world(), id, day); };
}

Work ask_why(const Request& request) {
  return [id = required_text(request, "npc_id"), time_ms = asked_time(request)](Worlds& worlds) {
    return why_json(worlds.mirror.world(), id, time_ms);
  };
}

Work ask_for_bodies(const Request& request) {
  const JsonValue body =
      body_with(request, {"session", "time_ms", "span_ms", "map", "position", "radius_m", "carts", "avatar"});
  LiveScene live{body["session"].text(),
                 {body["map"].text_if_given(), body["time_ms"].integer(-kLatestShownMs, kLatestShownMs),
                  body["span_ms"].integer(0, kLongestLiveMs), body["position"].point()}};
  if (body["radius_m"].given()) live.scene.radius_m = static_cast<float>(body["radius_m"].number(1, kWidestLiveM));
  if (body["avatar"].given()) live.avatar = body["avatar"].point();
  for (const JsonValue& cart : body["carts"].given() ? body["carts"].items() : std::vector<JsonValue>{}) {
    refuse_other_keys(cart, "a cart", {"position", "yaw"});
    live.carts.push_back({cart["position"].point(), static_cast<float>(cart["yaw"].number(-1e6, 1e6))});
  }
  if (live.carts.size() > kMostCarts) bad_request("there may be 32 carts at most");
  return [live = std::move(live), now_ms = request.time_ms](Worlds& worlds) {
    return worlds.rehearsals.play(live, now_ms);
  };
}

Response set_clock(const ServerClock& clock, bool has_key, const Request& request) {
  const std::int64_t time_ms = body_with(request, {"time_ms"})["time_ms"].integer(-kLatestShownMs, kLatestShownMs);
  if (has_key) throw Refusal{409, "conflict", "a server with a key has players, so its clock cannot be set"};
  clock.set(time_ms);
  return {.body = JsonWriter().open_object().key("server_time_ms").integer(clock.now_ms()).close_object().take()};
}

}  // namespace

StudioRoutes::StudioRoutes(Routes& routes, Keeper& keeper, const ServerClock& clock, bool has_key)
    : backroom_(keeper, [clock] { return clock.now_ms(); }) {
  const auto add = [&](const char* method, const char* path, Access access, std::function<Work(const Request&)> read) {
    routes.add(method, path, access,
               [this, read = std::move(read)](const Request& request, const Responder& responder) {
                 backroom_.answer(responder, read(request));
               });
  };
  add_page_routes(routes);
  add("GET", "/studio/town", Access::kPlayer, [has_key](const Request& request) -> Work {
    return [can_set = !has_key && !is_players(request)](Worlds& worlds) {
      return town_json(worlds.mirror.world(), can_set);
    };
  });
  add("GET", "/studio/map", Access::kPlayer, ask_for_map);
  add("GET", "/studio/ground", Access::kPlayer, ask_for_ground);
  add("GET", "/studio/roster", Access::kPlayer, ask_for_roster);
  add("POST", "/studio/way", Access::kPlayer, ask_for_way);
  add("GET", "/studio/crowd", Access::kGame, ask_for_crowd);
  add("GET", "/studio/day", Access::kGame, ask_for_day);
  add("GET", "/studio/why", Access::kGame, ask_why);
  add("POST", "/studio/live", Access::kGame, ask_for_bodies);
  routes.add("POST", "/studio/clock", Access::kGame,
             [clock, has_key](const Request& request, const Responder& responder) {
               responder.send(set_clock(clock, has_key, request));
             });
}

}  // namespace burgh::server
