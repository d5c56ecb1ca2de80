#include "cli/print_reply.hpp"

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "server/story/reply_json.hpp"

namespace burgh::cli {
namespace {

void print_beat(const World& world, const burgh_reply& reply, const burgh_beat& beat) {
  std::string text(server::beat_text(reply, beat));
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
  fmt::print("  * {}{}\n", printable(event_text(event)), type == "exchange" ? " (/confirm or /decline)" : "");
}

}  // namespace

std::string event_text(const burgh_event& event) {
  std::string text(event.type);
  for (const burgh_field& field : std::span(event.fields, event.field_count)) {
    text += field.text != nullptr ? fmt::format(" {}={}", field.name, field.text)
                                  : fmt::format(" {}={:g}", field.name, field.number);
  }
  return text;
}

void print_reply_json(const burgh_reply& reply) {
  Json json;
  server::write_reply_members(json.open_object(), reply);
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
