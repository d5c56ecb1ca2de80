#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "authoring/gates/compile_gate.hpp"
#include "authoring/lang/catalog.hpp"
#include "authoring/source/diagnostics.hpp"
#include "authoring/source/town_sources.hpp"
#include "authoring/talk/street_rules.hpp"
#include "authoring/talk/talk_sources.hpp"
#include "authoring/town/compile.hpp"
#include "authoring/town/id_table.hpp"
#include "authoring/town/snapper.hpp"
#include "authoring/yaml/value.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// A town while its files are being read: the pack so far, and what each step leaves for the later ones.
struct Draft {
  const std::filesystem::path& folder;
  const CompileOptions& options;
  Diagnostics& diagnostics;

  PackBuilder builder;
  TownSources sources;
  TalkSources talk_sources;
  std::set<std::string> game_flags;
  Snapper snapper{diagnostics};
  std::unique_ptr<GateCompiler> gates;  ///< Made once the facts and the calendar are in.

  IdTable weekdays{"weekday", diagnostics};
  IdTable maps{"map", diagnostics};
  IdTable links{"link", diagnostics};  ///< And doorways.
  IdTable places{"place", diagnostics};
  IdTable lots{"lot", diagnostics};
  IdTable characters{"character", diagnostics};
  IdTable scripts{"script", diagnostics};

  Ref<Map> first_map;  ///< None when it is at fault.

  std::map<std::string, yaml::Value, std::less<>> roster;  ///< Each id, and where it is written.
  std::vector<LanguageFile> language_files;
  WrittenTalk written_talk;  ///< Only when there are language files, or a catalog is wanted.

  std::set<std::string> character_tags;
  std::uint64_t companions = 0;        ///< People who are on a language model.
  std::vector<yaml::Value> door_keys;  ///< Each `keys`, to be checked once the characters are in.
  std::vector<yaml::Value> quarrels;   ///< The same for each id of a `neg`.
  StreetRules street;
  StreetSources street_sources;

  /// Equal points, and equal movements, share a record.
  std::map<std::tuple<std::uint32_t, float, float, float>, Ref<Place>> points;
  std::map<std::vector<std::uint32_t>, Ref<Movement>> movements;

  /// The text of a value; empty when it has none.
  Str text(const yaml::Value& value) { return builder.text(value.text().value_or("")); }

  /// The gate that a value spells; empty when it has none or is at fault.
  Gate gate(const yaml::Value& value) {
    const std::optional<std::string> spelt = value.text();
    return spelt ? gates->compile_gate(*spelt, value.text_where(), GateUse::kPlan) : Gate();
  }
};

/// Tells whether an error has been reported since it was made.
class FaultWatch {
 public:
  explicit FaultWatch(const Diagnostics& diagnostics) : diagnostics_(diagnostics), before_(diagnostics.error_count()) {}
  [[nodiscard]] bool tripped() const { return diagnostics_.error_count() != before_; }

 private:
  const Diagnostics& diagnostics_;
  std::size_t before_;
};

}  // namespace burgh
