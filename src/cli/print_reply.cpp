#include "cli/print_reply.hpp"

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "server/story/reply_json.hpp"

namespace burgh::cli {
namespace {

std::string beat_line(const World& world, const std::string& player, const burgh_reply& reply, const burgh_beat& beat,
                      bool in_colour) {
  std::string text;
  std::size_t at = beat.start;
  const auto up_to = [&](std::size_t end) {
    const std::size_t start = std::exchange(at, end);
    return printable({reply.text + start, end - start});
  };
  for (const burgh_mark& link : std::span(reply.links, reply.link_count)) {
    if (link.start < at || link.end > beat.end) continue;
    text += up_to(link.start);
    text += in_colour ? painted(up_to(link.end), Paint::kLink) : "[" + up_to(link.end) + "]";
  }
  text += up_to(beat.end);
  burgh_resident speaker{};
  const bool is_known = burgh_find_resident(world.handle(), beat.speaker, &speaker) == BURGH_OK;
  const std::string name = printable(is_known ? world.name_for(player, speaker) : beat.speaker) + ":";
  return (in_colour ? painted(name, Paint::kStrong) : name) + " " + text;
}

/// Shows what a game would act on. The words already tell of a miss or a typo.
std::string event_line(const burgh_event& event) {
  const std::string_view type = event.type;
  if (type == "miss" || type == "fuzzy" || type == "end") return "";
  return fmt::format("  * {}{}", printable(event_text(event)), type == "exchange" ? " (/confirm or /decline)" : "");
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

std::vector<std::string> reply_lines(const World& world, const std::string& player, const burgh_reply& reply,
                                     bool in_colour) {
  std::vector<std::string> lines;
  for (const burgh_beat& beat : std::span(reply.beats, reply.beat_count)) {
    if (beat.end > beat.start) lines.push_back(beat_line(world, player, reply, beat, in_colour));
  }
  for (const burgh_event& event : std::span(reply.events, reply.event_count)) {
    const std::string line = event_line(event);
    if (!line.empty()) lines.push_back(in_colour ? painted(line, Paint::kFaint) : line);
  }
  return lines;
}

void print_reply(const World& world, const std::string& player, const burgh_reply& reply, bool with_options) {
  for (const std::string& line : reply_lines(world, player, reply, shows_colour())) fmt::print("{}\n", line);
  std::string options;
  for (const burgh_option& option : std::span(reply.options, reply.option_count)) {
    options.append(options.empty() ? "" : " · ").append(option.label);
  }
  if (with_options && !options.empty()) fmt::print("  {}\n", painted("(" + printable(options) + ")", Paint::kFaint));
}

}  // namespace burgh::cli
