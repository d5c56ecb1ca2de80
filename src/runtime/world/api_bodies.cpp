// The C API: bodies, and what the game puts among them.

#include "runtime/live/crowd.hpp"
#include "runtime/world/hosted_talk.hpp"
#include "runtime/world/limits.hpp"

namespace api = burgh::api;
namespace live = burgh::live;

namespace {

constexpr float kFurthestSightM = 100'000;
constexpr float kWidestPlayerM = 2;
constexpr float kLargestSolidM = 1000;
constexpr float kFurthestM = 1e6F;
constexpr std::uint32_t kMostWorkers = 256;
/// How far from a point that is given without a height its ground is looked for.
constexpr float kNearGroundM = 5;
constexpr std::uint32_t kBodiesAJob = 4096;

float within(float value, float least, float most, const char* name) {
  if (value >= least && value <= most) return value;
  const auto words = [](float number) { return std::to_string(static_cast<std::int64_t>(number)); };
  api::refuse(BURGH_ERROR_ARGUMENT, std::string("`") + name + "` must be from " + words(least) + " to " + words(most));
}

/// A point with a height, which is that of the ground near it if none is given.
burgh::GivenSpot standing(burgh::RunningTown& town, burgh_spot given) {
  burgh::GivenSpot point = api::checked_spot(town.pack(), given);
  within(burgh::distance({}, point.spot.at), 0, kFurthestM, "position");
  if (point.has_height) return point;
  const auto ground = town.plan().tools().navigator.ground(point.spot.map, burgh::flat(point.spot.at), kNearGroundM);
  if (ground) point.spot.at.y = ground->at.y;
  return point;
}

template <class T, class Handle>
T& shelved(live::Shelf<T>& shelf, Handle handle, const char* kind) {
  T* found = shelf.find({handle.slot, handle.generation});
  if (found == nullptr) api::refuse(BURGH_ERROR_HANDLE, std::string("the handle of the ") + kind + " is null or stale");
  return *found;
}

template <class T, class Handle>
void shelve(live::Shelf<T>& shelf, T thing, Handle& handle, const char* kinds) {
  api::check_room(shelf.size(), api::kMostSceneThings, kinds);
  const auto key = shelf.add(std::move(thing));
  handle = {key.slot, key.generation};
}

template <class T, class Handle>
void unshelve(live::Shelf<T>& shelf, Handle handle, const char* kind) {
  shelved(shelf, handle, kind);
  shelf.remove({handle.slot, handle.generation});
}

template <class Body>
burgh_result with_crowd(burgh_world world, Body body) {
  return api::with_world(world, [&](api::HostedWorld& hosted) { body(hosted.town, hosted.town.crowd()); });
}

float checked_yaw(float yaw) {
  return burgh::yaw_of(burgh::direction_of(static_cast<float>(api::checked_number(yaw, "yaw"))));
}

}  // namespace

void burgh_init_body_settings(burgh_body_settings* settings, size_t size) {
  if (settings == nullptr) return;
  const live::Settings usual;
  const burgh_body_settings defaults{.size = size,
                                     .radius_m = usual.radius_m,
                                     .hysteresis_m = usual.hysteresis_m,
                                     .most_bodies = usual.most_bodies,
                                     .spawns_per_tick = usual.spawns_per_tick,
                                     .workers = 1};
  std::memcpy(settings, &defaults, std::min(size, sizeof defaults));
}

burgh_result burgh_set_body_settings(burgh_world world, const burgh_body_settings* settings) {
  return with_crowd(world, [&](burgh::RunningTown& /*town*/, live::Crowd& crowd) {
    const burgh_body_settings given = api::definition(settings, "settings");
    const live::Settings checked{within(given.radius_m, 0, kFurthestSightM, "radius_m"),
                                 within(given.hysteresis_m, 0, kFurthestSightM, "hysteresis_m"), given.most_bodies,
                                 given.spawns_per_tick, given.everyone};
    if (given.spawns_per_tick == 0) api::refuse(BURGH_ERROR_ARGUMENT, "`spawns_per_tick` must be 1 or more");
    within(static_cast<float>(given.workers), 1, kMostWorkers, "workers");
    crowd.jobs().configure(given.workers, given.run_jobs, given.user);
    crowd.scene().settings = checked;
    crowd.watchers_changed();
  });
}

