#include "server/studio/portrait.hpp"

#include <array>
#include <utility>

#include "runtime/pack/clock_records.hpp"
#include "server/studio/records.hpp"

namespace burgh::server {
namespace {

/// A day with more is cut short.
constexpr int kMostChangesInADay = 50'000;

/// What accounts for a leg.
const char* cause_of(const Pack& pack, const Leg& leg) {
  constexpr std::array kMovements{"schedule", "wander", "patrol", "free", "trail"};
  if (leg.ordered || leg.follows) return "order";
  if (!leg.entry) return "none";
  const auto kind = static_cast<std::size_t>(pack[pack[leg.entry].movement].kind);
  return leg.on_way || kind >= kMovements.size() ? kMovements[0] : kMovements[kind];
}

/// A part of a day that reads as one thing. A wanderer's steps and rests are one.
struct Stretch {
  Stretch(RunningTown& town, Ref<Resident> her, TimeMs time_ms) {
    const Pack& pack = town.pack();
    const Status status = town.plan().status(her, time_ms);
    const Leg& leg = status.leg;
    cause = cause_of(pack, leg);
    const bool roams = cause == "wander" || cause == "patrol" || cause == "trail";
    const bool walks = leg.kind != Leg::Kind::kStand;
    state = !leg.present ? "away" : roams ? "roam" : walks ? "walk" : "stay";
    doing = state == "walk" ? "" : roams ? pack[pack[leg.entry].doing] : status.doing;
    const bool is_bound = cause != "order" && cause != "free" && cause != "trail";
    place = pack[pack[leg.place && !roams ? leg.place : is_bound ? pack[leg.entry].place : Ref<Place>{}].name];
  }

  void write(JsonWriter& json) const {
    json.key("state").string(state).key("cause").string(cause);
    json.key("doing").string_or_null(api::or_null(doing)).key("place").string_or_null(api::or_null(place));
  }

  bool operator==(const Stretch&) const = default;

  std::string_view state;
  std::string_view cause;
  std::string_view doing;
  std::string_view place;
};

void write_figures(JsonWriter& json, const burgh_event& reason) {
  for (const burgh_field& field : std::span(reason.fields, reason.field_count)) {
    if (field.text == nullptr) json.key(field.name).number(static_cast<float>(field.number));
  }
}

void write_reasons(JsonWriter& json, const World& world, std::span<const burgh_event> reasons) {
  const Pack& pack = town_behind(world).pack();
  write_figures(json.key("traits").open_object(), reasons.front());
  json.close_object().key("wishes").open_array();
  bool is_chosen = true;
  for (const burgh_event& wish : reasons) {
    if (wish.type != std::string_view("wish")) continue;
    const std::string_view kind = field_text(wish, "kind");
    const char* id = field_text(wish, "id");
    const char* name = id == nullptr       ? nullptr
                       : kind == "company" ? world.describe(world.find_resident(id)).name
                                           : api::or_null(pack[pack[pack.find<Place>(id)].name]);
    json.open_object().key("kind").string(kind).key("name").string_or_null(name);
    json.key("chosen").boolean(std::exchange(is_chosen, false)).key("bar").string_or_null(field_text(wish, "bar"));
    write_figures(json, wish);
    json.close_object();
  }
  json.close_array();
}

}  // namespace

std::string day_json(const World& world, const std::string& npc_id, std::int64_t day) {
  RunningTown& town = town_behind(world);
  const burgh_resident handle = world.find_resident(npc_id);
  const Ref<Resident> her = api::checked_resident(town, handle);
  const std::int64_t from_ms = world.find_time(day, 0);
  const std::int64_t midnight_ms = world.find_time(day, kTownDayMs);

  JsonWriter json;
  json.open_object().key("stretches").open_array();
  std::optional<Stretch> last;
  std::int64_t time_ms = from_ms;
  for (int changes = 0; time_ms < midnight_ms && changes < kMostChangesInADay; ++changes) {
    if (const Stretch stretch(town, her, time_ms); stretch != last) {
      last.emplace(stretch).write(json.open_object().key("from_ms").integer(time_ms));
      json.close_object();
    }
    time_ms = std::min(world.next_change(handle, time_ms), midnight_ms);
  }
  json.close_array().key("from_ms").integer(from_ms).key("until_ms").integer(time_ms).key("route").open_array();
  for (const burgh_waypoint& point : world.route(handle, from_ms, time_ms - from_ms)) {
    const burgh_vec3 at = point.spot.position;
    json.open_array()
        .integer(point.time_ms)
        .number(at.x)
        .number(at.y)
        .number(at.z)
        .integer(point.spot.map)
        .close_array();
  }
  return json.close_array().close_object().take();
}

std::string why_json(const World& world, const std::string& npc_id, std::int64_t time_ms) {
  RunningTown& town = town_behind(world);
  const burgh_resident handle = world.find_resident(npc_id);
  const Ref<Resident> her = api::checked_resident(town, handle);
  const burgh_spot spot = world.where(handle, time_ms).pose.spot;
  JsonWriter json;
  json.open_object().key("map").string(world.map_id(spot.map)).key("position").point(spot.position);
  Stretch(town, her, time_ms).write(json);

  const Ref<Entry> kept = town.plan().leg(her, time_ms).entry;
  json.key("entry");
  if (const Pack& pack = town.pack(); kept) {
    const Entry& entry = pack[kept];
    json.open_object().key("time_of_day_ms");
    json.integer((std::int64_t{entry.time_ms} + pack.only<ClockSettings>().day_starts_ms) % kTownDayMs);
    json.key("leaves").boolean((entry.flags & Entry::kLeaves) != 0);
    json.key("place").string_or_null(api::or_null(pack[pack[entry.place].name]));
    json.key("doing").string_or_null(api::or_null(pack[entry.doing])).close_object();
  } else {
    json.null();
  }

  write_reasons(json, world, world.why(handle, time_ms));
  return json.close_object().take();
}

}  // namespace burgh::server
