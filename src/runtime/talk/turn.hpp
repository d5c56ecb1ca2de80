#pragma once

#include <span>
#include <string_view>

#include "runtime/rules/gate.hpp"
#include "runtime/talk/reply.hpp"
#include "runtime/talk/scene.hpp"
#include "runtime/talk/script_view.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh {

struct Workspace;

/// The parts of one `Talk` that its stages share.
struct Stage {
  const Pack& pack;
  const Clock& clock;
  const Gates& gates;
  Workspace& workspace;
};

/// An argument that is a person, such as a role of a playlet. Each language has its own name for her.
struct NamedPerson {
  std::string_view argument;
  Speaker who;
};

/// What the language calls whoever the argument names. Empty if it names nobody.
[[nodiscard]] inline std::string_view name_among(std::span<const NamedPerson> people, std::string_view argument,
                                                 const Tongue& tongue) {
  for (const auto& [each, who] : people) {
    if (each == argument) return tongue.name(who.id, who.name, who.persona);
  }
  return "";
}

/// How things stand between a player and a speaker. It is enough to choose an answer, and can change nothing.
class Outlook : public Stage, public TalkView {
 public:
  Outlook(const Stage& stage, TimeMs now_ms, const Speaker& who, const Surroundings& around, const PlayerMemory& known,
          const Acquaintance& between, const Conversation& so_far)
      : Stage(stage),
        time_ms(now_ms),
        speaker(who),
        script(pack, pack[who.persona].talk),
        town(around),
        memory(known),
        recalled(between),
        tongue(pack, known.kept(kPlayerLanguage)),
        so_far_(so_far) {}

  [[nodiscard]] bool holds(Gate gate) const { return gate.empty() || gates.holds(gate, time_ms, town, this); }

  [[nodiscard]] double flag(std::string_view name) const final { return memory.flag(name, time_ms); }
  [[nodiscard]] double game_value(std::string_view name) const final { return town.game_value(name); }
  [[nodiscard]] Visits visits() const final { return so_far_.earlier; }
  [[nodiscard]] bool heard(std::string_view topic) const final { return recalled.heard(topic); }
  [[nodiscard]] std::string_view doing() const final { return town.doing(speaker, time_ms); }
  [[nodiscard]] bool off_duty() const final { return town.off_duty(speaker, time_ms); }
  [[nodiscard]] std::string_view argument(std::string_view name) const final {
    for (const CueArgument& given : so_far_.arguments) {
      if (given.name == name) return given.value;
    }
    return "";
  }

  const TimeMs time_ms;
  const Speaker speaker;
  const ScriptView script;
  const Surroundings& town;
  const PlayerMemory& memory;
  const Acquaintance& recalled;
  const Tongue tongue;  ///< The player's language.
  std::span<const NamedPerson> named;

 private:
  const Conversation& so_far_;
};

/// What every stage sees, and may change, while one reply is made.
class Turn final : public Outlook {
 public:
  Turn(const Stage& stage, const Scene& scene, Reply& out)
      : Turn(stage, scene, scene.player.acquaintance(scene.speaker.id), out) {}

  Surroundings& surroundings;
  PlayerMemory& player;
  Acquaintance& acquaintance;
  Conversation& conversation;
  Reply& reply;

  std::string_view own_words;  ///< The player's free answer to a question, if this line is one.
  std::string_view hint;       ///< The key of the topic that `{topic}` offers.

  /// With another acquaintance than the one that the player's memory keeps.
  Turn(const Stage& stage, const Scene& scene, Acquaintance& between, Reply& out)
      : Outlook(stage, scene.time_ms, scene.speaker, scene.surroundings, scene.player, between, scene.conversation),
        surroundings(scene.surroundings),
        player(scene.player),
        acquaintance(between),
        conversation(scene.conversation),
        reply(out) {}
};

}  // namespace burgh
