// The C API: who lives in the town, and where they are.

#include "runtime/plan/route.hpp"
#include "runtime/street/ties.hpp"
#include "runtime/world/api_shell.hpp"

namespace api = burgh::api;

namespace {

using Who = burgh::Ref<burgh::Resident>;

/// It has no branch, since who is walking cannot be predicted.
inline void write_pose(const burgh::Leg& leg, burgh::TimeMs time_ms, burgh_pose& pose) {
  static constexpr std::array<uint8_t, 8> kActivities{BURGH_IDLE,   BURGH_DWELL,  BURGH_TRAVEL, BURGH_TRAVEL,
                                                      BURGH_FOLLOW, BURGH_FOLLOW, BURGH_FOLLOW, BURGH_FOLLOW};
  pose.spot = api::to_c(leg.spot(time_ms));
  pose.yaw = leg.yaw;
  pose.activity = kActivities[4 * unsigned{leg.follows} + 2 * unsigned{leg.kind != burgh::Leg::Kind::kStand} +
                              unsigned{leg.place.number != 0}];
  pose.present = leg.present;
}

void check_indices(burgh::RunningTown& town, uint32_t first, uint32_t count) {
  const std::size_t residents = town.plan().roster().size();
  if (uint64_t{first} + count > residents) {
    api::refuse(BURGH_ERROR_ARGUMENT, "the town has only " + std::to_string(residents) + " residents");
  }
}

}  // namespace

burgh_result burgh_find_resident(burgh_world world, const char* id, burgh_resident* resident) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const Who found = hosted.town.plan().find(api::text(id, "id"));
    if (!found) api::refuse(BURGH_ERROR_NOT_FOUND, "the town has no resident " + api::quoted_id(id));
    api::required(resident, "resident") = api::to_c(hosted.town, found);
  });
}

burgh_result burgh_resident_at(burgh_world world, uint32_t index, burgh_resident* resident) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    check_indices(hosted.town, index, 1);
    api::required(resident, "resident") = api::to_c(hosted.town, Who::at(index));
  });
}

burgh_result burgh_describe_resident(burgh_world world, burgh_resident resident, burgh_resident_info* info) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    burgh_resident_info& out = api::required(info, "info");
    const burgh::Pack& pack = hosted.town.pack();
    const burgh::Subject her = hosted.town.plan().subject(api::checked_resident(hosted.town, resident));
    const burgh::Persona& persona = pack[her.persona];
    hosted.words.clear();
    for (const auto words : {persona.tags, persona.zones}) {
      for (const burgh::Word& word : pack[words]) hosted.words.push_back(pack[word.text].data());
    }
    const burgh::Gender gender = burgh::street::standing_of(pack, her.persona).gender;
    const std::size_t tag_count = pack[persona.tags].size();
    out = {.id = her.id.data(),
           .name = her.name.data(),
           .job = api::or_null(pack[persona.job]),
           .voice = api::or_null(pack[persona.voice]),
           .place = her.station != nullptr ? nullptr : api::or_null(pack[pack[persona.place].id]),
           .spot = api::to_c(her.station != nullptr ? her.station->spot : pack[persona.place].spot),
           .speed_m_s = persona.speed_m_s,
           .essential = (persona.flags & burgh::Persona::kEssential) != 0,
           .tags = hosted.words.data(),
           .tag_count = tag_count,
           .zones = hosted.words.data() + tag_count,
           .zone_count = hosted.words.size() - tag_count,
           .walk_animation = persona.walk_animation.empty() ? "Walk" : pack[persona.walk_animation].data(),
           .idle_animation = persona.idle_animation.empty() ? "Idle" : pack[persona.idle_animation].data(),
           .gender = gender == burgh::Gender::kFemale ? "f" : (gender == burgh::Gender::kMale ? "m" : "n")};
  });
}

burgh_result burgh_where(burgh_world world, burgh_resident resident, int64_t time_ms, burgh_status* status) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    const burgh::Status found =
        hosted.town.plan().status(api::checked_resident(hosted.town, resident), api::checked_time(time_ms));
    api::required(status, "status") = {.velocity_m_s = api::to_c(found.leg.velocity_m_s()),
                                       .off_duty = found.off_duty,
                                       .keepalive = found.keepalive,
                                       .place = api::or_null(pack[pack[found.leg.place].id]),
                                       .doing = api::or_null(found.doing),
                                       .outfit = api::or_null(found.outfit),
                                       .profile = api::or_null(found.profile)};
    write_pose(found.leg, time_ms, status->pose);
  });
}

burgh_result burgh_poses(burgh_world world, int64_t time_ms, uint32_t first, uint32_t count, burgh_pose* poses) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::TimeMs now_ms = api::checked_time(time_ms);
    check_indices(hosted.town, first, count);
    burgh_pose* out = count == 0 ? nullptr : &api::required(poses, "poses");
    hosted.town.plan().each_leg(first, count, now_ms,
                                [&out, now_ms](const burgh::Leg& leg) { write_pose(leg, now_ms, *out++); });
  });
}

burgh_result burgh_residents_near(burgh_world world, burgh_spot centre, float radius_m, int64_t time_ms,
                                  int64_t soon_ms, const burgh_resident** residents, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(residents, "residents");
    api::required(count, "count");
    if (!(radius_m >= 0)) api::refuse(BURGH_ERROR_ARGUMENT, "`radius_m` must be 0 or more");
    const burgh::TimeMs until_ms = api::checked_end(time_ms, soon_ms, burgh::kTownDayMs, "soon_ms");
    const auto found = hosted.town.near(api::checked_spot(hosted.town.pack(), centre), radius_m, time_ms, until_ms);
    hosted.near.clear();
    for (const Who resident : found) hosted.near.push_back(api::to_c(hosted.town, resident));
    *residents = hosted.near.data();
    *count = hosted.near.size();
  });
}

burgh_result burgh_route(burgh_world world, burgh_resident resident, int64_t time_ms, int64_t span_ms,
                         const burgh_waypoint** waypoints, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(waypoints, "waypoints");
    api::required(count, "count");
    const burgh::TimeMs until_ms = api::checked_end(time_ms, span_ms, burgh::kTimeLimitMs, "span_ms");
    const auto points =
        api::value(burgh::route(hosted.town.plan(), api::checked_resident(hosted.town, resident), time_ms, until_ms));
    hosted.route.clear();
    for (const burgh::RoutePoint& point : points) hosted.route.push_back({point.time_ms, api::to_c(point.spot)});
    *waypoints = hosted.route.data();
    *count = hosted.route.size();
  });
}

burgh_result burgh_next_change(burgh_world world, burgh_resident resident, int64_t time_ms, int64_t* change_ms) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::TimeMs next_ms =
        hosted.town.plan().next_change(api::checked_resident(hosted.town, resident), api::checked_time(time_ms));
    api::required(change_ms, "change_ms") = next_ms == burgh::kNever ? BURGH_NEVER : next_ms;
  });
}
