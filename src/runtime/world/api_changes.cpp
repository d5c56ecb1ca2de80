// The C API: facts, overrides and newcomers.

#include <cstring>

#include "runtime/world/hosted_talk.hpp"

namespace api = burgh::api;

namespace {

using Order = burgh::Deviation::Order;

burgh::Override checked_override(burgh::RunningTown& town, const burgh_override& given) {
  // A caller in another language can pass any number, which an enum must not be read as.
  unsigned order = 0;
  static_assert(sizeof order == sizeof given.order);
  std::memcpy(&order, &given.order, sizeof order);
  if (order > BURGH_ORDER_FOLLOW) api::refuse(BURGH_ERROR_ARGUMENT, "`order` is not a burgh_order");
  burgh::Override wanted{.order = static_cast<Order>(order)};
  if (wanted.order == Order::kNone) return wanted;
  wanted.away = given.away;
  wanted.doing = api::optional_name(given.doing, "doing");
  if (given.yaw != nullptr) wanted.yaw = static_cast<float>(api::checked_number(*given.yaw, "yaw"));
  if (wanted.order == Order::kFollow) {
    wanted = {.order = Order::kFollow, .doing = wanted.doing, .leader_is_player = given.leader_player != nullptr};
    if (wanted.leader_is_player == (given.leader.slot != 0)) {
      api::refuse(BURGH_ERROR_ARGUMENT, "give either `leader` or `leader_player`");
    }
    wanted.leader = wanted.leader_is_player ? api::checked_name(given.leader_player, "leader_player")
                                            : town.plan().subject(api::checked_resident(town, given.leader)).id;
    return wanted;
  }
  if (wanted.order == Order::kAbsent || wanted.order == Order::kHold) return wanted;

  const burgh::Pack& pack = town.pack();
  if (given.place != nullptr) {
    wanted.place = api::find<burgh::Place>(pack, given.place, "place");
    wanted.target = pack[wanted.place].spot;
  } else if (wanted.order == Order::kTaken) {
    const burgh::GivenSpot spot = api::checked_spot(pack, given.spot);
    const std::optional<burgh::Spot> ground = spot.has_height ? std::nullopt : town.ground(spot);
    wanted.target = spot.spot;
    if (ground) wanted.target.at.y = ground->at.y;
  } else {
    wanted.target = api::on_ground(town, given.spot, "spot");
  }
  return wanted;
}

}  // namespace

burgh_result burgh_fact_id(burgh_world world, uint32_t index, const char** id) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    const std::span<const burgh::Fact> facts = pack.all<burgh::Fact>();
    if (index >= facts.size()) api::refuse(BURGH_ERROR_ARGUMENT, "`index` is not below the town's `fact_count`");
    api::required(id, "id") = pack[facts[index].id].data();
  });
}

burgh_result burgh_set_fact(burgh_world world, const char* fact, double value, int64_t now_ms, int64_t from_ms) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    hosted.town.edits().set_fact(
        api::find<burgh::Fact>(hosted.town.pack(), fact, "fact"), api::checked_number(value, "value"),
        from_ms == BURGH_ALWAYS ? -burgh::kNever : api::checked_time(from_ms), api::checked_time(now_ms));
  });
}

burgh_result burgh_read_fact(burgh_world world, const char* fact, int64_t time_ms, double* value) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(value, "value") =
        hosted.town.plan().fact(api::find<burgh::Fact>(hosted.town.pack(), fact, "fact"), api::checked_time(time_ms));
  });
}

burgh_result burgh_link_is_open(burgh_world world, const char* link, int64_t time_ms, bool* open) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    api::required(open, "open") =
        hosted.town.plan().holds(pack[api::find<burgh::Link>(pack, link, "link")].open, api::checked_time(time_ms));
  });
}

burgh_result burgh_place_exists(burgh_world world, const char* place, int64_t time_ms, bool* exists) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    api::required(exists, "exists") = hosted.town.plan().holds(
        pack[api::find<burgh::Place>(pack, place, "place")].exists, api::checked_time(time_ms));
  });
}

burgh_result burgh_set_override(burgh_world world, burgh_resident resident, const burgh_override* wanted,
                                int64_t now_ms, int64_t from_ms) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh_override given = api::definition(wanted, "wanted");
    hosted.town.edits().set_override(api::checked_resident(hosted.town, resident),
                                     api::optional_name(given.player, "player"), checked_override(hosted.town, given),
                                     api::checked_time(from_ms), api::checked_time(now_ms));
  });
}

burgh_result burgh_view_as(burgh_world world, const char* player) {
  return api::with_world(
      world, [&](api::HostedWorld& hosted) { hosted.town.plan().view_as(api::optional_name(player, "player")); });
}

burgh_result burgh_add_resident(burgh_world world, const burgh_newcomer* newcomer, burgh_resident* resident) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    burgh_resident& handle = api::required(resident, "resident");
    const burgh_newcomer given = api::definition(newcomer, "newcomer");
    burgh::Newcomer added{.id = std::string(api::checked_name(given.id, "id")),
                          .archetype = std::string(api::checked_name(given.archetype, "archetype"))};
    added.name = api::optional_name(given.name, "name");
    if (given.place != nullptr) {
      added.place = burgh::mark_of(hosted.town.plan().tools(), api::on_ground(hosted.town, *given.place, "place"));
    }
    handle = api::to_c(hosted.town, api::value(hosted.town.edits().add(added)));
  });
}

burgh_result burgh_remove_resident(burgh_world world, burgh_resident resident) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::value(hosted.town.edits().remove(api::checked_resident(hosted.town, resident)));
  });
}
