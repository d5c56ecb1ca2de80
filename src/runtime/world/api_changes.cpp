// The C API: facts, overrides and newcomers.

#include <algorithm>
#include <functional>

#include "runtime/world/hosted_talk.hpp"
#include "runtime/world/limits.hpp"

namespace api = burgh::api;

namespace {

using Order = burgh::Deviation::Order;

burgh::Override checked_override(burgh::RunningTown& town, const burgh_override& given) {
  if (given.order > BURGH_ORDER_FOLLOW) api::refuse(BURGH_ERROR_ARGUMENT, "`order` is not a burgh_order");
  burgh::Override wanted{.order = static_cast<Order>(given.order)};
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

/// What is past folds away, so only what lies ahead can pile up. One for the same moment takes another's place.
template <class Lists>
void check_room_ahead(const Lists& lists, const typename Lists::key_type& key, auto list_of, burgh::TimeMs now_ms,
                      burgh::TimeMs from_ms, std::size_t most, const char* what) {
  const auto found = lists.find(key);
  if (from_ms <= now_ms || found == lists.end()) return;
  const auto& list = std::invoke(list_of, found->second);
  const auto moment = [](const auto& item) { return item.from_ms; };
  if (std::ranges::binary_search(list, from_ms, {}, moment)) return;
  api::check_room(list.end() - std::ranges::upper_bound(list, now_ms, {}, moment), most, what);
}

}  // namespace

burgh_result burgh_set_fact(burgh_world world, const char* fact, double value, int64_t now_ms, int64_t from_ms) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    const burgh::Ref<burgh::Fact> found = api::find<burgh::Fact>(pack, fact, "fact");
    const burgh::TimeMs start_ms = from_ms == BURGH_ALWAYS ? -burgh::kNever : api::checked_time(from_ms);
    check_room_ahead(hosted.town.deviations().facts, std::string(pack[pack[found].id]), &burgh::FactHistory::changes,
                     api::checked_time(now_ms), start_ms, api::kMostFactChangesAhead,
                     "changes of one fact that lie ahead");
    hosted.town.edits().set_fact(found, api::checked_number(value, "value"), start_ms, now_ms);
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
    const burgh::Ref<burgh::Resident> her = api::checked_resident(hosted.town, resident);
    const burgh::Viewed view{std::string(hosted.town.plan().subject(her).id),
                             std::string(api::optional_name(given.player, "player"))};
    check_room_ahead(hosted.town.deviations().residents, view, std::identity(), api::checked_time(now_ms),
                     api::checked_time(from_ms), api::kMostOverridesAhead, "overrides of one resident that lie ahead");
    hosted.town.edits().set_override(her, view.player, checked_override(hosted.town, given), from_ms, now_ms);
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
    if (given.spot != nullptr) {
      added.place = burgh::mark_of(hosted.town.plan().tools(), api::on_ground(hosted.town, *given.spot, "spot"));
    }
    api::check_room_for_newcomer(hosted.town);
    handle = api::to_c(hosted.town, api::value(hosted.town.edits().add(added)));
  });
}

burgh_result burgh_remove_resident(burgh_world world, burgh_resident resident) {
  return api::with_talk(
      world, [&](api::HostedTalk& talk) { api::remove_newcomer(talk, api::checked_resident(talk.town, resident)); });
}
