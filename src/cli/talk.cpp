#include <unistd.h>
#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>

#include <fmt/core.h>

#include "cli/facts.hpp"
#include "cli/line_editor.hpp"
#include "cli/open_town.hpp"
#include "cli/print_reply.hpp"
#include "cli/print_why.hpp"
#include "cli/recording.hpp"
#include "cli/talk_journal.hpp"
#include "cli/talk_ledger.hpp"
#include "cli/talker.hpp"
#include "cli/terminal.hpp"
#include "cli/words.hpp"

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

void choose_language(const Arguments& arguments, World& world) {
  const std::string player = arguments.text("--player", "player");
  try {
    if (arguments.has("--lang")) world.set_language(player, arguments.text("--lang"));
    if (arguments.has("--no-stand-in-clips")) world.set_stand_in_clips(player, false);
  } catch (const Exception& error) {
    wrong_usage(error.what());
  }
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

/// The commands that only look, beside the talker's own.
constexpr auto kSessionCommands = std::to_array<SlashCommand>({
    {"/why", "", "Show how the last line matched, and which gates held"},
    {"/journal", "[WORDS] [with:NPC] [on:DATE]", "Search the last thirty days of talk, or list who and when"},
    {"/help", "", "List these"},
    {"/quit", "", "Leave, as Ctrl-D does"},
});

std::vector<SlashCommand> every_command() {
  std::vector<SlashCommand> all(Talker::commands().begin(), Talker::commands().end());
  all.insert(all.end(), kSessionCommands.begin(), kSessionCommands.end());
  return all;
}

void print_commands() {
  std::vector<std::vector<std::string>> rows;
  for (const SlashCommand& command : every_command()) {
    rows.push_back({fmt::format("{} {}", command.name, command.takes), std::string(command.help)});
  }
  print_table(rows);
}

/// One run of `burgh talk`.
class TalkSession {
 public:
  explicit TalkSession(const Arguments& arguments)
      : arguments_(arguments),
        recording_(arguments.has("--record") ? std::optional<Recording>(arguments) : std::nullopt),
        pack_(read_town(arguments)),
        world_(pack_),
        ledger_(arguments, pack_) {
    load(arguments, world_);
    choose_language(arguments, world_);
    const std::int64_t time_ms = chosen_time(arguments, world_);
    if (!recording_) set_facts(arguments, world_, time_ms, BURGH_TIME_LIMIT_MS);
    world_.keep_explanations(true);
    talker_.emplace(world_, chosen_residents(arguments, world_).front(), arguments.text("--player", "player"),
                    arguments.text("--name"), time_ms);
    journal_.emplace(arguments, world_, *talker_);
    // What a model says would not be said again.
    if (!recording_) talker_->say = chosen_say(arguments);
    if (typed_ && isatty(STDOUT_FILENO) != 0) editor_.emplace([this] { return completions(); });
  }

  void run() {
    const burgh_reply* reply = recording_ ? open_recording() : &begin(arguments_, *talker_);
    bool first = true;
    for (std::string line;; reply = take(line)) {
      // Whenever it may have to wait, so that being interrupted loses nothing.
      if (std::exchange(first, false) || std::cin.rdbuf()->in_avail() <= 0) keep();
      if (reply != nullptr) json_ ? print_reply_json(*reply) : print_reply(world_, talker_->player(), *reply, typed_);
      if (typed_ && !recording_ && reply != nullptr && !reply->open && !offers_exchange(*reply)) break;
      if (!read(line) || (typed_ && trimmed(line) == "/quit")) break;
    }
    talker_->leave();
    keep();
  }

 private:
  void keep() {
    save(arguments_, world_);
    journal_->save();
    if (recording_) recording_->write();
  }

  /// The options take effect through the transcript's own lines, so that it plays back the same.
  const burgh_reply* open_recording() {
    for (const std::string& line : Recording::opening(arguments_, world_)) {
      try {
        journal_->set_clock();
        recording_->add(world_, talker_->player(), line, talker_->obey(line));
      } catch (const Exception& error) {
        wrong_usage(fmt::format("--{}: {}", line.substr(1), error.what()));
      }
    }
    return talker_->last_reply();
  }

  bool read(std::string& line) {
    if (typed_ && !json_ && !editor_) fmt::print("> ");
    // Whoever is at the other end of a pipe may be waiting for this reply.
    std::fflush(stdout);
    if (editor_ ? !editor_->read(line) : !std::getline(std::cin, line)) return false;
    if (line.ends_with('\r')) line.pop_back();
    if (arguments_.has("--echo") && !typed_ && !json_) fmt::print("> {}\n", printable(line));
    if (recording_) line = trimmed(printable(line));
    return true;
  }

  /// False for a line that is the talker's.
  bool look(std::string_view command, std::string_view rest) {
    if (command == "/why") {
      (json_ ? print_why_json : print_why)(world_, *talker_->last_reply());
    } else if (command == "/journal") {
      journal_->show(rest);
    } else if (typed_ && command == "/help") {
      print_commands();
    } else if (typed_ && command.starts_with('/') && !Talker::is_command(command)) {
      fmt::print(stderr, "There is no command {}; /help lists them.\n", printable(command));
    } else {
      return typed_ && command.empty();
    }
    return true;
  }

  const burgh_reply* take(std::string_view line) {
    const auto [command, rest] = split(trimmed(line), kBlanks);
    journal_->follow_player();
    if (look(command, rest)) return nullptr;
    const burgh_reply* reply = nullptr;
    try {
      reply = typed_ || recording_ ? talker_->obey(line) : talker_->take(line);
    } catch (const Exception& error) {
      if (!Talker::is_command(line)) throw;
      fmt::print(stderr, "{}: {}\n", command, printable(error.what()));
      return nullptr;
    }
    if (recording_) recording_->add(world_, talker_->player(), line, reply);
    if (reply != nullptr) ledger_.note(world_, *talker_, line, *reply);
    return reply;
  }

  [[nodiscard]] std::vector<std::string> completions() const {
    std::vector<std::string> lines;
    for (const SlashCommand& command : every_command()) {
      lines.push_back(fmt::format("{}{}", command.name, command.takes.empty() ? "" : " "));
    }
    const burgh_reply& reply = *talker_->last_reply();
    for (const burgh_option& option : std::span(reply.options, reply.option_count)) {
      lines.push_back(fmt::format("/choose {}", option.id));
    }
    for (std::uint32_t i = 0; i < world_.describe().resident_count; ++i) {
      lines.push_back(fmt::format("/talk {}", world_.describe(world_.resident_at(i)).id));
    }
    return lines;
  }

  const Arguments& arguments_;
  const bool json_ = arguments_.has("--json");
  const bool typed_ = isatty(STDIN_FILENO) != 0;
  std::optional<Recording> recording_;
  TownPack pack_;
  World world_;
  TalkLedger ledger_;
  std::optional<Talker> talker_;
  std::optional<TalkJournal> journal_;
  std::optional<LineEditor> editor_;
};

int run_talk(const Arguments& arguments) {
  // With a buffer of its own, the input can tell whether more lines are waiting.
  std::ios::sync_with_stdio(false);
  TalkSession(arguments).run();
  return kDone;
}

}  // namespace

Command talk_command() {
  Command command{
      "talk", "Hold a conversation: a greeting, then a reply for each line of input",
      with_time_options({town_option(),
                         {"NPC", "", "The resident's id", Option::kRequired},
                         {"--player", "ID", "Who speaks (default: player)"},
                         {"--name", "NAME", "The player's name, for those who learn it"},
                         {"--lang", "TAG", "The player's language, such as de or pt-BR"},
                         {"--no-stand-in-clips", "", "Give no voice clip whose words differ from the text"},
                         {"--save", "FILE", "Keep players' memory in this file, from run to run"},
                         {"--journal", "FILE", "Keep the player's journal in this file, from run to run"},
                         {"--game", "NAME=VALUE", "A value for game.NAME", Option::kRepeatable},
                         {"--echo", "", "Repeat piped lines"},
                         {"--record", "FILE", "Write a transcript for `burgh test`, such as tests/bread.transcript"},
                         database_option(),
                         {"--no-ledger", "", "Record nothing in the miss ledger"},
                         json_option()}),
      run_talk};
  command.options = with_model_options(std::move(command.options));
  return command;
}

}  // namespace burgh::cli
