#pragma once

#include <string_view>

#include "runtime/rules/gate.hpp"
#include "runtime/talk/reply.hpp"
#include "runtime/talk/scene.hpp"
#include "runtime/talk/script_view.hpp"

namespace burgh {

/// What every stage sees while one reply is made.
class Turn final : public Scene, public TalkView {
 public:
  Turn(const Pack& town, const Clock& town_clock, const Gates& gates, const Scene& scene, Reply& out);

  [[nodiscard]] bool holds(Gate gate) const { return gate.empty() || gates_.holds(gate, time_ms, surroundings, this); }

  [[nodiscard]] double flag(std::string_view name) const override { return player.flag(name, time_ms); }
  [[nodiscard]] double game_value(std::string_view name) const override { return surroundings.game_value(name); }
  [[nodiscard]] Visits visits() const override { return conversation.earlier; }
  [[nodiscard]] bool heard(std::string_view topic) const override { return acquaintance.heard(topic); }
  [[nodiscard]] std::string_view doing() const override { return surroundings.doing(speaker, time_ms); }
  [[nodiscard]] bool off_duty() const override { return surroundings.off_duty(speaker, time_ms); }
  [[nodiscard]] std::string_view argument(std::string_view name) const override {
    for (const CueArgument& given : conversation.arguments)
      if (given.name == name) return given.value;
    return "";
  }

  const Pack& pack;
  const Clock& clock;
  const ScriptView script;
  Acquaintance& acquaintance;
  Reply& reply;

 private:
  const Gates& gates_;
};

inline Turn::Turn(const Pack& town, const Clock& town_clock, const Gates& gates, const Scene& scene, Reply& out)
    : Scene(scene),
      pack(town),
      clock(town_clock),
      script(town, town[speaker.persona].talk),
      acquaintance(player.acquaintance(speaker.id)),
      reply(out),
      gates_(gates) {}

}  // namespace burgh
