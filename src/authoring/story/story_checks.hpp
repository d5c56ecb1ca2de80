#pragma once

#include <set>
#include <span>
#include <string>

#include "authoring/gates/compile_gate.hpp"
#include "authoring/source/diagnostics.hpp"
#include "authoring/talk/talk_sources.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

struct StorySources {
  const TalkSources& talk;
  const GateCompiler& gates;
  std::span<const Location> personas;
  const std::set<std::string>& game_flags;  ///< The game may set or read these.
  bool is_choices_only = false;             ///< The game has no text box.
};

/// Warns of what no player will ever hear, and of what will trip one up. The town has no error.
void check_story(const Pack& draft, const StorySources& sources, Diagnostics& diagnostics);

}  // namespace burgh