burgh_result burgh_add_observer(burgh_world world, const burgh_observer_def* def, burgh_observer* observer) {
  return with_crowd(world, [&](burgh::RunningTown& town, live::Crowd& crowd) {
    const burgh_observer_def given = api::definition(def, "def");
    const burgh::GivenSpot point = standing(town, given.spot);
    shelve(
        crowd.scene().observers,
        {point.spot, point.has_height, within(given.body_radius_m, 0, kWidestPlayerM, "body_radius_m"),
         std::string(api::optional_name(given.player, "player")), std::string(api::optional_name(given.zone, "zone"))},
        api::required(observer, "observer"), "observers");
    crowd.watchers_changed();
  });
}

burgh_result burgh_move_observer(burgh_world world, burgh_observer observer, burgh_spot spot, const char* zone) {
  return with_crowd(world, [&](burgh::RunningTown& town, live::Crowd& crowd) {
    live::Observer& moved = shelved(crowd.scene().observers, observer, "observer");
    const burgh::GivenSpot point = standing(town, spot);
    if (const std::string_view name = api::optional_name(zone, "zone"); name != moved.zone) {
      moved.zone = name;
      crowd.watchers_changed();
    }
    moved.spot = point.spot;
    moved.has_height = point.has_height;
  });
}

burgh_result burgh_remove_observer(burgh_world world, burgh_observer observer) {
  return with_crowd(world, [&](burgh::RunningTown& /*town*/, live::Crowd& crowd) {
    unshelve(crowd.scene().observers, observer, "observer");
    crowd.watchers_changed();
  });
}

burgh_result burgh_add_solid(burgh_world world, const burgh_solid_def* def, burgh_solid* solid) {
  return with_crowd(world, [&](burgh::RunningTown& town, live::Crowd& crowd) {
    const burgh_solid_def given = api::definition(def, "def");
    for (const float side_m : {given.size_m.x, given.size_m.y, given.size_m.z})
      within(side_m, 0, kLargestSolidM, "size_m");
    shelve(crowd.scene().solids,
           {standing(town, given.base).spot,
            {given.size_m.x, given.size_m.y, given.size_m.z},
            static_cast<float>(api::checked_number(given.yaw, "yaw"))},
           api::required(solid, "solid"), "solids");
    crowd.solids_changed();
  });
}

burgh_result burgh_move_solid(burgh_world world, burgh_solid solid, burgh_spot base, float yaw) {
  return with_crowd(world, [&](burgh::RunningTown& town, live::Crowd& crowd) {
    live::Solid& moved = shelved(crowd.scene().solids, solid, "solid");
    const live::Solid wanted{standing(town, base).spot, moved.size_m,
                             static_cast<float>(api::checked_number(yaw, "yaw"))};
    if (wanted.base != moved.base || wanted.yaw != moved.yaw) crowd.solids_changed();
    moved = wanted;
  });
}

burgh_result burgh_remove_solid(burgh_world world, burgh_solid solid) {
  return with_crowd(world, [&](burgh::RunningTown& /*town*/, live::Crowd& crowd) {
    unshelve(crowd.scene().solids, solid, "solid");
    crowd.solids_changed();
  });
}

burgh_result burgh_add_attraction(burgh_world world, const burgh_attraction_def* def, burgh_attraction* attraction) {
  return with_crowd(world, [&](burgh::RunningTown& town, live::Crowd& crowd) {
    const burgh_attraction_def given = api::definition(def, "def");
    live::Attraction place{.spot = api::on_ground(town, given.spot, "spot"),
                           .appeal = within(given.appeal, 0, 100, "appeal"),
                           .slots = given.slots};
    if (place.appeal == 0 || place.slots == 0)
      api::refuse(BURGH_ERROR_ARGUMENT, "`appeal` and `slots` must be above 0");
    if (given.yaw != nullptr) place.yaw = checked_yaw(*given.yaw);
    shelve(crowd.scene().attractions, place, api::required(attraction, "attraction"), "attractions");
    crowd.attraction_added();
  });
}

