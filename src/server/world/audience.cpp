#include "server/world/audience.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "server/http/json_writer.hpp"
#include "server/loot/loot_routes.hpp"

namespace burgh::server {
namespace {

/// No route that a client is sent reaches further.
constexpr std::int64_t kLongestRouteMs = 120'000;
/// With more news than this, it is quicker to tell everyone of everyone.
constexpr std::size_t kMostMoved = 512;

/// A box that holds someone's way on one map.
struct Stomping {
  std::uint32_t map = 0;
  burgh_vec3 min{};
  burgh_vec3 max{};

  [[nodiscard]] bool touches(const Viewpoint& view) const {
    return view.position.x + view.radius_m >= min.x && view.position.x - view.radius_m <= max.x &&
           view.position.z + view.radius_m >= min.z && view.position.z - view.radius_m <= max.z;
  }
};

std::vector<Stomping> stompings_of(const World& world, const std::string& id, std::int64_t now_ms) {
  std::vector<Stomping> boxes;
  burgh_resident resident{};
  if (burgh_find_resident(world.handle(), id.c_str(), &resident) != BURGH_OK) return boxes;
  for (const burgh_waypoint& point : world.route(resident, now_ms, kLongestRouteMs)) {
    const auto [at, map] = point.spot;
    if (boxes.empty() || boxes.back().map != map) boxes.push_back({map, at, at});
    Stomping& box = boxes.back();
    box.min = {std::min(box.min.x, at.x), 0, std::min(box.min.z, at.z)};
    box.max = {std::max(box.max.x, at.x), 0, std::max(box.max.z, at.z)};
  }
  return boxes;
}

}  // namespace

void Audience::watch(std::uint64_t socket, Viewpoint viewpoint) {
  watchers_[socket].viewpoint = std::move(viewpoint);
}

const Viewpoint* Audience::viewpoint_of(std::uint64_t socket) const {
  const auto found = watchers_.find(socket);
  return found == watchers_.end() ? nullptr : &found->second.viewpoint;
}

void Audience::know(Watcher& watcher, const Listing& listing, const burgh_sighting& seen) {
  watcher.known.push_back(listing.id_of(seen));
  watcher.known_hashes.push_back(std::hash<std::string>()(watcher.known.back()));
}

void Audience::told(std::uint64_t socket, const Listing& listing) {
  const auto found = watchers_.find(socket);
  if (found == watchers_.end()) return;
  Watcher& watcher = found->second;
  watcher.map = listing.map();
  watcher.loot = listing.loot();
  watcher.known.clear();
  watcher.known_hashes.clear();
  for (const burgh_sighting& seen : listing.sightings()) know(watcher, listing, seen);
  std::ranges::sort(watcher.known_hashes);
}

bool Audience::sees_other_loot(const Watcher& watcher, const World& world, std::int64_t now_ms) {
  // After a reload, the number of its map may be nobody's.
  if (watcher.map >= world.describe().map_count) return false;
  const Viewpoint& view = watcher.viewpoint;
  return piles_json(world, world.piles_near({view.position, watcher.map}, view.radius_m, now_ms)) != watcher.loot;
}

void Audience::hear(const TownNews& news, const World& world, std::int64_t now_ms) {
  struct Mover {
    const std::string* id;
    const std::string* player;
    std::size_t hash;
    std::vector<Stomping> boxes;
  };
  std::set<std::pair<std::string, std::string>> distinct;
  for (const TownNews::Moved& moved : news.residents) distinct.emplace(moved.resident, moved.player);
  const bool everyone = news.everyone || distinct.size() > kMostMoved;
  std::vector<Mover> movers;
  for (const auto& [id, player] : distinct) {
    if (!everyone) movers.push_back({&id, &player, std::hash<std::string>()(id), stompings_of(world, id, now_ms)});
  }

  for (auto& entry : watchers_) {
    Watcher& watcher = entry.second;
    const auto concerns = [&](const Mover& mover) {
      if (!mover.player->empty()) return *mover.player == watcher.viewpoint.player;
      return std::ranges::binary_search(watcher.known_hashes, mover.hash) ||
             std::ranges::any_of(mover.boxes, [&](const Stomping& box) {
               return box.map == watcher.map && box.touches(watcher.viewpoint);
             });
    };
    for (const Mover& mover : movers) {
      if (concerns(mover)) watcher.moved.push_back(*mover.id);
    }
    watcher.owed_everyone = watcher.owed_everyone || everyone;
    const bool has_new_loot = news.loot && sees_other_loot(watcher, world, now_ms);
    if ((everyone || has_new_loot || !watcher.moved.empty()) && !std::exchange(watcher.is_owed, true))
      owed_.push_back(entry.first);
  }
}

std::optional<std::uint64_t> Audience::next_owed() {
  if (owed_.empty()) return std::nullopt;
  const std::uint64_t socket = owed_.front();
  owed_.pop_front();
  return socket;
}

std::string Audience::message_for(std::uint64_t socket, const Listing& listing, const PlayerView* view) {
  Watcher& watcher = watchers_.at(socket);
  const bool everyone = std::exchange(watcher.owed_everyone, false);
  const std::vector<std::string> moved = std::exchange(watcher.moved, {});
  watcher.is_owed = false;

  // Anyone who has come into view or left it is told of too, so that the socket's knowledge is the listing's.
  const std::vector<std::string> known = std::move(watcher.known);
  std::set<std::string_view> gone(known.begin(), known.end());
  std::vector<burgh_sighting> changed;
  for (const burgh_sighting& seen : listing.sightings()) {
    const std::string& id = listing.id_of(seen);
    if (gone.erase(id) == 0 || everyone || std::ranges::find(moved, id) != moved.end()) changed.push_back(seen);
  }
  const bool has_new_loot = watcher.loot != listing.loot();
  told(socket, listing);
  if (changed.empty() && gone.empty() && !has_new_loot) return {};

  std::string message = R"({"type":"route",)";
  listing.write(message, changed, view);
  message.append(",\"loot\":").append(listing.loot());
  JsonWriter ids;
  ids.open_array();
  for (const std::string_view id : gone) ids.string(id);
  return message.append(",\"gone\":").append(ids.close_array().take()).append("}");
}

}  // namespace burgh::server
