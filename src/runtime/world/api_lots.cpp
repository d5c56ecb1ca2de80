// The C API: lots, and the people whom their owners place.

#include "runtime/plan/lot_ground.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace burgh::api {

struct LentLots {
  std::vector<const char*> ids;
  std::vector<burgh_persona> personas;
  std::string owner;
  std::vector<burgh_vec3> corners;
  std::vector<std::vector<burgh_vec3>> routes;
  std::deque<burgh_placement> placements;
  std::vector<burgh_placed> placed;
};

}  // namespace burgh::api

namespace api = burgh::api;

namespace {

using burgh::Lot;
using burgh::Newcomer;
using burgh::Ref;

api::LentLots& lent_lots(api::HostedWorld& hosted) {
  if (!hosted.lots) hosted.lots = std::make_shared<api::LentLots>();
  return *hosted.lots;
}

void check_owner(burgh::RunningTown& town, Ref<Lot> lot, const char* player) {
  if (player == nullptr || town.edits().owner(lot) == api::checked_name(player, "player")) return;
  api::refuse(BURGH_ERROR_NOT_OWNER,
              "this player does not own the lot \"" + std::string(town.pack()[town.pack()[lot].id]) + "\"");
}

/// What is stored of someone who stands on one of this player's lots.
const Newcomer& owned_placement(burgh::RunningTown& town, Ref<burgh::Resident> resident, const char* player) {
  const Newcomer* placed = town.plan().roster().newcomer(resident);
  if (placed == nullptr || placed->lot.empty()) {
    api::refuse(BURGH_ERROR_ARGUMENT, "\"" + std::string(town.plan().subject(resident).id) + "\" is not on a lot");
  }
  check_owner(town, town.pack().find_renamed<Lot>(placed->lot), player);
  return *placed;
}

/// Puts a point on the ground if it is near any. The lot's own checks say what is wrong with one that is not.
burgh::Mark mark_on_lot(burgh::RunningTown& town, const Lot& lot, burgh_vec3 point) {
  const burgh::Pack& pack = town.pack();
  burgh::GivenSpot given = api::checked_spot(pack, {point, lot.map.index()});
  std::optional<burgh::Spot> ground = town.ground(given);
  if (!given.has_height && ground && (ground->at.y < lot.bottom_m || ground->at.y > lot.top_m)) {
    // The lot is a flat or a cellar, so its own floor is meant.
    given.spot.at.y = ground->at.y < lot.bottom_m ? lot.bottom_m : lot.top_m;
    ground = town.ground({given.spot});
  }
  return {std::string(pack[pack[lot.map].id]), ground.value_or(given.spot).at};
}

void read_placement(burgh::RunningTown& town, const burgh_placement* placement, Newcomer& placed) {
  const burgh_placement given = api::definition(placement, "placement");
  const Lot& lot = town.pack()[town.pack().find_renamed<Lot>(placed.lot)];
  placed.place = mark_on_lot(town, lot, given.position);
  placed.yaw = static_cast<float>(api::checked_number(given.yaw, "yaw"));
  placed.route.clear();
  // One too many is enough for the route to be refused.
  const std::size_t count = std::min(given.route_count, burgh::kMostRouteWaypoints + 1);
  for (const burgh_vec3 point : api::items(given.route, count, "route")) {
    placed.route.push_back(mark_on_lot(town, lot, point));
  }
}

void lend_placed(burgh::RunningTown& town, Ref<Lot> lot, api::LentLots& lent) {
  const burgh::Pack& pack = town.pack();
  lent.routes.clear();
  lent.placements.clear();
  lent.placed.clear();
  for (const Ref<burgh::Resident> resident : town.plan().roster().placed_on(lot)) {
    const burgh::Subject her = town.plan().subject(resident);
    std::vector<burgh_vec3>& route = lent.routes.emplace_back();
    for (const burgh::Mark& mark : town.plan().roster().newcomer(resident)->route) route.push_back(api::to_c(mark.at));
    lent.placements.push_back({.size = sizeof(burgh_placement),
                               .position = api::to_c(her.station->spot.at),
                               .yaw = her.station->yaw.value_or(0),
                               .route = route.data(),
                               .route_count = route.size()});
    lent.placed.push_back({api::to_c(town, resident), pack[pack[her.persona].id].data(), &lent.placements.back()});
  }
}

}  // namespace

