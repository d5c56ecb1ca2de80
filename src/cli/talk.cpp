#include <unistd.h>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/talker.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

void add_beats(Json& json, const Pack& pack, const Reply& reply) {
  json.key("beats").open_array();
  for (const ReplyBeat& beat : reply.beats) {
    json.open_object().key("text").string(reply.text_of(beat)).key("line_id").string_or_null(beat.line_id);
    json.key("speaker").string(beat.speaker).key("tags").open_array();
    for (const Word& tag : beat.tags) json.string(pack[tag.text]);
    json.close_array().close_object();
  }
  json.close_array();
}

void add_events(Json& json, const Reply& reply) {
  json.key("events").open_array();
  for (const ReplyEvent& event : reply.events) {
    json.open_object().key("type").string(event.type);
    for (const EventField& field : reply.fields_of(event)) {
      json.key(field.name);
      const auto* text = std::get_if<std::string_view>(&field.value);
      text != nullptr ? json.string(*text) : json.number(std::get<double>(field.value));
    }
    json.close_object();
  }
  json.close_array();
}

void print_reply_json(const Pack& pack, const Reply& reply) {
  Json json;
  json.open_object().key("kind").string(name_of(reply.kind)).key("topic").string_or_null(reply.topic);
  json.key("match").string(name_of(reply.match)).key("text").string(reply.text);
  add_beats(json, pack, reply);
  json.key("links").open_array();
  for (const ReplyLink& link : reply.links) {
    json.open_object().key("start").integer(static_cast<std::int64_t>(link.start));
    json.key("end").integer(static_cast<std::int64_t>(link.end)).key("topic").string(link.topic).close_object();
  }
  json.close_array().key("options").open_array();
  for (const ReplyOption& option : reply.options) {
    json.open_object().key("id").string(option.id).key("label").string(option.label);
    json.key("heard").boolean(option.heard).close_object();
  }
  json.close_array();
  add_events(json, reply);
  json.close_object().print();
}

void print_reply(const Pack& pack, const Reply& reply, bool with_options) {
  for (const ReplyBeat& beat : reply.beats) {
    std::string text(reply.text_of(beat));
    for (auto link = reply.links.rbegin(); link != reply.links.rend(); ++link) {
      if (link->start < beat.start || link->end > beat.end) continue;
      text.insert(link->end - beat.start, "]").insert(link->start - beat.start, "[");
    }
    const std::string_view name = pack[pack[pack.find<Resident>(beat.speaker)].name];
    fmt::print("{}: {}\n", printable(name.empty() ? beat.speaker : name), printable(text));
  }
  std::string options;
  for (const ReplyOption& option : reply.options) options.append(options.empty() ? "" : " · ").append(option.label);
  if (with_options && !options.empty()) fmt::print("  ({})\n", printable(options));
}

/// Acts on one line of input. Gives no reply for a `/wait`.
const Reply* take_line(Talker& talker, std::string_view line, TimeMs& time_ms) {
  constexpr std::string_view kWait = "/wait ";
  constexpr std::string_view kChoose = "/choose ";
  if (line.starts_with(kChoose)) return &talker.choose(time_ms, line.substr(kChoose.size()));
  const double seconds = line.starts_with(kWait) ? parse_number(line.substr(kWait.size())).value_or(-1) : -1;
  if (seconds < 0 || 1000 * seconds > static_cast<double>(kTimeLimitMs - time_ms)) return &talker.say(time_ms, line);
  time_ms += std::llround(1000 * seconds);
  return nullptr;
}

int run_talk(const Arguments& arguments) {
  const Pack pack = read_pack_of_town(arguments);
  const World world{TownPack(pack.bytes())};
  TimeMs time_ms = chosen_time(arguments, world);
  Talker talker(pack, world, chosen_residents(arguments, world).front());

  const bool json = arguments.has("--json");
  const bool typed = isatty(STDIN_FILENO) != 0;
  const Reply* reply = &talker.greet(time_ms);
  for (std::string line;; reply = take_line(talker, line, time_ms)) {
    if (reply != nullptr) json ? print_reply_json(pack, *reply) : print_reply(pack, *reply, typed);
    if (typed && !talker.is_open()) break;
    if (typed && !json) fmt::print("> ");
    // Whoever is at the other end of a pipe may be waiting for this reply.
    std::fflush(stdout);
    if (!std::getline(std::cin, line)) break;
    if (line.ends_with('\r')) line.pop_back();
    if (arguments.has("--echo") && !typed && !json) fmt::print("> {}\n", printable(line));
  }
  return kDone;
}

}  // namespace

Command talk_command() {
  return {"talk", "Hold a conversation: a greeting, then a reply for each line of input",
          with_time_options({town_option(),
                             {"NPC", "", "The resident's id", Option::kRequired},
                             {"--player", "ID", "Who speaks; each run meets her as a stranger"},
                             {"--echo", "", "Repeat piped lines, to make a transcript"},
                             json_option()}),
          run_talk};
}

}  // namespace burgh::cli
