#include "server/world/world_routes.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>

#include "server/http/json_value.hpp"
#include "server/http/json_writer.hpp"
#include "server/world/audience.hpp"

namespace burgh::server {
namespace {

constexpr double kUsualRadiusM = 100;
constexpr double kWidestRadiusM = 1000;
/// News is gathered for this long, so that a busy town's sockets are not gone through for every line said.
constexpr std::int64_t kGatherMs = 20;
constexpr int kPushesAtOnce = 32;

using View = std::shared_ptr<const PlayerView>;

Viewpoint read_viewpoint(const Request& request) {
  const std::optional<double> x = request.number("x", -kFarthestM, kFarthestM);
  const std::optional<double> y = request.number("y", -kFarthestM, kFarthestM);
  const std::optional<double> z = request.number("z", -kFarthestM, kFarthestM);
  if (!x || !z) bad_request(x ? "z is missing" : "x is missing");
  Viewpoint viewpoint{{static_cast<float>(*x), y ? static_cast<float>(*y) : BURGH_ON_GROUND, static_cast<float>(*z)},
                      request.text("map"),
                      static_cast<float>(request.number("radius_m", 0, kWidestRadiusM).value_or(kUsualRadiusM))};
  std::optional<std::string> named = request.text("player");
  if (named || request.caller.access == Access::kPlayer) viewpoint.player = request.player(std::move(named));
  return viewpoint;
}

}  // namespace

/// One worker's world, and all that is kept with it. Only that worker's thread uses it.
class Outpost {
 public:
  Outpost(std::size_t worker, Front& front, Keeper& keeper, const ServerClock& clock)
      : worker_(worker), front_(front), keeper_(keeper), clock_(clock), mirror_(keeper, [this] {
          front_.post(worker_, [this] { catch_up(); });
        }) {}

  void list_objects(const Request& request, const Responder& responder) {
    Viewpoint viewpoint = read_viewpoint(request);
    if (request.socket != 0) audience_.watch(request.socket, viewpoint);
    if (const std::optional<View> view = view_at_hand(viewpoint.player)) {
      return answer(viewpoint, *view, request.socket, responder);
    }
    fetch_view(viewpoint.player, [this, viewpoint, socket = request.socket, responder](const View& view) {
      try {
        answer(viewpoint, view, socket, responder);
      } catch (...) {
        responder.refuse(current_refusal());
      }
    });
  }

  void leave(std::uint64_t socket) { audience_.leave(socket); }

 private:
  /// Null for no player, and nothing if the database must be asked.
  std::optional<View> view_at_hand(const std::string& player) const {
    View view = player.empty() ? nullptr : keeper_.view_of(player);
    return view || player.empty() ? std::optional(std::move(view)) : std::nullopt;
  }

  void fetch_view(const std::string& player, std::function<void(const View&)> then) {
    keeper_.fetch_view(player, [this, call = std::move(then)](View view) {
      front_.post(worker_, [call, fetched = std::move(view)] { call(fetched); });
    });
  }

  /// Gives the time that it has caught up to.
  std::int64_t catch_up() {
    const std::int64_t now_ms = clock_.now_ms();
    TownNews news = mirror_.refresh(now_ms);
    if (news.new_pack) {
      listing_.forget();
      JsonWriter json;
      json.open_object().key("type").string("reloaded");
      json.key("pack").string(hash_to_text(mirror_.world().describe().pack_hash));
      front_.push_to_all(worker_, json.close_object().take());
    }
    if (news.empty() || audience_.empty()) return now_ms;
    if (gathered_.empty())
      front_.post(
          worker_, [this] { spread_news(); }, kGatherMs);
    gathered_.everyone = gathered_.everyone || news.everyone;
    gathered_.loot = gathered_.loot || news.loot;
    std::ranges::move(news.residents, std::back_inserter(gathered_.residents));
    return now_ms;
  }

  void look(const Viewpoint& viewpoint, const View& view) {
    const std::int64_t now_ms = catch_up();
    mirror_.look_as(view);
    listing_.look(mirror_.world(), viewpoint, now_ms);
  }

  void answer(const Viewpoint& viewpoint, const View& view, std::uint64_t socket, const Responder& responder) {
    look(viewpoint, view);
    if (socket != 0) audience_.told(socket, listing_);
    Response response{.body = "{"};
    listing_.write(response.body, listing_.sightings(), view.get());
    response.body.append(",\"loot\":").append(listing_.loot()).append("}");
    responder.send(std::move(response));
  }

  void spread_news() {
    mirror_.look_as(nullptr);
    audience_.hear(std::exchange(gathered_, {}), mirror_.world(), clock_.now_ms());
    push_some();
  }

  void push_some() {
    for (int pushes = 0; pushes < kPushesAtOnce; ++pushes) {
      const std::optional<std::uint64_t> socket = audience_.next_owed();
      if (!socket) return;
      const Viewpoint* viewpoint = audience_.viewpoint_of(*socket);
      if (viewpoint == nullptr) continue;
      if (const std::optional<View> view = view_at_hand(viewpoint->player)) {
        push(*socket, *view);
      } else {
        fetch_view(viewpoint->player, [this, socket](const View& fetched) { push(*socket, fetched); });
      }
    }
    front_.post(worker_, [this] { push_some(); });
  }

  void push(std::uint64_t socket, const View& view) {
    const Viewpoint* viewpoint = audience_.viewpoint_of(socket);
    if (viewpoint == nullptr) return;
    try {
      look(*viewpoint, view);
    } catch (const Exception&) {
      return audience_.leave(socket);  // The town has no such map.
    }
    const std::string message = audience_.message_for(socket, listing_, view.get());
    if (!message.empty()) front_.push(worker_, socket, message);
  }

  std::size_t worker_;
  Front& front_;
  Keeper& keeper_;
  ServerClock clock_;
  Listing listing_;
  Audience audience_;
  TownNews gathered_;
  Mirror mirror_;
};

WorldRoutes::WorldRoutes(Routes& routes, Front& front, Keeper& keeper, const ServerClock& clock) {
  for (std::size_t i = 0; i < front.workers(); ++i) {
    outposts_.push_back(std::make_unique<Outpost>(i, front, keeper, clock));
  }
  routes.add("GET", "/world/objects", Access::kPlayer, [this](const Request& request, const Responder& responder) {
    outposts_[request.worker]->list_objects(request, responder);
  });
}

WorldRoutes::~WorldRoutes() = default;

void WorldRoutes::socket_closed(std::size_t worker, std::uint64_t socket) {
  outposts_[worker]->leave(socket);
}

}  // namespace burgh::server
