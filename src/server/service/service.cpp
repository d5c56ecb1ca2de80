#include "server/service/service.hpp"

#include <mutex>
#include <utility>

#include "server/desk/desk_routes.hpp"
#include "server/http/log.hpp"
#include "server/keeper/keeper.hpp"
#include "server/ledger/ledger_routes.hpp"
#include "server/loot/loot_routes.hpp"
#include "server/openapi/openapi.hpp"
#include "server/opensim/opensim_routes.hpp"
#include "server/service/clip_route.hpp"
#include "server/service/own_routes.hpp"
#include "server/story/story.hpp"
#include "server/street/street_routes.hpp"
#include "server/studio/studio_routes.hpp"
#include "server/world/world_routes.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kMostFaultsLogged = 20;

KeeperOptions keeper_options(const ServiceOptions& options, const ServerClock& clock) {
  return {.database = options.database,
          .now_ms = [clock] { return clock.now_ms(); },
          .packs_wait = options.hold_packs,
          .report =
              [](bool is_fault, std::string_view event, std::string_view message) {
                Log(is_fault ? Level::kError : Level::kInfo, event).text("message", message);
              }};
}

void log_ledger_fault(std::string_view message) {
  if (message.empty()) {
    Log(Level::kInfo, "ledger_recovered").text("message", "misses are stored again");
  } else {
    Log(Level::kWarning, "ledger_failed").text("message", message);
  }
}

std::optional<KeeperOptions> actors_keeper_options(ServiceOptions options, const ServerClock& clock) {
  if (!options.actors_database) return std::nullopt;
  options.database = *options.actors_database;
  options.hold_packs = false;
  return keeper_options(options, clock);
}

/// Gives the first, or nothing for none.
std::string log_errors(const Diagnostics& diagnostics, std::string_view event) {
  std::vector<Diagnostic> errors = diagnostics.sorted();
  std::erase_if(errors, [](const Diagnostic& found) { return found.severity != Severity::kError; });
  errors.resize(std::min(errors.size(), kMostFaultsLogged));
  for (const Diagnostic& error : errors) {
    Log(Level::kError, event)
        .text("file", error.where.file)
        .number("line", error.where.line)
        .text("code", error.code)
        .text("message", error.message);
  }
  return errors.empty() ? "" : to_string(errors.front());
}

}  // namespace

struct Service::Parts {
  Parts(const TownPack& pack, const ServiceOptions& options)
      : clock(options.start_ms),
        model(options.model),
        front(options.front, clock),
        ledger(pack, options.database, log_ledger_fault),
        clips(routes, options.voice_folder),
        desk(routes, options.town_folder, [this](std::span<const std::byte> saved) { offer(TownPack(saved)); }),
        keeper(pack, keeper_options(options, clock)),
        world(routes, front, keeper, clock),
        street(routes, front, keeper),
        studio(routes, keeper, clock, !options.front.key.empty()),
        opensim(routes, front, keeper, options.actors, actors_keeper_options(options, clock)),
        has_town(options.actors_database.has_value()),
        offered_hash(World(pack).describe().pack_hash) {
    add_loot_routes(routes, keeper);
    add_story_routes(routes, keeper, model, ledger);
    add_ledger_route(routes, ledger);
    add_health_routes(routes, front, keeper, reloads, model);
    add_token_route(routes, options.front.key);
    add_openapi_route(routes);
    front.start(routes, [this](std::size_t worker, std::uint64_t socket) {
      world.socket_closed(worker, socket);
      street.socket_closed(worker, socket);
    });
  }
  ~Parts() {
    model.stop();
    front.stop();
    clips.stop();
    desk.stop();
    studio.stop();
    keeper.stop();
  }

  /// From the watcher, or from a route that has saved a file.
  void offer(const TownPack& pack) {
    const std::uint64_t hash = World(pack).describe().pack_hash;
    const std::scoped_lock lock(offering);
    const bool was_broken = reloads.set_fault("");
    const bool is_new = std::exchange(offered_hash, hash) != hash;
    if (is_new) {
      ++reloads.built;
      keeper.offer_pack(pack);
      ledger.use(pack);
    }
    if (is_new || was_broken) Log(Level::kInfo, "town_built").text("pack", hash_to_text(hash));
  }

  std::mutex offering;
  ServerClock clock;
  Routes routes;
  Reloads reloads;
  ModelService model;
  Front front;
  Ledger ledger;
  ClipRoute clips;
  DeskRoutes desk;
  Keeper keeper;
  WorldRoutes world;
  StreetRoutes street;
  StudioRoutes studio;
  OpenSimRoutes opensim;
  bool has_town;
  std::uint64_t offered_hash;
};

Service::Service(const TownPack& pack, const ServiceOptions& options) : parts_(std::make_unique<Parts>(pack, options)) {
  // A request may already be saving a file.
  const std::scoped_lock lock(parts_->offering);
  Log(Level::kInfo, "started")
      .text("url", url())
      .text("pack", hash_to_text(parts_->offered_hash))
      .text("database", options.database.find("://") == std::string::npos ? options.database : "postgres")
      .number("workers", static_cast<double>(options.front.workers));
}

Service::~Service() = default;

std::string Service::url() const {
  return parts_->front.url();
}

void Service::call(Call call, std::function<void(Response)> answered) {
  parts_->front.call(std::move(call), std::move(answered));
}

void Service::offer(const TownPack& pack) {
  parts_->offer(pack);
}

void Service::keep_old_town(const Diagnostics& diagnostics) {
  const std::string first = log_errors(diagnostics, "town_broken");
  ++parts_->reloads.failed;
  parts_->reloads.set_fault(first.empty() ? "the town could not be built" : first);
}

void Service::offer(const Actors& actors, const Diagnostics& diagnostics) {
  const std::string first = log_errors(diagnostics, "actors_broken");
  if (!parts_->has_town && actors.talk) offer(*actors.talk);
  if (!parts_->has_town) parts_->reloads.set_fault(first);
  try {
    if (actors.is_usable) parts_->opensim.offer(actors);
  } catch (const StoreError& error) {
    Log(Level::kError, "actors_broken").text("message", error.what());
  }
}

}  // namespace burgh::server
