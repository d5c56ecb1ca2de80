#pragma once

// The players of `burgh sim`: what they do, and what they hear.

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "burgh/burgh.hpp"
#include "cli/command.hpp"

namespace burgh::cli {

/// `options`, with `--observer` and those that go with it after them.
std::vector<Option> with_onlooker_options(std::vector<Option> options);
/// The point of one use of an option that can be repeated.
burgh_spot repeated_spot(Arguments arguments, const World& world, const std::string& option, const std::string& point);

class Onlookers {
 public:
  /// They listen at every multiple of this after the start.
  static constexpr std::int64_t kListenMs = 100;

  Onlookers(const Arguments& arguments, World& world, std::int64_t start_ms);

  [[nodiscard]] bool empty() const { return players_.empty(); }
  /// Does what has fallen due, and listens.
  void listen(std::int64_t now_ms);
  /// What has been heard since the last call: a JSON object or some lines of text for each speech.
  [[nodiscard]] std::vector<std::string> take_heard() { return std::exchange(heard_, {}); }

 private:
  struct Player {
    std::string id;
    burgh_spot spot;
    burgh_observer observer;
  };
  /// Something that an option asks for at a moment.
  struct Act {
    enum class Kind { kEvent, kGreet, kLeave };
    std::int64_t time_ms = 0;
    Kind kind = Kind::kEvent;
    std::string name;
  };

  void read_acts(const Arguments& arguments, const std::string& option, std::int64_t start_ms);
  void read_flags_and_mutes(const Arguments& arguments, std::int64_t start_ms);
  void perform(const Act& act, std::int64_t now_ms);
  void walk();
  [[nodiscard]] burgh_turn turn_of(const Player& player, std::int64_t now_ms);
  void note(const Player& player, const burgh_speech& speech, const char* kind);

  World& world_;
  bool as_json_;
  std::vector<Player> players_;
  std::deque<Act> acts_;
  std::deque<burgh_spot> way_;  ///< What is left of the first player's walk.
  std::map<std::string, double, std::less<>> game_;
  std::vector<std::string> heard_;
};

}  // namespace burgh::cli
