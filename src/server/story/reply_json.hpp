#pragma once

// A reply as JSON, for the routes and for `burgh talk`. It needs nothing else of the server.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "burgh/burgh.h"

namespace burgh::server {

inline std::string_view beat_text(const burgh_reply& reply, const burgh_beat& beat) {
  return {reply.text + beat.start, beat.end - beat.start};
}

/// Null for none, and for empty text.
template <class Json>
void write_optional_text(Json& json, const char* key, const char* text) {
  text == nullptr || *text == '\0' ? json.key(key).null() : json.key(key).string(text);
}

/// Adds `text`, `beats` and `links`.
template <class Json>
void write_words(Json& json, const burgh_reply& reply) {
  json.key("text").string(reply.text);
  json.key("beats").open_array();
  for (const burgh_beat& beat : std::span(reply.beats, reply.beat_count)) {
    json.open_object().key("text").string(beat_text(reply, beat));
    write_optional_text(json, "line_id", beat.line_id);
    json.key("speaker").string(beat.speaker).key("tags").open_array();
    for (const char* tag : std::span(beat.tags, beat.tag_count)) json.string(tag);
    json.close_array().key("lang").string(beat.language);
    write_optional_text(json, "clip", beat.clip);
    json.key("clip_ms").integer(beat.clip_ms).close_object();
  }
  json.close_array().key("links").open_array();
  for (const burgh_mark& link : std::span(reply.links, reply.link_count)) {
    json.open_object().key("start").integer(static_cast<std::int64_t>(link.start));
    json.key("end").integer(static_cast<std::int64_t>(link.end)).key("topic").string(link.topic).close_object();
  }
  json.close_array();
}

template <class Json>
void write_events(Json& json, const burgh_reply& reply) {
  json.key("events").open_array();
  for (const burgh_event& event : std::span(reply.events, reply.event_count)) {
    json.open_object().key("type").string(event.type);
    for (const burgh_field& field : std::span(event.fields, event.field_count)) {
      json.key(field.name);
      field.text != nullptr ? json.string(field.text) : json.number(field.number);
    }
    json.close_object();
  }
  json.close_array();
}

/// Adds the reply's members to an object that is open.
template <class Json>
void write_reply_members(Json& json, const burgh_reply& reply) {
  constexpr std::array kKinds{"greeting", "answer",  "question",  "refused", "not_yet",
                              "unknown",  "chatter", "generated", "goodbye"};
  constexpr std::array kMatches{"exact", "wildcard", "stem", "fuzzy", "none"};
  json.key("kind").string(kKinds.at(reply.kind));
  write_optional_text(json, "topic", reply.topic);
  json.key("match").string(kMatches.at(reply.match));
  write_words(json, reply);
  json.key("options").open_array();
  for (const burgh_option& option : std::span(reply.options, reply.option_count)) {
    json.open_object().key("id").string(option.id).key("label").string(option.label);
    json.key("heard").boolean(option.heard).close_object();
  }
  json.close_array();
  write_events(json, reply);
}

}  // namespace burgh::server
