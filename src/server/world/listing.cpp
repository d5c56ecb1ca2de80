#include "server/world/listing.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <string_view>

#include "runtime/core/prefetch.hpp"
#include "server/http/json_writer.hpp"
#include "server/loot/loot_routes.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kMostKeptBytes = std::size_t{256} << 20U;
constexpr std::size_t kNumberBytes = 24;
constexpr std::size_t kPointBytes = 3 * kNumberBytes;

char* put_text(char* out, std::string_view text) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

/// To three places, which is several times quicker than finding a float's shortest form.
char* put_thousandths(char* out, float value) {
  const auto rounded =
      static_cast<std::int64_t>(std::abs(double{value}) * 1000 + 0.5);  // NOLINT(*-incorrect-roundings)
  if (value < 0 && rounded != 0) *out++ = '-';
  out = std::to_chars(out, out + kNumberBytes - 6, rounded / 1000).ptr;
  const auto fraction = static_cast<int>(rounded % 1000);
  if (fraction == 0) return out;
  *out++ = '.';
  for (const int place : {100, 10, 1}) *out++ = static_cast<char>('0' + fraction / place % 10);
  return out - (fraction % 10 == 0 ? 1 : 0) - (fraction % 100 == 0 ? 1 : 0);
}

char* put_point(char* out, burgh_vec3 at) {
  out = put_thousandths(out, at.x);
  *out++ = ',';
  out = put_thousandths(out, at.y);
  *out++ = ',';
  out = put_thousandths(out, at.z);
  *out++ = ']';
  return out;
}

void write_point(JsonWriter& json, burgh_vec3 at, std::optional<std::int64_t> time_ms = {}) {
  std::array<char, kNumberBytes + kPointBytes> text{'['};
  char* out = text.data() + 1;
  if (time_ms) out = put_text(std::to_chars(out, out + kNumberBytes - 2, *time_ms).ptr, ",");
  json.raw({text.data(), put_point(out, at)});
}

}  // namespace

void Listing::keep(const World& world, std::size_t index) {
  static constexpr std::array kActivities{"idle", "travel", "dwell", "follow"};
  const burgh_sighting& seen = sightings_[index];
  const burgh_resident_info info = world.describe(seen.resident);
  const burgh_status status = world.where(seen.resident, seen.time_ms);
  const std::vector<burgh_waypoint> route = world.sighted_route(index);

  JsonWriter json;
  json.open_object().key("id").string(info.id).key("name").string(info.name).key("fixed_place");
  info.spot.map == map_ ? write_point(json, info.spot.position) : void(json.null());
  json.key("animations").open_object().key("walk").string(info.walk_animation);
  json.key("idle").string(info.idle_animation).close_object();
  json.key("place").string_or_null(status.place).key("activity").string(kActivities.at(status.pose.activity));
  json.key("doing").string_or_null(status.doing).key("outfit").string_or_null(status.outfit);
  json.key("profile").string_or_null(status.profile).key("talking").boolean(seen.talking).key("leaves_ms");
  seen.leaves ? json.integer(route.back().time_ms) : json.null();
  json.key("yaw").number(status.pose.yaw).key("wander").open_array();
  for (const burgh_waypoint& point : route) write_point(json, point.spot.position, point.time_ms);
  json.close_array().key("position");
  const auto [east, up, south] = status.velocity_m_s;
  const bool moves = east != 0 || up != 0 || south != 0;
  moves ? void(json.open_array()) : write_point(json, seen.position);

  Kept& kept = kept_[seen.resident.slot];
  kept_bytes_ -= kept.json.size();
  kept = {seen.stamp, moves, json.take(), info.id};
  kept.json.shrink_to_fit();
  kept_bytes_ += kept.json.size();
}

void Listing::look(const World& world, const Viewpoint& viewpoint, std::int64_t now_ms) {
  if (kept_bytes_ > kMostKeptBytes) forget();
  now_ms_ = now_ms;
  map_ = viewpoint.map ? world.find_map(*viewpoint.map) : 0;
  sightings_ = world.look({viewpoint.position, map_}, viewpoint.radius_m, now_ms);
  loot_ = piles_json(world, world.piles_near({viewpoint.position, map_}, viewpoint.radius_m, now_ms));
  for (const burgh_sighting& seen : sightings_) {
    if (seen.resident.slot >= kept_.size()) kept_.resize(seen.resident.slot + 1);
    prefetch(&kept_[seen.resident.slot], sizeof(Kept));
  }
  for (std::size_t i = 0; i < sightings_.size(); ++i) {
    const Kept& kept = kept_[sightings_[i].resident.slot];
    if (kept.stamp != sightings_[i].stamp) keep(world, i);
    prefetch(kept.json.data(), kept.json.size());
  }
}

void Listing::write(std::string& json, std::span<const burgh_sighting> sightings, const PlayerView* view) const {
  // With room for what the caller adds.
  std::size_t bytes = json.size() + 256;
  for (const burgh_sighting& seen : sightings) bytes += kept_[seen.resident.slot].json.size() + kPointBytes + 16;
  json.reserve(bytes);
  json.append("\"server_time_ms\":").append(std::to_string(now_ms_));
  for (const bool arriving : {false, true}) {
    json += arriving ? ",\"arriving\":[" : ",\"npcs\":[";
    for (const burgh_sighting& seen : sightings) {
      if ((seen.time_ms > now_ms_) != arriving) continue;
      const Kept& kept = kept_[seen.resident.slot];
      std::array<char, kPointBytes + 16> rest;  // NOLINT(*-member-init)
      char* end = kept.moves ? put_point(rest.data(), seen.position) : rest.data();
      end = view != nullptr && view->has_met(kept.id) ? put_text(end, ",\"met\":true},")
                                                      : put_text(end, ",\"met\":false},");
      json.append(kept.json).append(rest.data(), end - rest.data());
    }
    if (json.back() == ',') json.pop_back();
    json += ']';
  }
}

}  // namespace burgh::server
