// The C API: a new pack for a running world, and the events that say what did not fit.

#include "runtime/talk/trace.hpp"
#include "runtime/world/hosted_street.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace api = burgh::api;

burgh_result burgh_replace_pack(burgh_world world, burgh_pack pack) {
  return api::with_talk(world, [&](api::HostedTalk& old) {
    auto fresh = std::make_shared<api::HostedWorld>(
        api::alive(pack.context == nullptr ? nullptr : pack.context->packs.find(pack), "pack"));
    fresh->town.events() = old.town.events();
    fresh->town.restore(old.town.deviations());
    fresh->town.plan().view_as(old.town.plan().overlay().viewer());
    fresh->town.take_crowd(old.town);
    fresh->talk = std::make_shared<api::HostedTalk>(fresh->town);
    fresh->talk->saving.take_over(old.saving);
    if (old.street) api::street_of(*fresh->talk).street.take_over(old.street->street);
    fresh->talk->conversations.trace().is_on = old.conversations.trace().is_on;
    fresh->talk->journals = old.journals;
    world.context->worlds.replace(world, std::move(fresh));
  });
}

burgh_result burgh_take_events(burgh_world world, const burgh_event** events, size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    api::required(events, "events");
    api::required(count, "count");
    hosted.events.lend(hosted.town.events().take(), *events, *count);
  });
}
