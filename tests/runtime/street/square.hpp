#pragma once

// A small town, and players who listen in it.

#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "support/worlds.hpp"

namespace burgh::testing {

inline constexpr std::int64_t kSecond = 1'000;
inline constexpr std::int64_t kMinute = 60 * kSecond;

/// A house, a low counter and a pond lie along z = 60.
inline std::string square_yaml(std::string_view more = "") {
  return std::string(R"(
level:
  size_m: [120, 80]
  boxes: [{min: [10, 0, 58], max: [14, 4, 62]}, {min: [50, 0, 58], max: [51, 1, 62]}]
  water: [{min: [90, 55], max: [100, 65]}]
places:
  stall: {at: [20, 20]}
  gate: {at: [100, 20]}
facts: {rain: 0}
)")
      .append(more);
}

/// What a test keeps of a speech.
struct Heard {
  int kind = 0;
  std::string speaker;
  std::string to;
  std::string text;
  std::int64_t start_ms = 0;
  std::int64_t end_ms = 0;
  std::string emotes;  ///< Such as "bow wave+2000".

  bool operator==(const Heard&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Heard& heard) {
    return out << heard.start_ms << " " << heard.speaker << ": " << heard.text << heard.emotes;
  }
};

inline std::string emotes_of(const burgh_reply& reply) {
  std::string all;
  for (const burgh_event& event : std::span(reply.events, reply.event_count)) {
    if (text(event.type) != "emote") continue;
    all.append(all.empty() ? "" : " ").append(event.fields[0].text);
    if (event.field_count > 2) all += "+" + std::to_string(static_cast<int>(event.fields[2].number));
  }
  return all;
}

struct Ear {
  std::string id;
  burgh_spot spot;
  std::vector<Heard> heard;

  [[nodiscard]] burgh_turn turn(std::int64_t time_ms, burgh_resident to = {}) const {
    return {.player = id.c_str(), .time_ms = time_ms, .resident = to, .position = &spot};
  }

  void listen(World& world, std::int64_t time_ms) {
    for (const burgh_speech& speech : world.listen(turn(time_ms))) {
      heard.push_back({speech.kind, world.describe(speech.speaker).id,
                       speech.to.slot != 0 ? world.describe(speech.to).id : "", speech.reply->text, speech.start_ms,
                       speech.end_ms, emotes_of(*speech.reply)});
    }
  }

  /// Each speech since the last call, as "odile: Hot rye!".
  std::vector<std::string> take() {
    std::vector<std::string> lines;
    for (const Heard& one : std::exchange(heard, {})) lines.push_back(one.speaker + ": " + one.text + one.emotes);
    return lines;
  }
};

/// A world, its clock, and Ana, who stands by the stall.
struct Square {
  Square(std::string people, std::string talk, std::string_view more = "")
      : pack(make_pack(square_yaml(more),
                       {{"npcs/people.yaml", std::move(people)}, {"talk/odile.talk", std::move(talk)}})),
        world(pack) {}

  /// Ana and the others listen all the while.
  void pass(std::int64_t span_ms, const std::vector<Ear*>& others = {}, std::int64_t step_ms = 250) {
    for (const std::int64_t until_ms = now_ms + span_ms; now_ms < until_ms; now_ms += step_ms) {
      ana.listen(world, now_ms);
      for (Ear* ear : others) ear->listen(world, now_ms);
    }
  }
  /// She goes well away for a moment, and comes back.
  void come_again(std::int64_t after_ms = kSecond) {
    const burgh_spot spot = std::exchange(ana.spot, on_ground(40, 20));
    pass(250);
    now_ms += after_ms;
    ana.spot = spot;
    pass(250);
  }
  const burgh_reply& greet(const Ear& ear, const std::string& id) {
    return world.greet(ear.turn(now_ms, world.find_resident(id)));
  }

  TownPack pack;
  World world;
  std::int64_t now_ms = at(12);
  Ear ana{"ana", on_ground(22, 20)};
};

inline constexpr const char* kOdileAlone = "{id: odile, place: stall}";

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::UnorderedElementsAre;

}  // namespace burgh::testing
