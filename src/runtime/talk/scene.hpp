#pragma once

// What a conversation is given from outside.

#include <string>
#include <string_view>

#include "runtime/pack/town_records.hpp"
#include "runtime/rules/gate.hpp"
#include "runtime/state/memory.hpp"

namespace burgh {

/// All that talk knows of the running town and of the game. It is asked only when a gate or a line needs the answer.
class Surroundings : public TownView {
 public:
  [[nodiscard]] virtual std::string_view doing(Ref<Resident> resident, TimeMs time_ms) const = 0;
  [[nodiscard]] virtual bool off_duty(Ref<Resident> resident, TimeMs time_ms) const = 0;
  /// `game.NAME`, for the player who is talking; 0 when the game knows nothing of it.
  [[nodiscard]] virtual double game_value(std::string_view name) const = 0;
};

/// One player's talk with one resident.
struct Conversation {
  Ref<Resident> speaker;  ///< The caller sets this, and `Talk` the rest.
  bool open = false;      ///< False again after a goodbye or an `end`.
  Visits earlier;
  std::string question;  ///< The id of the open question, if there is one.
  TimeMs asked_ms = 0;
};

struct Scene {
  TimeMs time_ms;
  const Surroundings& surroundings;
  PlayerMemory& player;
  Conversation& conversation;
};

}  // namespace burgh
