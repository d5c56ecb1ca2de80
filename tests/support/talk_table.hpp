#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include "authoring/talk/compile_talk.hpp"
#include "authoring/words/bake_lexicon.hpp"
#include "runtime/talk/talk.hpp"
#include "support/folders.hpp"
#include "support/small_town.hpp"

namespace burgh::testing {

/// The small town with some `.talk` files, and one player in front of Odile.
class TalkTable {
 public:
  /// `others` are more scripts, by id.
  explicit TalkTable(const std::string& odile, std::map<std::string, std::string> others = {},
                     const TalkRules& rules = {})
      : pack(compile(odile, others, rules, diagnostics)), talk(pack) {}

  const Reply& greet() {
    talk.greet(scene(), reply);
    return reply;
  }
  const Reply& say(std::string_view line) {
    talk.say(scene(), line, reply);
    return reply;
  }
  const Reply& choose(std::string_view id) {
    talk.choose(scene(), id, reply);
    return reply;
  }
  const Reply& cue(std::string_view name, const std::vector<CueArgument>& arguments = {}) {
    return checked(talk.cue(scene(), name, arguments, reply));
  }
  const Reply& settle(bool confirmed) { return checked(talk.settle(scene(), confirmed, reply)); }
  Scene scene() { return {time_ms, Speaker::of(pack, speaker), surroundings, player, conversation}; }

  Diagnostics diagnostics;
  Pack pack;
  Talk talk;
  TimeMs time_ms = 9 * kHourMs;
  FixedSurroundings surroundings;
  PlayerMemory player;
  Ref<Resident> speaker = Ref<Resident>::at(0);
  Conversation conversation;
  Reply reply;

 private:
  [[nodiscard]] const Reply& checked(const Result<void>& result) const {
    if (!result) throw std::runtime_error(result.error().message);
    return reply;
  }

  static Pack compile(const std::string& odile, std::map<std::string, std::string>& files, const TalkRules& rules,
                      Diagnostics& diagnostics) {
    const TempFolder folder;
    files["odile"] = odile;
    for (const auto& [id, text] : files) folder.write("talk/" + id + ".talk", text);
    PackBuilder builder = small_town();
    GateCompiler gates(builder, diagnostics);
    TalkScripts scripts = compile_talk(folder.path(), builder, gates, diagnostics, rules);
    gates.link_residents();
    builder.all<Persona>()[0].talk = scripts["odile"];
    builder.all<Persona>()[1].talk = scripts["miller"];
    bake_lexicon(Pack::open(builder.finish()).value(), builder);
    return Pack::open(builder.finish()).value();
  }
};

}  // namespace burgh::testing
