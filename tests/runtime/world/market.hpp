#pragma once

// A small town for tests of conversation and saving.

#include <span>
#include <string>

#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {

struct Market {
  std::string town = R"(
maps:
  main: {size_m: [100, 60]}
  cellar: {size_m: [20, 20]}
places: {stall: {at: [10, 10]}, home: {at: [90, 10]}}
facts: {rain: 0}
)";
  std::string people = R"(
- {id: odile, place: stall, talk: trader}
- id: guard
  place: [10, 40]
  talk: trader
  movement: {kind: patrol, waypoints: [[0, 0], [80, 0]], speed_m_s: 1, pause_s: 0}
- id: miller
  place: stall
  talk: trader
  schedule: [{at: "06:00", place: stall}, {at: "12:00", place: home}, {at: "20:00", place: home, present: false}]
)";
  std::string talk = R"(
== @hello
- Morning, {player}.
- Still thinking about {last_topic}?
  if: met
== bread
listed: true
- Rye, from the [mill].
  do: add loaves 1
+ Mind the crust.
  tags: smile, warm
== mill
- It is upriver.
  do: set told
== gift
- Take this.
  once: true
  do: add gifts 1
- You have had it.
== buy
- Will you take one?
  ask: loaf
== loaf? yes
- Here.
  do: add today 1 until day
== eggs
- Three for a loaf.
  do: exchange 3 egg for 1 bread, add traded 1
== purse
- You have {game.gold}.
== ana
- Well met, {player}.
  do: learn_name
== storm
- Here it comes.
  do: fact rain 1
== shoo
- Off with you.
  do: end
== @present
- {arg.count} {arg.item}, for me?
)";

  [[nodiscard]] TownPack pack() const {
    return make_pack(town, {{"npcs/people.yaml", people}, {"talk/trader.talk", talk}});
  }
};

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

template <class Call>
burgh_result result_of(const Call& call) {
  try {
    call();
    return BURGH_OK;
  } catch (const Exception& error) {
    return error.result();
  }
}

inline burgh_turn to(const World& world, const char* resident, const char* player = "ana", std::int64_t time_ms = 0) {
  return {.player = player, .time_ms = time_ms, .resident = world.find_resident(resident)};
}

inline burgh_turn from(const burgh_spot& position, burgh_turn turn) {
  turn.position = &position;
  return turn;
}

inline bool has_met(const World& world, const char* resident, const char* player = "ana") {
  const burgh_resident one = world.find_resident(resident);
  return world.have_met(player, {&one, 1}).front();
}

/// The options' ids, with a `*` after each that has been heard.
inline std::string options_of(const burgh_reply& reply) {
  std::string ids;
  for (const burgh_option& option : std::span(reply.options, reply.option_count)) {
    ids += std::string(option.id) + (option.heard ? "* " : " ");
  }
  return ids;
}

}  // namespace burgh::testing