burgh_result burgh_remove_attraction(burgh_world world, burgh_attraction attraction) {
  return with_crowd(world, [&](burgh::RunningTown& /*town*/, live::Crowd& crowd) {
    unshelve(crowd.scene().attractions, attraction, "attraction");
  });
}

burgh_result burgh_step(burgh_world world, int64_t time_ms) {
  return with_crowd(world,
                    [&](burgh::RunningTown& /*town*/, live::Crowd& crowd) { crowd.step(api::checked_time(time_ms)); });
}

burgh_result burgh_bodies(burgh_world world, const burgh_body** bodies, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(bodies, "bodies");
    api::required(count, "count");
    live::Crowd& crowd = hosted.town.crowd();
    const live::Bodies& all = crowd.bodies();
    const burgh::TimeMs time_ms = crowd.shown_ms();
    const auto size = static_cast<std::uint32_t>(all.live.size());
    hosted.bodies.reserve(all.tracks.capacity());
    hosted.bodies.resize(size);
    crowd.jobs().run((size + kBodiesAJob - 1) / kBodiesAJob, [&, time_ms](std::uint32_t job) {
      burgh_body* out = &hosted.bodies[std::size_t{job} * kBodiesAJob];
      for (const std::uint32_t slot : std::span(all.live).subspan(std::size_t{job} * kBodiesAJob,
                                                                  std::min(kBodiesAJob, size - job * kBodiesAJob))) {
        const live::Track& track = all.tracks[slot];
        const live::Track::Pose pose = track.pose(time_ms);
        burgh_body& body = *out++;
        body.resident = {track.resident.number, track.tag};
        body.pose.spot = api::to_c({track.map, pose.at});
        body.pose.yaw = pose.yaw;
        body.pose.activity = static_cast<uint8_t>(track.activity);
        body.pose.present = true;
        body.velocity_m_s = api::to_c(track.velocity_m_s);
      }
    });
    *bodies = hosted.bodies.data();
    *count = size;
  });
}

burgh_result burgh_body_events(burgh_world world, const burgh_body_event** events, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(events, "events");
    api::required(count, "count");
    const burgh::Pack& pack = hosted.town.pack();
    const live::Crowd& crowd = hosted.town.crowd();
    hosted.body_events.clear();
    hosted.body_events.reserve(crowd.bodies().tracks.capacity());
    for (const live::Event& event : crowd.events()) {
      hosted.body_events.push_back({static_cast<uint8_t>(event.kind),
                                    static_cast<uint8_t>(event.activity),
                                    {event.resident.number, event.tag},
                                    api::to_c(event.spot),
                                    event.time_ms,
                                    api::or_null(pack[pack[event.place].id])});
    }
    *events = hosted.body_events.data();
    *count = hosted.body_events.size();
  });
}

burgh_result burgh_report_body(burgh_world world, burgh_resident resident, burgh_spot spot) {
  return with_crowd(world, [&](burgh::RunningTown& town, live::Crowd& crowd) {
    const burgh::Ref<burgh::Resident> who = api::checked_resident(town, resident);
    burgh::GivenSpot point = api::checked_spot(town.pack(), spot);
    const live::Track* track = crowd.track_of(who);
    if (track == nullptr)
      api::refuse(BURGH_ERROR_STATE, "\"" + std::string(town.plan().subject(who).id) + "\" has no body");
    if (!point.has_height) point.spot.at.y = track->at.y;
    if (!crowd.report(who, point.spot))
      api::refuse(BURGH_ERROR_ARGUMENT, "`spot` is more than 2 m from the walkable ground");
  });
}
