#include "cli/talker.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

#include <fmt/core.h>

#include "authoring/source/time_text.hpp"
#include "cli/expectation.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "cli/words.hpp"

namespace burgh::cli {
namespace {

constexpr auto kTalkerCommands = std::to_array<SlashCommand>({
    {"/choose", "ID", "Take an option"},
    {"/talk", "NPC", "Greet someone else, or her again"},
    {"/confirm", "", "Go through with an exchange"},
    {"/decline", "", "Turn an exchange down"},
    {"/cue", "NAME [ARGUMENT=VALUE ...]", "Open her == @NAME"},
    {"/wait", "SECONDS", "Move the clock on"},
    {"/time", "HH:MM [day N]", "Move it on to a time of the town's"},
    {"/flag", "NAME=VALUE", "Set one of the player's flags"},
    {"/fact", "NAME=VALUE", "Set one of the town's facts"},
    {"/game", "NAME=VALUE", "Set game.NAME"},
    {"/name", "NAME", "Give the player a name"},
    {"/lang", "TAG", "Set the player's language"},
    {"/player", "ID", "Go on as another player"},
    {"/expect", "[not] WHAT NAME", "Check a kind, match, topic, option, flag or fact"},
});

/// Double quotes keep blanks inside a word.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  bool quoted = false;
  for (const char letter : text) {
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted || kBlanks.find(letter) == std::string_view::npos) {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

std::pair<std::string, double> name_and_value(std::string_view setting) {
  const auto [name, text] = split(setting, "=");
  const std::optional<double> value = parse_value(text);
  if (name.empty() || !value) disobey("it takes NAME=NUMBER");
  return {std::string(name), *value};
}

std::int64_t whole_number(std::string_view text, std::int64_t limit) {
  const double number = parse_number(text).value_or(0.5);
  if (std::trunc(number) != number || std::abs(number) > static_cast<double>(limit)) {
    disobey(fmt::format("\"{}\" is not a whole number within {} of 0", text, limit));
  }
  return static_cast<std::int64_t>(number);
}

std::string_view short_text(std::string_view text) {
  if (text.empty() || text.size() > 255 || printable(text) != text) disobey("it takes from 1 to 255 bytes of text");
  return text;
}

}  // namespace

std::int64_t usual_test_time(const World& world) {
  return world.find_time(0, kTownDayMs / 2);
}

Talker::Talker(World& world, burgh_resident resident, std::string player, std::string name, std::int64_t time_ms)
    : world_(world), resident_(resident), player_(std::move(player)), name_(std::move(name)), time_ms_(time_ms) {}

std::span<const SlashCommand> Talker::commands() {
  return kTalkerCommands;
}

bool Talker::is_command(std::string_view line) {
  return std::ranges::count(kTalkerCommands, split(trimmed(line), kBlanks).first, &SlashCommand::name) > 0;
}

burgh_turn Talker::turn() {
  const auto game_value = [](void* user, const char* /*player*/, const char* name) {
    const auto& values = static_cast<const Talker*>(user)->game_values_;
    const auto found = values.find(name);
    return found == values.end() ? 0 : found->second;
  };
  return {.player = player_.c_str(),
          .time_ms = time_ms_,
          .resident = resident_,
          .name = name_.empty() ? nullptr : name_.c_str(),
          .game_value = game_value,
          .user = this};
}

bool Talker::set_game_value(std::string_view setting) {
  constexpr std::string_view kPrefix = "game.";
  auto [name, text] = split(setting, "=");
  if (name.starts_with(kPrefix)) name.remove_prefix(kPrefix.size());
  const std::optional<double> value = parse_value(text);
  if (name.empty() || !value) return false;
  game_values_[std::string(name)] = *value;
  return true;
}

void Talker::wait(std::string_view seconds) {
  const double span_ms = 1000 * parse_number(seconds).value_or(-1);
  if (span_ms < 0 || span_ms > static_cast<double>(BURGH_TIME_LIMIT_MS - time_ms_)) {
    disobey("it takes a number of seconds, 0 or more");
  }
  time_ms_ += std::llround(span_ms);
}

void Talker::set_time(std::string_view text) {
  std::int64_t wanted_ms = 0;
  if (text.ends_with("ms")) {
    wanted_ms = whole_number(text.substr(0, text.size() - 2), BURGH_TIME_LIMIT_MS);
  } else {
    const std::size_t day_at = text.find(" day ");
    const std::optional<TownMs> time_of_day_ms = parse_time_of_day(trimmed(text.substr(0, day_at)));
    if (!time_of_day_ms) disobey("it takes a time such as 18:30, 6pm day 3 or 90000 ms");
    std::int64_t day = last_ == nullptr ? 0 : world_.read_clock(time_ms_).day;
    if (day_at != text.npos) {
      day = whole_number(text.substr(day_at + 5), BURGH_TIME_LIMIT_MS / world_.describe().day_length_ms);
    } else if (last_ != nullptr && world_.find_time(day, *time_of_day_ms) < time_ms_) {
      ++day;
    }
    wanted_ms = world_.find_time(day, *time_of_day_ms);
  }
  if (last_ != nullptr && wanted_ms < time_ms_) {
    disobey(fmt::format("the clock cannot go back from {} of day {}", clock_text(world_, time_ms_),
                        world_.read_clock(time_ms_).day));
  }
  time_ms_ = wanted_ms;
}

void Talker::set_fact(std::string_view setting) {
  const auto [assignment, moment] = split(setting, "@");
  const auto [name, value] = name_and_value(assignment);
  const std::int64_t usual_ms = last_ == nullptr ? BURGH_ALWAYS : time_ms_;
  world_.set_fact(name, value, time_ms_, moment.empty() ? usual_ms : whole_number(moment, BURGH_TIME_LIMIT_MS));
}

void Talker::expect(std::string_view text) {
  const std::string fault = Expectation(text).fault(world_, last_, player_, time_ms_);
  if (!fault.empty()) disobey(fault);
}

const burgh_reply& Talker::talk_to(const std::string& id) {
  Arguments named;
  named.set("NPC", {id});
  try {
    resident_ = chosen_residents(named, world_).front();
  } catch (const Failure& failure) {
    disobey(failure.message);
  }
  return greet();
}

const burgh_reply& Talker::cue(std::string_view text) {
  std::vector<std::string> words = words_of(text);
  std::vector<burgh_field> arguments;
  for (std::string& word : std::span(words).subspan(1)) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) disobey("a cue's arguments are NAME=VALUE");
    word[equals] = '\0';
    arguments.push_back({word.c_str(), word.c_str() + equals + 1});
  }
  return world_.cue(turn(), words.front(), arguments);
}

