#include "server/studio/crowd.hpp"

#include <set>

#include "runtime/core/hash.hpp"
#include "server/http/response.hpp"
#include "server/keeper/keeper.hpp"
#include "server/studio/records.hpp"
#include "server/studio/tracks.hpp"

namespace burgh::server {
namespace {

std::uint32_t shown_count(const World& world) {
  const std::uint32_t count = world.describe().resident_count;
  if (count > kMostResidentsShown) throw Refusal{409, "conflict", "the studio shows towns of up to 200,000 residents"};
  return count;
}

std::vector<burgh_resident> cast_of(const World& world, const Scene& scene) {
  if (scene.radius_m) {
    return world.residents_near({scene.centre, scene.map_in(world)}, *scene.radius_m, scene.from_ms, scene.span_ms);
  }
  std::vector<burgh_resident> everyone(shown_count(world));
  for (std::uint32_t index = 0; index < everyone.size(); ++index) everyone[index] = world.resident_at(index);
  return everyone;
}

void write_town_at(JsonWriter& json, const World& world, std::int64_t time_ms) {
  const burgh_clock clock = world.read_clock(time_ms);
  json.key("date").open_object().key("weekday").string(clock.weekday).key("season").string(clock.season);
  json.key("day_of_season").integer(clock.day_of_season).key("festival").string_or_null(clock.festival).close_object();

  json.key("facts").open_object();
  const burgh_town_info town = world.describe();
  for (const char* id : std::span(town.facts, town.fact_count)) json.key(id).number(world.read_fact(id, time_ms));

  const Pack& pack = town_behind(world).pack();
  std::set<std::string> gated;
  for (const Link& link : pack.all<Link>()) {
    if (link.open.count != 0) gated.emplace(pack[link.id]);
  }
  json.close_object().key("shut").open_array();
  for (const std::string& id : gated) {
    if (!world.link_is_open(id, time_ms)) json.string(id);
  }
  json.close_array();
}

void write_lying_piles(JsonWriter& json, const World& world, const Scene& scene) {
  json.key("piles").open_array();
  for (const burgh_pile& pile : world.list_piles(scene.from_ms)) {
    if (pile.carried || pile.spot.map != scene.map_in(world)) continue;
    json.open_object().key("position").point(pile.spot.position).key("picked_ms");
    (pile.picked_ms == BURGH_NEVER ? json.null() : json.integer(pile.picked_ms)).close_object();
  }
  json.close_array();
}

}  // namespace

std::string roster_stamp(const World& world) {
  RunningTown& town = town_behind(world);
  std::uint64_t stamp = town.pack().hash();
  for (std::uint64_t i = town.pack().all<Resident>().size(), count = world.describe().resident_count; i < count; ++i) {
    stamp = combine(stamp, hash_text(town.plan().subject(Ref<Resident>::at(i)).id));
  }
  return hash_to_text(stamp);
}

std::string roster_json(const World& world, bool is_for_player) {
  RunningTown& town = town_behind(world);
  const Pack& pack = town.pack();
  JsonWriter json;
  json.open_object().key("roster").string(roster_stamp(world)).key("residents").open_array();
  for (std::uint32_t index = 0, count = shown_count(world); index < count; ++index) {
    const Subject her = town.plan().subject(Ref<Resident>::at(index));
    const Persona& persona = pack[her.persona];
    const bool is_hidden = (persona.flags & Persona::kHidden) != 0;
    if (is_for_player && (is_hidden || persona.exists.count != 0)) continue;
    json.open_object().key("id").string(her.id).key("name").string(her.name);
    json.key("job").string_or_null(api::or_null(pack[persona.job]));
    json.key("talks").boolean(static_cast<bool>(persona.talk)).key("hidden").boolean(is_hidden);
    write_words(json.key("tags"), pack, persona.tags);
    json.close_object();
  }
  return json.close_array().close_object().take();
}

std::string crowd_json(const World& world, const Scene& scene) {
  RunningTown& town = town_behind(world);
  const std::int64_t until_ms = scene.from_ms + scene.span_ms;
  Tracks tracks(scene.map_in(world), scene.from_ms);
  std::vector<std::int64_t> heads(world.describe().map_count);
  for (const burgh_resident her : cast_of(world, scene)) {
    const std::uint32_t index = api::checked_resident(town, her).index();
    for (std::int64_t time_ms = scene.from_ms; time_ms <= until_ms;) {
      const burgh_status status = world.where(her, time_ms);
      tracks.add(index, time_ms, status.pose, status.velocity_m_s, status.doing);
      if (time_ms == scene.from_ms && status.pose.present) ++heads.at(status.pose.spot.map);
      time_ms = time_ms == until_ms ? BURGH_NEVER : world.next_change(her, time_ms);
    }
  }
  JsonWriter json;
  tracks.write(json.open_object().key("roster").string(roster_stamp(world)), until_ms);
  json.key("heads").open_array();
  for (std::size_t map = 0; map < heads.size() && !scene.radius_m; ++map) json.integer(heads[map]);
  write_town_at(json.close_array(), world, scene.from_ms);
  write_lying_piles(json, world, scene);
  return json.close_object().take();
}

}  // namespace burgh::server
