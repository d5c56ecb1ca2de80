#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "authoring/gates/compile_gate.hpp"
#include "authoring/source/diagnostics.hpp"
#include "authoring/talk/talk_rules.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh {

struct TalkSources;

/// The script of each `.talk` file, by its name: `odile` for `talk/odile.talk`. A file with faults has one too.
using TalkScripts = std::map<std::string, Ref<Script>, std::less<>>;

/// Compiles every `.talk` file under the town's `talk` folder, if it has one. Call it before `gates.link_residents()`.
[[nodiscard]] TalkScripts compile_talk(const std::filesystem::path& town_folder, PackBuilder& builder,
                                       GateCompiler& gates, Diagnostics& diagnostics, const TalkRules& rules = {},
                                       TalkSources* sources = nullptr);

}  // namespace burgh
