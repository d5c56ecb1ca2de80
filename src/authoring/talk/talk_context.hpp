#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "authoring/gates/compile_gate.hpp"
#include "authoring/talk/talk_rules.hpp"
#include "authoring/talk/talk_syntax.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh {

/// What a town's scripts define and use. One file may use what another defines, so uses are checked last.
struct TalkIndex {
  struct LinkUse {
    Ref<Piece> piece;
    Snippet words;  ///< Cleaned.
  };

  struct FlagWrite {
    Action::Verb verb;
    Snippet name;
  };

  std::map<Ref<Topic>, const TopicSyntax*> topics;
  std::map<std::string, std::string> topic_names;              ///< By keyword, of the first typed topic that has it.
  std::map<std::string, std::vector<Ref<Script>>> topic_keys;  ///< With the scripts that have each.
  std::set<std::string> flags;                                 ///< Those that a verb changes.
  std::map<std::string, Location> line_ids;
  std::set<std::string> stamped_ids;  ///< Of every file, from the start.

  std::vector<LinkUse> links;
  std::vector<FlagWrite> flag_writes;
  std::vector<Snippet> counters;
  std::vector<Snippet> saved_answers;
  std::vector<std::pair<Ref<Script>, Snippet>> gotos;  ///< As keys.
  std::vector<std::pair<Ref<Script>, Snippet>> asks;
  std::vector<std::pair<Ref<Script>, Snippet>> listeners;  ///< The question of each response.
};

/// What the steps of compiling talk share.
struct TalkContext {
  PackBuilder& builder;
  GateCompiler& gates;
  Diagnostics& diagnostics;
  const TalkRules& rules;
  TalkIndex index;
  Ref<Script> script;  ///< The one in hand.
  std::string script_id;

  /// Empty when there is no such field.
  [[nodiscard]] Gate gate(const Snippet* field);
  /// `bit` if the field is there and true, else 0.
  [[nodiscard]] std::uint32_t bit(const Snippet* field, std::uint32_t bit);
};

/// Reads true, false, yes or no.
[[nodiscard]] std::optional<bool> parse_switch(std::string_view text);

}  // namespace burgh
