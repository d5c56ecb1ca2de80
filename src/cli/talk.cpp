#include <unistd.h>
#include <algorithm>
#include <cstdio>
#include <iostream>

#include <fmt/core.h>

#include "cli/facts.hpp"
#include "cli/open_town.hpp"
#include "cli/print_reply.hpp"
#include "cli/talker.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

void load(const Arguments& arguments, World& world) {
  if (!arguments.has("--save")) return;
  const std::string file = arguments.text("--save");
  const Result<Bytes> bytes = read_file(file);
  if (!bytes && bytes.error().fault == Fault::kNotFound) return;
  if (!bytes) throw Failure{kBadInput, "bad-save", bytes.error().message};
  try {
    world.load(*bytes);
  } catch (const Exception& error) {
    throw Failure{kBadInput, "bad-save", fmt::format("{}: {}; it is left as it is", file, error.what())};
  }
}

void save(const Arguments& arguments, const World& world) {
  if (!arguments.has("--save")) return;
  const Result<void> written = write_file(arguments.text("--save"), world.save());
  if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
}

const burgh_reply& begin(const Arguments& arguments, Talker& talker) {
  for (const std::string& setting : arguments.all("--game")) {
    if (!talker.set_game_value(setting)) wrong_usage(fmt::format("--game takes NAME=NUMBER, not \"{}\"", setting));
  }
  try {
    return talker.greet();
  } catch (const Exception& error) {
    if (error.result() != BURGH_ERROR_ARGUMENT) throw;
    wrong_usage(error.what());
  }
}

bool offers_exchange(const burgh_reply& reply) {
  return std::ranges::any_of(std::span(reply.events, reply.event_count),
                             [](const burgh_event& event) { return std::string_view(event.type) == "exchange"; });
}

int run_talk(const Arguments& arguments) {
  // With a buffer of its own, the input can tell whether more lines are waiting.
  std::ios::sync_with_stdio(false);
  World world = open_town(arguments);
  load(arguments, world);
  const std::int64_t time_ms = chosen_time(arguments, world);
  set_facts(arguments, world, time_ms, BURGH_TIME_LIMIT_MS);
  Talker talker(world, chosen_residents(arguments, world).front(), arguments.text("--player", "player"),
                arguments.text("--name"), time_ms);
  talker.say = chosen_say(arguments);

  const bool json = arguments.has("--json");
  const bool typed = isatty(STDIN_FILENO) != 0;
  const burgh_reply* reply = &begin(arguments, talker);
  bool first = true;
  for (std::string line;; reply = talker.take(line)) {
    // Whenever it may have to wait, so that being interrupted loses nothing.
    if (std::exchange(first, false) || std::cin.rdbuf()->in_avail() <= 0) save(arguments, world);
    if (reply != nullptr) json ? print_reply_json(*reply) : print_reply(world, *reply, typed);
    if (typed && reply != nullptr && !reply->open && !offers_exchange(*reply)) break;
    if (typed && !json) fmt::print("> ");
    // Whoever is at the other end of a pipe may be waiting for this reply.
    std::fflush(stdout);
    if (!std::getline(std::cin, line)) break;
    if (line.ends_with('\r')) line.pop_back();
    if (arguments.has("--echo") && !typed && !json) fmt::print("> {}\n", printable(line));
  }
  talker.leave();
  save(arguments, world);
  return kDone;
}

}  // namespace

Command talk_command() {
  Command command{"talk", "Hold a conversation: a greeting, then a reply for each line of input",
                  with_time_options({town_option(),
                                     {"NPC", "", "The resident's id", Option::kRequired},
                                     {"--player", "ID", "Who speaks (default: player)"},
                                     {"--name", "NAME", "The player's name, for those who learn it"},
                                     {"--save", "FILE", "Keep players' memory in this file, from run to run"},
                                     {"--game", "NAME=VALUE", "A value for game.NAME", Option::kRepeatable},
                                     {"--echo", "", "Repeat piped lines, to make a transcript"},
                                     json_option()}),
                  run_talk};
  command.options = with_model_options(std::move(command.options));
  return command;
}

}  // namespace burgh::cli
