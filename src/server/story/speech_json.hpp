#pragma once

// What is heard in the street as JSON, for the routes and for `burgh sim`. It needs nothing else of the server.

#include "burgh/burgh.hpp"
#include "server/story/reply_json.hpp"

namespace burgh::server {

inline constexpr std::array kSpeechKinds{"bark", "hail", "reaction", "greeting", "chat", "playlet", "goodbye"};

/// Adds its members, but for `kind`, to an object that is open.
template <class Json>
void write_speech_members(Json& json, const World& world, const std::string& player, const burgh_speech& speech) {
  write_optional_text(json, "name", speech.name);
  json.key("npc_id").string(world.describe(speech.speaker).id);
  json.key("npc_name").string(world.name_for(player, speech.speaker));
  write_optional_text(json, "to", speech.to.slot != 0 ? world.describe(speech.to).id : nullptr);
  json.key("map").string(world.map_id(speech.spot.map)).key("position").point(speech.spot.position);
  json.key("start_ms").integer(speech.start_ms).key("end_ms").integer(speech.end_ms);
  write_optional_text(json, "category", speech.category);
  json.key("essential").boolean(speech.essential);
  write_words(json, *speech.reply);
  write_events(json, *speech.reply);
}

}  // namespace burgh::server
