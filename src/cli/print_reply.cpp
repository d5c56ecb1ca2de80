#include "cli/print_reply.hpp"

#include <array>

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

constexpr std::array kKinds{"greeting", "answer",  "question",  "refused", "not_yet",
                            "unknown",  "chatter", "generated", "goodbye"};
constexpr std::array kMatches{"exact", "wildcard", "stem", "fuzzy", "none"};

std::string_view beat_text(const burgh_reply& reply, const burgh_beat& beat) {
  return {reply.text + beat.start, beat.end - beat.start};
}

void add_beats(Json& json, const burgh_reply& reply) {
  json.key("beats").open_array();
  for (const burgh_beat& beat : std::span(reply.beats, reply.beat_count)) {
    json.open_object().key("text").string(beat_text(reply, beat)).key("line_id").string_or_null(beat.line_id);
    json.key("speaker").string(beat.speaker).key("tags").open_array();
    for (const char* tag : std::span(beat.tags, beat.tag_count)) json.string(tag);
    json.close_array().close_object();
  }
  json.close_array();
}

void add_events(Json& json, const burgh_reply& reply) {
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

void print_beat(const World& world, const burgh_reply& reply, const burgh_beat& beat) {
  std::string text(beat_text(reply, beat));
  if (text.empty()) return;
  for (std::size_t i = reply.link_count; i-- > 0;) {
    const burgh_link& link = reply.links[i];
    if (link.start < beat.start || link.end > beat.end) continue;
    text.insert(link.end - beat.start, "]").insert(link.start - beat.start, "[");
  }
  burgh_resident speaker{};
  const bool is_known = burgh_find_resident(world.handle(), beat.speaker, &speaker) == BURGH_OK;
  fmt::print("{}: {}\n", printable(is_known ? world.describe(speaker).name : beat.speaker), printable(text));
}

/// Shows what a game would act on. The words already tell of a miss or a typo.
void print_event(const burgh_event& event) {
  const std::string_view type = event.type;
  if (type == "miss" || type == "fuzzy" || type == "end") return;
  std::string text(type);
  for (const burgh_field& field : std::span(event.fields, event.field_count)) {
    text += field.text != nullptr ? fmt::format(" {}={}", field.name, field.text)
                                  : fmt::format(" {}={:g}", field.name, field.number);
  }
  fmt::print("  * {}{}\n", printable(text), type == "exchange" ? " (/confirm or /decline)" : "");
}

}  // namespace

void print_reply_json(const burgh_reply& reply) {
  Json json;
  json.open_object().key("kind").string(kKinds.at(reply.kind));
  json.key("topic").string_or_null(reply.topic == nullptr ? "" : reply.topic);
  json.key("match").string(kMatches.at(reply.match)).key("text").string(reply.text);
  add_beats(json, reply);
  json.key("links").open_array();
  for (const burgh_link& link : std::span(reply.links, reply.link_count)) {
    json.open_object().key("start").integer(static_cast<std::int64_t>(link.start));
    json.key("end").integer(static_cast<std::int64_t>(link.end)).key("topic").string(link.topic).close_object();
  }
  json.close_array().key("options").open_array();
  for (const burgh_option& option : std::span(reply.options, reply.option_count)) {
    json.open_object().key("id").string(option.id).key("label").string(option.label);
    json.key("heard").boolean(option.heard).close_object();
  }
  json.close_array();
  add_events(json, reply);
  json.close_object().print();
}

void print_reply(const World& world, const burgh_reply& reply, bool with_options) {
  for (const burgh_beat& beat : std::span(reply.beats, reply.beat_count)) print_beat(world, reply, beat);
  for (const burgh_event& event : std::span(reply.events, reply.event_count)) print_event(event);
  std::string options;
  for (const burgh_option& option : std::span(reply.options, reply.option_count)) {
    options.append(options.empty() ? "" : " · ").append(option.label);
  }
  if (with_options && !options.empty()) fmt::print("  ({})\n", printable(options));
}

}  // namespace burgh::cli
