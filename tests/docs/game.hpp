#pragma once

// The game round the manual's C++ snippets: the variables that they use, and the functions that they call.

#include <cstdio>

#include "burgh/burgh.hpp"

struct Game {
  burgh::World world{"mytown.burgh"};
  std::int64_t now_ms = world.find_time(0, 9 * 60 * 60 * 1000);
  std::int64_t tomorrow_ms = now_ms + world.describe().day_length_ms;
  std::int64_t next_week_ms = now_ms + 7 * world.describe().day_length_ms;

  burgh_resident smith = world.find_resident("tobias");
  burgh_spot ana_spot{{21, 0, 12}};
  burgh_spot player_spot = ana_spot;
  burgh_spot cart_spot{{26, 0, 12}};
  float cart_yaw = 1;
  burgh_spot chapel = world.find_place("chapel");
  burgh_spot spot{{140, 0, 60}};
  burgh_spot player = spot;
  bool picks_it_up = false;

  burgh_turn turn{.player = "ana", .time_ms = now_ms, .resident = world.find_resident("odile")};
  std::string line = "what of the weather";
  std::uint64_t id = 0;
  const char* text = "Fair, for now.";
  const char* verb = nullptr;
  std::vector<std::byte> stored = earlier_journal();

  // One that prints its name must be called, so that a loop over nothing does not pass.
  void draw(const auto&...) { std::puts("draw"); }
  void give_to_player(const std::vector<burgh_item>&) {}
  void handle(const burgh_body_event&) { std::puts("handle"); }
  void show(const auto&) { std::puts("show"); }
  void show_bubble(burgh_resident, const char*, std::int64_t) { std::puts("show_bubble"); }
  void start_call(std::uint64_t prompt_id, const auto&...) {
    id = prompt_id;
    std::puts("start_call");
  }

  [[nodiscard]] std::vector<std::byte> earlier_journal() const {
    burgh::World earlier("mytown.burgh");
    earlier.keep_journal("ana");
    earlier.say(turn, "miller");
    return earlier.save_journal("ana");
  }
};
