#include "cli/talker.hpp"

#include <cmath>
#include <cstdio>
#include <vector>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

constexpr std::string_view kBlanks = " \t";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// What comes before the first of the separators and what comes after it, both trimmed.
std::pair<std::string_view, std::string_view> split(std::string_view text, std::string_view separators) {
  const std::size_t at = text.find_first_of(separators);
  return {trimmed(text.substr(0, at)), at == std::string_view::npos ? "" : trimmed(text.substr(at + 1))};
}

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

}  // namespace

Talker::Talker(World& world, burgh_resident resident, std::string player, std::string name, std::int64_t time_ms)
    : world_(world), resident_(resident), player_(std::move(player)), name_(std::move(name)), time_ms_(time_ms) {}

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
  const std::optional<double> value = text == "true" ? 1 : text == "false" ? 0 : parse_number(text);
  if (name.empty() || !value) return false;
  game_values_[std::string(name)] = *value;
  return true;
}

bool Talker::wait(std::string_view seconds) {
  const double span_ms = 1000 * parse_number(seconds).value_or(-1);
  if (span_ms < 0 || span_ms > static_cast<double>(BURGH_TIME_LIMIT_MS - time_ms_)) return false;
  time_ms_ += std::llround(span_ms);
  return true;
}

const burgh_reply& Talker::cue(std::string_view text) {
  std::vector<std::string> words = words_of(text);
  std::vector<burgh_field> arguments;
  for (std::string& word : std::span(words).subspan(1)) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) throw Exception(BURGH_ERROR_ARGUMENT, "a cue's arguments are NAME=VALUE");
    word[equals] = '\0';
    arguments.push_back({word.c_str(), word.c_str() + equals + 1});
  }
  return world_.cue(turn(), words.front(), arguments);
}

const burgh_reply* Talker::take(std::string_view line) {
  const auto [command, rest] = split(trimmed(line), kBlanks);
  std::string fault;
  try {
    if (command == "/choose") return &world_.choose(turn(), std::string(rest));
    if (command == "/cue") return &cue(rest);
    if (command == "/confirm" || command == "/decline") return &world_.settle(turn(), command == "/confirm");
  } catch (const Exception& error) {
    fault = error.what();
  }
  if (command == "/wait") {
    if (wait(rest)) return nullptr;
    fault = "it takes a number of seconds, 0 or more";
  } else if (command == "/game") {
    if (set_game_value(rest)) return nullptr;
    fault = "it takes NAME=NUMBER";
  }
  if (fault.empty()) return &say(world_, turn(), line);
  fmt::print(stderr, "{}: {}\n", command, printable(fault));
  // A program at the other end still gets its one reply, and no option has this id.
  return &world_.choose(turn(), std::string(command));
}

}  // namespace burgh::cli
