#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "burgh/burgh.hpp"
#include "cli/language_model.hpp"

namespace burgh::cli {

/// A line that starts with a slash.
struct SlashCommand {
  std::string_view name;
  std::string_view takes;
  std::string_view help;
};

/// Plays the game's part in one player's conversations. A reply lasts until the next.
class Talker {
 public:
  /// An empty `name` is none. With a null resident, `/talk` must come first.
  Talker(World& world, burgh_resident resident, std::string player, std::string name, std::int64_t time_ms);

  [[nodiscard]] static std::span<const SlashCommand> commands();
  [[nodiscard]] static bool is_command(std::string_view line);

  /// Takes `NAME=VALUE`, and gives false for anything else.
  bool set_game_value(std::string_view setting);

  const burgh_reply& greet() { return *(last_ = &world_.greet(turn())); }
  /// Says a line or obeys a command. Null for a command that has no reply. One that cannot be obeyed, such as a choice
  /// that is not on offer, throws an Exception and changes nothing.
  const burgh_reply* obey(std::string_view line);
  /// The same, but such a command says why on stderr and gets an `unknown` reply.
  const burgh_reply* take(std::string_view line);
  void leave() { world_.leave(player_, time_ms_); }

  /// Null before the first.
  [[nodiscard]] const burgh_reply* last_reply() const { return last_; }
  [[nodiscard]] burgh_turn turn();
  [[nodiscard]] const std::string& player() const { return player_; }

  Say say = &World::say;

 private:
  const burgh_reply* run(std::string_view command, std::string_view rest);
  const burgh_reply& talk_to(const std::string& id);
  const burgh_reply& cue(std::string_view words);
  void wait(std::string_view seconds);
  void set_time(std::string_view text);
  void set_fact(std::string_view setting);
  void expect(std::string_view text);

  World& world_;
  burgh_resident resident_;
  std::string player_;
  std::string name_;
  std::int64_t time_ms_;
  std::map<std::string, double, std::less<>> game_values_;
  const burgh_reply* last_ = nullptr;
};

/// When a transcript begins unless it says otherwise: at noon of day 0.
[[nodiscard]] std::int64_t usual_test_time(const World& world);

}  // namespace burgh::cli