const burgh_reply* Talker::run(std::string_view command, std::string_view rest) {
  if (command == "/talk") return &talk_to(std::string(rest));
  if (command == "/cue") return &cue(rest);
  if (command == "/confirm" || command == "/decline") return &world_.settle(turn(), command == "/confirm");
  if (command == "/choose") {
    expect("option " + std::string(short_text(rest)));
    return &world_.choose(turn(), std::string(rest));
  }
  if (command == "/wait") wait(rest);
  if (command == "/time") set_time(rest);
  if (command == "/fact") set_fact(rest);
  if (command == "/expect") expect(rest);
  if (command == "/name") name_ = short_text(rest);
  if (command == "/lang") world_.set_language(player_, std::string(short_text(rest)));
  if (command == "/game" && !set_game_value(rest)) disobey("it takes NAME=NUMBER");
  if (command == "/flag") {
    const auto [name, value] = name_and_value(rest);
    world_.set_flag(player_, name, value, time_ms_);
  }
  if (command == "/player") {
    player_ = short_text(rest);
    name_.clear();
  }
  return nullptr;
}

const burgh_reply* Talker::obey(std::string_view line) {
  const auto [command, rest] = split(trimmed(line), kBlanks);
  const burgh_reply* reply = is_command(line) ? run(command, rest) : &say(world_, turn(), line);
  if (reply != nullptr) last_ = reply;
  return reply;
}

const burgh_reply* Talker::take(std::string_view line) {
  const auto [command, rest] = split(trimmed(line), kBlanks);
  // A program gets just what a game would for a choice that is not on offer.
  if (command == "/choose") return last_ = &world_.choose(turn(), std::string(rest));
  try {
    return obey(line);
  } catch (const Exception& error) {
    if (!is_command(line)) throw;
    fmt::print(stderr, "{}: {}\n", command, printable(error.what()));
  }
  // A program at the other end still gets its one reply, and no option has this id.
  return last_ = &world_.choose(turn(), std::string(command));
}

}  // namespace burgh::cli
