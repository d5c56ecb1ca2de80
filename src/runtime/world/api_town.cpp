// The C API: the town, its clock, its maps and paths.

#include "runtime/talk/tongue.hpp"
#include "runtime/world/api_shell.hpp"

namespace api = burgh::api;

namespace {

void list_facts_and_languages(api::HostedWorld& hosted) {
  const burgh::Pack& pack = hosted.town.pack();
  for (const burgh::Fact& fact : pack.all<burgh::Fact>()) hosted.facts.push_back(pack[fact.id].data());
  hosted.languages = {burgh::Tongue(pack).tag().data()};
  for (const burgh::Language& language : pack.all<burgh::Language>()) {
    if (&language != &pack.only<burgh::Language>() && (language.flags & burgh::Language::kBuiltInOnly) == 0)
      hosted.languages.push_back(pack[language.tag].data());
  }
}

}  // namespace

burgh_result burgh_describe_town(burgh_world world, burgh_town_info* info) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    if (hosted.languages.empty()) list_facts_and_languages(hosted);
    api::required(info, "info") = {.name = pack[pack.only<burgh::Town>().name].data(),
                                   .pack_hash = pack.hash(),
                                   .day_length_ms = hosted.town.clock().day_length_ms(),
                                   .resident_count = hosted.town.plan().roster().size(),
                                   .map_count = static_cast<uint32_t>(pack.all<burgh::Map>().size()),
                                   .facts = hosted.facts.data(),
                                   .fact_count = hosted.facts.size(),
                                   .languages = hosted.languages.data(),
                                   .language_count = hosted.languages.size()};
  });
}

burgh_result burgh_read_clock(burgh_world world, int64_t time_ms, burgh_clock* clock) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    const burgh::Clock& town_clock = hosted.town.clock();
    const burgh::TownTime now = town_clock.at(api::checked_time(time_ms));
    const int64_t date = town_clock.date(time_ms);
    const auto night = pack.find<burgh::Period>("night");
    api::required(clock, "clock") = {.day = now.day,
                                     .time_of_day_ms = now.time_ms,
                                     .day_of_season = static_cast<int32_t>(town_clock.day_of_season(date)),
                                     .weekday = pack[pack[town_clock.weekday(date)].id].data(),
                                     .season = pack[pack[town_clock.season(date)].id].data(),
                                     .festival = api::or_null(pack[pack[town_clock.festival(date)].id]),
                                     .period = api::or_null(pack[pack[town_clock.period(time_ms)].id]),
                                     .night = night && pack[night].hours.contains(now.time_ms)};
  });
}

burgh_result burgh_find_time(burgh_world world, int64_t day, int32_t time_of_day_ms, int64_t* time_ms) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Clock& clock = hosted.town.clock();
    if (time_of_day_ms < 0 || time_of_day_ms > burgh::kTownDayMs) {
      api::refuse(BURGH_ERROR_ARGUMENT, "`time_of_day_ms` must be from 0 to 86400000");
    }
    if (day < clock.at(-burgh::kTimeLimitMs).day || day > clock.at(burgh::kTimeLimitMs).day) {
      api::refuse(BURGH_ERROR_ARGUMENT, "day " + std::to_string(day) + " is more than 10,000 years from zero");
    }
    api::required(time_ms, "time_ms") = api::checked_time(clock.moment(day, time_of_day_ms));
  });
}

burgh_result burgh_find_map(burgh_world world, const char* id, uint32_t* map) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(map, "map") = api::find<burgh::Map>(hosted.town.pack(), id, "map").index();
  });
}

burgh_result burgh_map_id(burgh_world world, uint32_t map, const char** id) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    api::required(id, "id") = pack[pack[api::checked_map(pack, map)].id].data();
  });
}

burgh_result burgh_find_place(burgh_world world, const char* id, burgh_spot* spot) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Pack& pack = hosted.town.pack();
    api::required(spot, "spot") = api::to_c(pack[api::find<burgh::Place>(pack, id, "place")].spot);
  });
}

burgh_result burgh_find_path(burgh_world world, burgh_spot from, burgh_spot to, burgh_path* path) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    burgh_path& out = api::required(path, "path");
    const burgh::Pack& pack = hosted.town.pack();
    const burgh::Path found =
        hosted.town.path(api::checked_spot(pack, from), api::checked_spot(pack, to)).value_or(burgh::Path{});
    hosted.path.clear();
    for (const burgh::PathPoint& point : found) {
      hosted.path.push_back({api::to_c(point.spot), point.link ? pack[pack[point.link].id].data() : nullptr});
    }
    out = {.found = !found.empty(),
           .length_m = static_cast<float>(burgh::length_m(pack, found)),
           .duration_ms = burgh::duration_ms(pack, found, burgh::kUsualSpeedMS),
           .points = hosted.path.data(),
           .point_count = hosted.path.size()};
  });
}
