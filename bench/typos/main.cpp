// How many real misspellings reach their word, and how many real sentences are taken for typos.
// docs/matching.md describes it.

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "burgh/burgh.hpp"
#include "harness/crossfire.hpp"
#include "harness/harness.hpp"
#include "harness/towns.hpp"

namespace burgh::bench {
namespace {

constexpr double kLeastReachedPercent = 93;
constexpr double kMostFalsePercent = 0.25;
constexpr std::array<std::string_view, 15> kEverydayKeywords{"name",  "job",   "health", "help",    "bread",
                                                             "room",  "beer",  "sword",  "weather", "price",
                                                             "quest", "horse", "king",   "rumour",  "temple"};

struct Settings {
  std::filesystem::path data = default_data_folder();
  bool is_small = false;
  bool lists = false;
};

bool is_one_word(const std::string& text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; });
}

class Speaker {
 public:
  explicit Speaker(const std::string& script) : world_(TownPack(build_talkers("typos", {&script, 1}))) {}

  const burgh_reply& say(std::string_view line) {
    return world_.say({.player = "player", .resident = world_.resident_at(0)}, line);
  }

 private:
  World world_;
};

/// Each right word is the only keyword of a town of its own.
double reached_percent(const Settings& settings) {
  std::map<std::string, std::vector<std::string>> wrong_by_right;
  std::istringstream lines(read_text(settings.data / "words" / "wikipedia-misspellings.txt"));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t arrow = line.find("->");
    if (arrow == line.npos) continue;
    const std::string wrong = line.substr(0, arrow);
    const std::string right = line.substr(arrow + 2);
    if (is_one_word(wrong) && is_one_word(right)) wrong_by_right[right].push_back(wrong);
  }
  int pairs = 0;
  int reached = 0;
  int words = 0;
  for (const auto& [right, wrongs] : wrong_by_right) {
    if (settings.is_small && ++words % 10 != 0) continue;
    Speaker speaker("== " + right + "\n- Mm.\n");
    for (const std::string& wrong : wrongs) {
      const burgh_reply& reply = speaker.say(wrong);
      const bool is_reached = reply.kind == BURGH_REPLY_ANSWER && reply.topic != nullptr && reply.topic == right;
      if (!is_reached && settings.lists) fmt::print("  missed: {} -> {}\n", wrong, right);
      ++pairs;
      reached += is_reached ? 1 : 0;
    }
  }
  const double percent = 100.0 * reached / pairs;
  fmt::print("{} of {} misspellings reach their word: {:.2f}% (target: {}% at least)\n", reached, pairs, percent,
             kLeastReachedPercent);
  return percent;
}

double false_percent(const Settings& settings) {
  std::string script;
  for (const std::string_view keyword : kEverydayKeywords) script += fmt::format("== {}\n- Mm.\n", keyword);
  Speaker speaker(script);
  int sentences = 0;
  int fuzzy = 0;
  for (const CrossfireConversation& conversation : read_crossfire(settings.data)) {
    for (const CrossfireTopic& topic : conversation) {
      for (const std::string& sentence : sentences_of(topic.answer)) {
        const burgh_reply& reply = speaker.say(sentence);
        ++sentences;
        if (reply.match != BURGH_MATCH_FUZZY) continue;
        ++fuzzy;
        if (settings.lists) fmt::print("  taken for {}: {}\n", reply.topic != nullptr ? reply.topic : "-", sentence);
      }
    }
  }
  const double percent = 100.0 * fuzzy / sentences;
  fmt::print("{} of {} sentences make a fuzzy match: {:.2f}% (target: {}% at most)\n", fuzzy, sentences, percent,
             kMostFalsePercent);
  return percent;
}

int typos(std::span<char*> arguments) {
  Settings settings;
  for (const std::string_view argument : arguments) {
    if (argument == "--small") {
      settings.is_small = true;
    } else if (argument == "--list") {
      settings.lists = true;
    } else if (argument.starts_with("--data=")) {
      settings.data = argument.substr(argument.find('=') + 1);
    } else {
      fmt::print(stderr, "Usage: ./dev bench typos [--data=FOLDER] [--list] [--small]\n");
      return 2;
    }
  }
  if (!std::filesystem::exists(crossfire_file(settings.data))) {
    throw std::runtime_error("The data is absent: there is no " + crossfire_file(settings.data).string());
  }
  const bool forgives = reached_percent(settings) >= kLeastReachedPercent;
  return false_percent(settings) <= kMostFalsePercent && forgives ? 0 : 1;
}

}  // namespace
}  // namespace burgh::bench

int main(int argc, char** argv) {
  try {
    return burgh::bench::typos(std::span(argv, argc).subspan(1));
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
