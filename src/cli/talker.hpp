#pragma once

#include <map>
#include <string>
#include <string_view>

#include "burgh/burgh.hpp"
#include "cli/language_model.hpp"

namespace burgh::cli {

/// Plays the game's part in one player's conversation with one resident. A reply lasts until the next.
class Talker {
 public:
  /// An empty `name` is none.
  Talker(World& world, burgh_resident resident, std::string player, std::string name, std::int64_t time_ms);

  /// Takes `NAME=VALUE`, and gives false for anything else.
  bool set_game_value(std::string_view setting);

  const burgh_reply& greet() { return world_.greet(turn()); }
  /// Says a line or obeys a command. Null for a command that has no reply.
  const burgh_reply* take(std::string_view line);
  void leave() { world_.leave(player_, time_ms_); }

  Say say = &World::say;

 private:
  [[nodiscard]] burgh_turn turn();
  bool wait(std::string_view seconds);
  const burgh_reply& cue(std::string_view words);

  World& world_;
  burgh_resident resident_;
  std::string player_;
  std::string name_;
  std::int64_t time_ms_;
  std::map<std::string, double, std::less<>> game_values_;
};

}  // namespace burgh::cli
