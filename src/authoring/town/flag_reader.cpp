#include <fmt/core.h>

#include "authoring/town/keys.hpp"
#include "authoring/town/readers.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh {
namespace {

/// Loading a save empties a flag of a former name, so a script that still used one would lose its memory.
class FlagsInUse {
 public:
  explicit FlagsInUse(Draft& draft) : builder_(draft.builder) {
    for (const GateMention& mention : draft.gates->mentions()) {
      if (mention.kind == GateTerm::Kind::kFlag) read_.insert(mention.name);
    }
    for (const Action& action : builder_.all<Action>()) {
      using enum Action::Verb;
      if (action.verb == kSet || action.verb == kClear || action.verb == kAdd) written_.insert(action.name.offset);
    }
  }

  bool contains(const std::string& name) {
    return read_.contains(name) || written_.contains(builder_.text(name).offset);
  }

 private:
  PackBuilder& builder_;
  std::set<std::string> read_;
  std::set<std::uint32_t> written_;  ///< By where the pack has their names.
};

}  // namespace

std::set<std::string> read_game_flags(const yaml::Value& flags) {
  std::set<std::string> names;
  for (const yaml::Value& flag : flags.members()) {
    if (flag.is_map() && flag["game"].boolean().value_or(false)) names.insert(flag.key().id().value_or(""));
  }
  return names;
}

void read_flags(Draft& draft, const yaml::Value& flags) {
  IdTable ids("flag", draft.diagnostics);
  std::vector<std::pair<std::string, yaml::Value>> declared;
  for (const yaml::Value& flag : flags.members()) {
    if (const auto id = ids.declare(flag.key())) declared.emplace_back(*id, flag);
  }
  FlagsInUse in_use(draft);
  for (const auto& [id, flag] : declared) {
    if (!flag.is_map()) {
      flag.expected("a map with `game` or `was`, such as {game: true}");
      continue;
    }
    flag.expect_map(keys::kFlag);
    if (!flag["was"] && (flag["game"] || flag.misspells("game"))) continue;
    const std::vector<std::string> former_ids = ids.declare_former(flag.required("was"));
    const auto renamed = draft.builder.add(RenamedFlag{draft.builder.text(id), draft.builder.words(former_ids)});
    for (const std::string& former : former_ids) {
      draft.builder.former_name(renamed, former);
      if (!in_use.contains(former)) continue;
      flag["was"].error("bad-value", fmt::format("a talk file still uses \"{}\"; change it to \"{}\"", former, id));
    }
  }
}

}  // namespace burgh
