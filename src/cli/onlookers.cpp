#include "cli/onlookers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/print_reply.hpp"
#include "cli/terminal.hpp"
#include "cli/words.hpp"
#include "server/story/speech_json.hpp"

namespace burgh::cli {
namespace {

constexpr float kPlayerRadiusM = 0.3F;
constexpr float kPlayerStrideM = 1.4F * Onlookers::kListenMs / 1000;

std::pair<std::string, double> named_number(std::string_view option, const std::string& given) {
  const std::size_t equals = given.find('=');
  const std::string word = equals == given.npos ? "" : given.substr(equals + 1);
  const std::optional<double> value = parse_value(word);
  if (!value || equals == 0) wrong_usage(fmt::format("{} takes NAME=NUMBER, not \"{}\"", option, given));
  return {given.substr(0, equals), *value};
}

}  // namespace

std::vector<Option> with_onlooker_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--observer", "X,Z", "A player stands here, and listens", Option::kRepeatable},
       {"--heard", "", "Print only what the observers hear"},
       {"--walk", "X,Z", "The first observer walks on to here", Option::kRepeatable},
       {"--talk", "NPC[@S[-S]]", "The first observer greets her after these seconds, and leaves", Option::kRepeatable},
       {"--mute", "NPC_OR_CATEGORY", "The first observer has muted this", Option::kRepeatable},
       {"--flag", "NAME[=VALUE]", "A flag of every observer's", Option::kRepeatable},
       {"--game", "NAME=VALUE", "A value for game.NAME", Option::kRepeatable},
       {"--lang", "TAG", "The observers' language, such as de or pt-BR"},
       {"--event", "NAME[@S]", "The game names this event, after these seconds", Option::kRepeatable}});
  return options;
}

burgh_spot repeated_spot(Arguments arguments, const World& world, const std::string& option, const std::string& point) {
  arguments.set(option, {point});
  return chosen_spot(arguments, world, option, "--map");
}

Onlookers::Onlookers(const Arguments& arguments, World& world, std::int64_t start_ms)
    : world_(world), as_json_(arguments.has("--json")) {
  for (const char* option :
       {"--radius", "--heard", "--walk", "--talk", "--mute", "--flag", "--game", "--event", "--lang"}) {
    if (arguments.has(option) && !arguments.has("--observer"))
      wrong_usage(fmt::format("{} goes with --observer", option));
  }
  for (const std::string& point : arguments.all("--observer")) {
    Player player{fmt::format("player{}", players_.size() + 1), repeated_spot(arguments, world, "--observer", point)};
    player.observer =
        world.add_observer({.spot = player.spot, .body_radius_m = kPlayerRadiusM, .player = player.id.c_str()});
    for (const std::string& tag : chosen_languages(arguments, "--lang")) world.set_language(player.id, tag);
    players_.push_back(std::move(player));
  }
  for (const std::string& point : arguments.all("--walk")) {
    const FoundPath path = world.find_path(way_.empty() ? players_.front().spot : way_.back(),
                                           repeated_spot(arguments, world, "--walk", point));
    if (!path.found) throw Failure{kBadInput, "no-path", fmt::format("the observer has no way to {}", point)};
    for (const burgh_path_point& corner : path.points) way_.push_back(corner.spot);
  }
  if (!way_.empty()) players_.front().spot = way_.front();
  read_acts(arguments, "--event", start_ms);
  read_acts(arguments, "--talk", start_ms);
  std::ranges::stable_sort(acts_, {}, &Act::time_ms);
  read_flags_and_mutes(arguments, start_ms);
}

void Onlookers::read_acts(const Arguments& arguments, const std::string& option, std::int64_t start_ms) {
  const bool talks = option == "--talk";
  for (const std::string& given : arguments.all(option)) {
    const auto moment = [&](std::string_view seconds) {
      const double after_s = parse_number(seconds).value_or(-1);
      if (after_s < 0 || after_s > 1e9 || given.starts_with('@')) {
        wrong_usage(
            fmt::format("{} takes {}, not \"{}\"", option, talks ? "NPC@SECONDS-SECONDS" : "NAME@SECONDS", given));
      }
      return start_ms + std::llround(1000 * after_s);
    };
    const std::size_t at = given.rfind('@');
    const std::string name = given.substr(0, at);
    const std::string times = at == given.npos ? "0" : given.substr(at + 1);
    const std::size_t dash = talks ? times.find('-') : times.npos;
    if (talks) std::ignore = world_.find_resident(name);
    acts_.push_back({moment(times.substr(0, dash)), talks ? Act::Kind::kGreet : Act::Kind::kEvent, name});
    if (dash != times.npos) acts_.push_back({moment(times.substr(dash + 1)), Act::Kind::kLeave});
  }
}

