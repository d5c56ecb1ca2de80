#pragma once

// Uses a town as a game does, through the C API. A call may refuse, but never for a fault of Burgh's own.

#include <cstdint>
#include <memory>

#include "burgh/burgh.h"
#include "harness.hpp"

namespace burgh::fuzz {

class Game {
 public:
  enum Part : std::uint8_t { kPlan = 1, kChanges = 2, kBodies = 4, kTalk = 8, kStreet = 16, kEverything = 31 };

  explicit Game(std::string_view pack);

  /// False if the pack was refused.
  [[nodiscard]] bool is_open() const { return world_.context != nullptr; }
  [[nodiscard]] std::string last_error() const { return burgh_last_error(context_.get()); }

  /// Plays some parts from that time on, and then checks that its save loads again.
  void play(unsigned parts, std::int64_t time_ms);

  [[nodiscard]] std::string save(const char* player = nullptr);
  [[nodiscard]] std::string save_journal();
  bool load(std::string_view save);
  bool load_journal(std::string_view journal);

  /// What the player types.
  std::vector<std::string> lines{"any bred?", "yes", "miller", "I'm Ana", "eggs", "where is bram", "Kuchen", "zzz"};
  /// Called wherever a game might save.
  std::function<void()> at_rest = [] {};

 private:
  bool allows(burgh_result result) const;
  template <class Function, class... Arguments>
  bool call(Function function, Arguments... arguments) const {
    return allows(function(world_, arguments...));
  }

  [[nodiscard]] std::vector<burgh_resident> residents() const;
  [[nodiscard]] burgh_spot spot_of(burgh_resident resident) const;
  [[nodiscard]] burgh_resident anyone(std::size_t number) const;
  [[nodiscard]] burgh_turn turn_with(burgh_resident resident, const burgh_spot* position) const;

  void ask_plan() const;
  void change_town();
  void use_lots() const;
  void use_loot() const;
  void step_bodies();
  void converse(burgh_resident resident);
  void listen();

  std::unique_ptr<burgh_context, void (*)(burgh_context*)> context_{nullptr, burgh_destroy_context};
  burgh_pack pack_{};
  burgh_world world_{};
  bool is_slow_ = false;
  std::int64_t now_ms_ = 0;
};

}  // namespace burgh::fuzz
