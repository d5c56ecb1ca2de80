// The C API: what a client of a game's server is told.

#include "runtime/plan/lookout/lookout.hpp"
#include "runtime/world/api_shell.hpp"

namespace api = burgh::api;

burgh_result burgh_look(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                        const burgh_sighting** sightings, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(sightings, "sightings");
    api::required(count, "count");
    if (!(radius_m >= 0 && radius_m <= 10'000)) api::refuse(BURGH_ERROR_ARGUMENT, "`radius_m` must be from 0 to 10000");
    const burgh::GivenSpot given = api::checked_spot(hosted.town.pack(), centre);
    hosted.sightings.clear();
    for (const burgh::Track* track :
         hosted.town.lookout().look({given.spot, radius_m, !given.has_height}, api::checked_time(time_ms))) {
      const burgh::TimeMs shown_ms = std::max(time_ms, track->from_ms);
      hosted.sightings.push_back({.resident = {track->resident.number, track->id_hash},
                                  .time_ms = shown_ms,
                                  .position = api::to_c(track->position(time_ms)),
                                  .talking = track->told.talking,
                                  .leaves = track->told.leaves,
                                  .stamp = track->told.stamp});
    }
    *sightings = hosted.sightings.data();
    *count = hosted.sightings.size();
  });
}

burgh_result burgh_sighted_route(burgh_world world, size_t index, const burgh_waypoint** waypoints, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(waypoints, "waypoints");
    api::required(count, "count");
    const auto seen = hosted.town.lookout().seen();
    if (index >= seen.size()) api::refuse(BURGH_ERROR_ARGUMENT, "the last burgh_look gave no such sighting");
    hosted.route.clear();
    for (const burgh::RoutePoint& point : seen[index]->told_points()) {
      hosted.route.push_back({point.time_ms, api::to_c(point.spot)});
    }
    *waypoints = hosted.route.data();
    *count = hosted.route.size();
  });
}