void Onlookers::read_flags_and_mutes(const Arguments& arguments, std::int64_t start_ms) {
  for (const std::string& given : arguments.all("--flag")) {
    const auto [name, value] = named_number("--flag", given.find('=') == given.npos ? given + "=1" : given);
    if (name.starts_with("game.")) wrong_usage(fmt::format("--flag takes a player's flag; give {} with --game", name));
    for (const Player& player : players_) world_.set_flag(player.id, name, value, start_ms);
  }
  for (const std::string& given : arguments.all("--game")) {
    const auto [name, value] = named_number("--game", given);
    game_[name.starts_with("game.") ? name.substr(name.find('.') + 1) : name] = value;
  }
  for (const std::string& name : arguments.all("--mute")) {
    const char* player = players_.front().id.c_str();
    if (burgh_mute_category(world_.handle(), player, name.c_str(), true) == BURGH_OK) continue;
    burgh_resident resident{};
    if (burgh_find_resident(world_.handle(), name.c_str(), &resident) != BURGH_OK) {
      throw Failure{kBadInput, "unknown-resident", fmt::format("the town has no resident or category \"{}\"", name)};
    }
    world_.mute_resident(player, resident);
  }
}

burgh_turn Onlookers::turn_of(const Player& player, std::int64_t now_ms) {
  const auto game_value = [](void* user, const char* /*player*/, const char* name) {
    const auto& values = static_cast<const Onlookers*>(user)->game_;
    return values.contains(name) ? values.find(name)->second : 0;
  };
  return {
      .player = player.id.c_str(), .time_ms = now_ms, .position = &player.spot, .game_value = game_value, .user = this};
}

void Onlookers::perform(const Act& act, std::int64_t now_ms) {
  const Player& first = players_.front();
  if (act.kind == Act::Kind::kEvent) return world_.announce({.event = act.name.c_str(), .time_ms = now_ms});
  if (act.kind == Act::Kind::kLeave) return world_.leave(first.id, now_ms);
  burgh_turn turn = turn_of(first, now_ms);
  turn.resident = world_.find_resident(act.name);
  const burgh_reply& reply = world_.greet(turn);
  note(first,
       {.essential = true,
        .speaker = turn.resident,
        .spot = world_.where(turn.resident, now_ms).pose.spot,
        .start_ms = now_ms,
        .end_ms = now_ms,
        .reply = &reply},
       "answer");
}

void Onlookers::walk() {
  if (way_.empty()) return;
  burgh_spot& spot = players_.front().spot;
  for (float left_m = kPlayerStrideM; !way_.empty() && left_m > 0;) {
    const burgh_vec3 from = spot.position;
    const burgh_vec3 to = way_.front().position;
    const float apart_m = way_.front().map == spot.map ? std::hypot(to.x - from.x, to.z - from.z) : 0;
    if (apart_m > left_m) {
      spot.position = {std::lerp(from.x, to.x, left_m / apart_m), std::lerp(from.y, to.y, left_m / apart_m),
                       std::lerp(from.z, to.z, left_m / apart_m)};
    } else {
      spot = way_.front();
      way_.pop_front();
    }
    left_m -= apart_m;
  }
  world_.move_observer(players_.front().observer, spot);
}

void Onlookers::note(const Player& player, const burgh_speech& speech, const char* kind) {
  if (as_json_) {
    Json json;
    json.open_object().key("player").string(player.id).key("kind").string(kind);
    server::write_speech_members(json, world_, player.id, speech);
    heard_.push_back(json.close_object().text());
    return;
  }
  std::string line =
      fmt::format("  {} {}{:<8} {}", clock_text(world_, speech.start_ms), players_.size() > 1 ? player.id + " " : "",
                  kind, world_.name_for(player.id, speech.speaker));
  if (speech.to.slot != 0) line.append(" to ").append(world_.name_for(player.id, speech.to));
  std::string words = speech.reply->text;
  std::ranges::replace(words, '\n', ' ');
  if (!words.empty()) line.append(": ").append(words);
  for (const burgh_event& event : std::span(speech.reply->events, speech.reply->event_count)) {
    line.append(" (").append(event_text(event)).append(")");
  }
  heard_.push_back(printable(line));
}

void Onlookers::listen(std::int64_t now_ms) {
  for (; !acts_.empty() && acts_.front().time_ms <= now_ms; acts_.pop_front()) perform(acts_.front(), now_ms);
  for (const Player& player : players_) {
    for (const burgh_speech& speech : world_.listen(turn_of(player, now_ms))) {
      note(player, speech, server::kSpeechKinds.at(speech.kind));
    }
  }
  walk();
}

}  // namespace burgh::cli