burgh_result burgh_list_personas(burgh_world world, const burgh_persona** personas, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    std::vector<burgh_persona>& lent = lent_lots(hosted).personas;
    lent.clear();
    for (const burgh::Persona& persona : pack.all<burgh::Persona>()) {
      if ((persona.flags & burgh::Persona::kOnRoster) == 0) continue;
      lent.push_back({pack[persona.id].data(), pack[persona.name].data(), api::or_null(pack[persona.job]),
                      api::or_null(pack[persona.voice])});
    }
    api::required(count, "count") = lent.size();
    api::required(personas, "personas") = lent.data();
  });
}

burgh_result burgh_list_lots(burgh_world world, const char* owner, const char* const** lots, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    const std::string_view wanted = owner == nullptr ? std::string_view() : api::checked_name(owner, "owner");
    std::vector<const char*>& lent = lent_lots(hosted).ids;
    lent.clear();
    for (const Lot& lot : pack.all<Lot>()) {
      if (wanted.empty() || hosted.town.edits().owner(pack.ref(lot)) == wanted) lent.push_back(pack[lot.id].data());
    }
    api::required(count, "count") = lent.size();
    api::required(lots, "lots") = lent.data();
  });
}

burgh_result burgh_describe_lot(burgh_world world, const char* lot, burgh_lot_info* info) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    burgh_lot_info& out = api::required(info, "info");
    const burgh::Pack& pack = hosted.town.pack();
    const Ref<Lot> found = api::find<Lot>(pack, lot, "lot");
    api::LentLots& lent = lent_lots(hosted);
    lent.owner = hosted.town.edits().owner(found);
    lent.corners.clear();
    for (const burgh::Corner& corner : pack[pack[found].outline]) {
      lent.corners.push_back({corner.at.x, BURGH_ON_GROUND, corner.at.z});
    }
    lend_placed(hosted.town, found, lent);
    out = {.id = pack[pack[found].id].data(),
           .name = pack[pack[found].name].data(),
           .owner = api::or_null(lent.owner),
           .map = pack[found].map.index(),
           .cap = pack[found].cap,
           .corners = lent.corners.data(),
           .corner_count = lent.corners.size(),
           .placed = lent.placed.data(),
           .placed_count = lent.placed.size()};
  });
}

burgh_result burgh_set_lot_owner(burgh_world world, const char* lot, const char* player) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    hosted.town.edits().set_owner(api::find<Lot>(hosted.town.pack(), lot, "lot"),
                                  player == nullptr ? std::string() : std::string(api::checked_name(player, "player")));
  });
}

burgh_result burgh_place_persona(burgh_world world, const char* player, const char* lot, const char* persona,
                                 const burgh_placement* placement, burgh_resident* resident) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    burgh_resident& handle = api::required(resident, "resident");
    const burgh::Pack& pack = hosted.town.pack();
    const Ref<Lot> found = api::find<Lot>(pack, lot, "lot");
    check_owner(hosted.town, found, player);
    // The same words for one who is not on the roster, so that an owner learns nothing of the town's other people.
    const burgh::Persona& chosen = pack[pack.find_renamed<burgh::Persona>(api::checked_name(persona, "persona"))];
    if ((chosen.flags & burgh::Persona::kOnRoster) == 0) {
      api::refuse(BURGH_ERROR_NOT_FOUND, std::string("the roster has no persona \"") + persona + "\"");
    }
    Newcomer placed{.archetype = std::string(pack[chosen.id]), .lot = std::string(pack[pack[found].id])};
    read_placement(hosted.town, placement, placed);
    api::check_room_for_newcomer(hosted.town);
    handle = api::to_c(hosted.town, api::value(hosted.town.edits().place(std::move(placed))));
  });
}

burgh_result burgh_move_persona(burgh_world world, const char* player, burgh_resident resident,
                                const burgh_placement* placement) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const Ref<burgh::Resident> her = api::checked_resident(hosted.town, resident);
    Newcomer placed = owned_placement(hosted.town, her, player);
    read_placement(hosted.town, placement, placed);
    api::value(hosted.town.edits().move(her, placed));
  });
}

burgh_result burgh_remove_persona(burgh_world world, const char* player, burgh_resident resident) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const Ref<burgh::Resident> her = api::checked_resident(hosted.town, resident);
    owned_placement(hosted.town, her, player);
    api::remove_newcomer(api::talk_of(hosted), her);
  });
}
