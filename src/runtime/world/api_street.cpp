// The C API: street life.

#include <algorithm>

#include "runtime/core/hash.hpp"
#include "runtime/street/mutes.hpp"
#include "runtime/street/pace.hpp"
#include "runtime/street/ties.hpp"
#include "runtime/world/hosted_street.hpp"

namespace api = burgh::api;
namespace street = burgh::street;

namespace {

static_assert(static_cast<int>(burgh::Patter::Kind::kPlaylet) == BURGH_SPEECH_PLAYLET);

/// Someone who listens within this long of an event still hears of it.
constexpr burgh::TimeMs kAnnouncedMs = 10'000;

/// She bids goodbye to a player who has walked off.
void see_off(api::HostedTalk& talk, api::HostedStreet& hosted, const burgh::Address& address) {
  const burgh::Ref<burgh::Resident> her = talk.conversations.see_off(address);
  if (!her) return;
  const burgh::Reply& reply = talk.conversations.reply();
  hosted.speeches.push_back({.kind = BURGH_SPEECH_GOODBYE,
                             .essential = true,
                             .speaker = api::to_c(talk.town, her),
                             .spot = api::to_c(talk.town.plan().leg(her, address.time_ms).spot(address.time_ms)),
                             .start_ms = address.time_ms,
                             .end_ms = address.time_ms + street::reading_ms(reply),
                             .reply = &talk.reply.fill(talk.town.pack(), reply, false)});
}

void lend(burgh::RunningTown& town, api::HostedStreet& hosted, const street::Speech& speech, burgh::TimeMs now_ms) {
  const burgh::Pack& pack = town.pack();
  hosted.speeches.push_back({.kind = static_cast<uint8_t>(speech.patter->kind),
                             .essential = speech.essential,
                             .speaker = api::to_c(town, speech.speaker),
                             .to = speech.to ? api::to_c(town, speech.to) : burgh_resident{},
                             .spot = api::to_c(speech.spot),
                             .start_ms = now_ms,
                             .end_ms = speech.end_ms,
                             .name = api::or_null(pack[speech.patter->name]),
                             .category = api::or_null(speech.category),
                             .reply = &hosted.replies.emplace_back().fill(pack, speech.reply, false)});
  if (speech.patter->kind != burgh::Patter::Kind::kGreeting || !speech.to) return;
  // They wait a little longer, so as not to set off before the answer.
  town.halt_bodies(speech.speaker, speech.to, speech.end_ms + 3 * street::kBreathMs);
}

}  // namespace

burgh_result burgh_listen(burgh_world world, const burgh_turn* turn, const burgh_speech** heard, size_t* count) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(heard, "heard");
    api::required(count, "count");
    const burgh::Address address = api::checked_turn(talk.town, turn);
    api::required(api::definition(turn, "turn").position, "position");
    api::HostedStreet& hosted = api::street_of(talk);
    hosted.speeches.clear();
    hosted.replies.clear();
    see_off(talk, hosted, address);

    burgh::TownSurroundings surroundings(talk.town, address.player, address.time_ms, address.game);
    // Someone who only passes by leaves nothing behind.
    burgh::PlayerMemory strangers;
    const street::Passerby passerby{
        .player = address.player,
        .time_ms = address.time_ms,
        .spot = address.position->spot,
        .has_height = address.position->has_height,
        .surroundings = surroundings,
        .memory = talk.players.knows(address.player) ? talk.players.edit(address.player).memory : strangers,
        .talking_to = talk.conversations.talking_to(address.player),
        .body_of = [&](burgh::Ref<burgh::Resident> resident) { return talk.town.body_of(resident); }};
    for (const street::Speech& speech : hosted.street.listen(passerby))
      lend(talk.town, hosted, speech, address.time_ms);
    if (strangers.has_changes()) talk.players.edit(address.player).memory = std::move(strangers);
    *heard = hosted.speeches.data();
    *count = hosted.speeches.size();
  });
}

burgh_result burgh_announce(burgh_world world, const burgh_announcement* announcement) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const burgh_announcement given = api::definition(announcement, "announcement");
    const burgh::Pack& pack = talk.town.pack();
    street::Announcement kept{std::string(api::checked_name(given.event, "event")), api::checked_time(given.time_ms)};
    kept.until_ms = kept.from_ms + kAnnouncedMs;
    if (given.player != nullptr) kept.player = burgh::hash_text(api::checked_name(given.player, "player"));
    if (given.spot != nullptr) {
      const burgh::Spot spot = api::checked_spot(pack, *given.spot).spot;
      kept.where = {std::string(pack[pack[spot.map].id]), spot.at};
      if (api::checked_number(given.radius_m, "radius_m") < 0)
        api::refuse(BURGH_ERROR_ARGUMENT, "`radius_m` is negative");
      kept.radius_m = given.radius_m > 0 ? given.radius_m : pack.only<burgh::StreetSettings>().earshot_m;
    }
    kept.arguments = api::checked_arguments(given.arguments, given.argument_count);
    const auto heeds = [&](const burgh::Patter& patter) {
      return patter.trigger == burgh::Patter::Trigger::kEvent && pack[patter.subject] == kept.event;
    };
    if (std::ranges::none_of(pack.all<burgh::Patter>(), heeds)) return;
    talk.players.board().announcements.add(std::move(kept), given.time_ms);
  });
}

burgh_result burgh_read_ties(burgh_world world, burgh_resident resident, int64_t time_ms, burgh_ties* ties) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(ties, "ties");
    const auto her = api::checked_resident(talk.town, resident);
    const burgh::TimeMs now_ms = api::checked_time(time_ms);
    talk.friends.clear();
    talk.acquaintances.clear();
    for (const auto other : street::listed_by(talk.town.plan(), her)) {
      const street::Closeness closeness = street::closeness(talk.town.plan(), her, other, now_ms);
      if (closeness == street::Closeness::kNone) continue;
      (closeness == street::Closeness::kFriend ? talk.friends : talk.acquaintances)
          .push_back(api::to_c(talk.town, other));
    }
    *ties = {talk.friends.data(), talk.friends.size(), talk.acquaintances.data(), talk.acquaintances.size()};
  });
}

burgh_result burgh_mute_resident(burgh_world world, const char* player, burgh_resident resident, bool muted) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const auto her = api::checked_resident(talk.town, resident);
    street::mute_resident(talk.town.plan(), talk.players.edit(api::checked_name(player, "player")).memory, her, muted);
  });
}

burgh_result burgh_mute_category(burgh_world world, const char* player, const char* category, bool muted) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const std::string_view name = api::checked_name(category, "category");
    if (std::ranges::count(street::categories_of(talk.town.pack()), name) == 0) {
      api::refuse(BURGH_ERROR_NOT_FOUND, "the town has no category \"" + std::string(name) + "\"");
    }
    street::mute_category(talk.players.edit(api::checked_name(player, "player")).memory, name, muted);
  });
}

burgh_result burgh_read_mutes(burgh_world world, const char* player, burgh_mutes* mutes) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(mutes, "mutes");
    const street::Mutes found =
        street::mutes_of(talk.town.plan(), talk.players[api::checked_name(player, "player")].memory);
    talk.muted_residents.clear();
    for (const auto resident : found.residents) talk.muted_residents.push_back(api::to_c(talk.town, resident));
    talk.muted_categories.clear();
    for (const std::string_view name : found.categories) talk.muted_categories.push_back(name.data());
    *mutes = {talk.muted_residents.data(), talk.muted_residents.size(), talk.muted_categories.data(),
              talk.muted_categories.size()};
  });
}
