// The C API: players' languages, and their choice of clips.

#include "runtime/talk/clips.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace api = burgh::api;

namespace {

/// Empty for the town's own.
std::string checked_language(const char* language) {
  if (language == nullptr || *language == '\0') return {};
  const std::optional<std::string> tag = burgh::canonical_tag(language);
  if (!tag) api::refuse(BURGH_ERROR_ARGUMENT, "a language is given by its tag, such as de or pt-BR");
  return *tag;
}

/// Saying again what is already so changes no row.
void keep_choice(api::HostedTalk& talk, const char* player, std::string_view name, std::string_view choice) {
  const std::string_view id = api::checked_name(player, "player");
  if (talk.players[id].memory.kept(name) != choice) talk.players.edit(id).memory.keep(name, choice);
}

}  // namespace

burgh_result burgh_set_language(burgh_world world, const char* player, const char* language) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    keep_choice(talk, player, burgh::kPlayerLanguage, checked_language(language));
  });
}

burgh_result burgh_set_stand_in_clips(burgh_world world, const char* player, bool play) {
  return api::with_talk(
      world, [&](api::HostedTalk& talk) { keep_choice(talk, player, burgh::kPlayerSilence, play ? "" : "true"); });
}

burgh_result burgh_name_for(burgh_world world, const char* player, burgh_resident resident, const char** name) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const burgh::PlayerMemory& memory = talk.players[api::checked_name(player, "player")].memory;
    const burgh::Speaker who = burgh::speaker_of(talk.town, api::checked_resident(talk.town, resident));
    const burgh::Tongue tongue(talk.town.pack(), memory.kept(burgh::kPlayerLanguage));
    api::required(name, "name") = tongue.name(who.id, who.name, who.persona).data();
  });
}
