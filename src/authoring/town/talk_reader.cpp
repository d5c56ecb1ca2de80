#include <algorithm>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/names_seen.hpp"
#include "authoring/talk/compile_talk.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/readers.hpp"
#include "runtime/pack/writer_records.hpp"
#include "runtime/talk/act.hpp"

namespace burgh {
namespace {

/// The name that a value spells, if a `do` line and a JSON key could both hold it.
std::optional<std::string> read_word(const yaml::Value& value) {
  std::optional<std::string> word = value.id();
  if (!word || (is_name(*word) && split_gate(*word).front().text == *word)) return word;
  value.error("bad-id", fmt::format("\"{}\" must be one word, such as open_shop", *word));
  return std::nullopt;
}

/// Plurals and everyday words go by it, so one that is no tag must not pass for a language that Burgh lacks.
std::string read_language(const yaml::Value& value) {
  std::string tag = value.keyword();
  const std::size_t letters = std::min(tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), tag.size());
  if (letters < 2 || letters > 3 || letters != std::min(tag.find_first_of("-_"), tag.size())) {
    value.expected("a language's tag, such as en or pt-BR");
  }
  return tag;
}

void read_type(const yaml::Value& value, VerbParameter& parameter) {
  constexpr std::string_view kOptional = "optional ";
  std::string word = value.keyword();
  parameter.is_optional = word.starts_with(kOptional);
  if (parameter.is_optional) word.erase(0, kOptional.size());
  const auto* type = std::ranges::find(keys::kArgumentTypes, word);
  if (type != keys::kArgumentTypes.end()) {
    parameter.type = static_cast<VerbParameter::Type>(type - keys::kArgumentTypes.begin());
  } else {
    value.error("bad-value", "an argument is text, number, resident or place, or one of them after \"optional\"");
  }
}

std::vector<VerbParameter> read_parameters(const yaml::Value& verb) {
  std::vector<VerbParameter> parameters;
  for (const yaml::Value& written : verb.is_map() ? verb.members() : verb.items()) {
    const yaml::Value name = verb.is_map() ? written.key() : written;
    VerbParameter parameter{read_word(name).value_or("")};
    if (verb.is_map()) read_type(written, parameter);
    if (parameter.name == "type") {
      name.error("name-taken", "an event's \"type\" is its verb; give the argument another name");
    } else if (!parameter.name.empty() && std::ranges::count(parameters, parameter.name, &VerbParameter::name) > 0) {
      name.error("duplicate-id", fmt::format("this verb already has the argument \"{}\"", parameter.name));
    } else if (!parameters.empty() && parameters.back().is_optional && !parameter.is_optional) {
      name.error("bad-value", "arguments are given in order, so the optional ones come last");
    }
    parameters.push_back(std::move(parameter));
  }
  return parameters;
}

void read_verbs(const yaml::Value& declared, TalkRules& rules) {
  for (const yaml::Value& verb : declared.members()) {
    const std::optional<std::string> name = read_word(verb.key());
    if (!name) continue;
    const std::string lower = lower_ascii(*name);
    if (std::ranges::count(verbs(), lower, &Verb::name) + std::ranges::count(own_event_types(), lower) > 0) {
      verb.key().error("name-taken", fmt::format("\"{}\" is one of Burgh's own verbs or events", *name));
    }
    NamesSeen::note("verb", *name, NameUse::Role::kDefines, verb.key().where());
    rules.verbs.emplace(*name, read_parameters(verb));
  }
}

}  // namespace

void read_talk(Draft& draft, const yaml::Value& town) {
  TalkRules rules;
  rules.street = draft.street;
  if (town["language"].is_scalar()) rules.language = read_language(town["language"]);
  TalkSettings settings;
  if (const yaml::Value talk = town["talk"]; talk.expect_map(keys::kTalk)) {
    settings.most_edits = static_cast<std::uint32_t>(talk["typos"].integer(0, 2).value_or(settings.most_edits));
    if (const auto days = talk["miss_days"].integer(0, 3650)) {
      draft.builder.add(MissSettings{static_cast<std::uint32_t>(*days)});
    }
    rules.auto_links = talk["auto_links"].boolean().value_or(false);
  }
  draft.builder.add(settings);
  draft.language_files = find_language_files(draft);
  if (!draft.language_files.empty() || draft.options.catalog != nullptr) rules.written = &draft.written_talk;
  read_verbs(town["verbs"], rules);
  rules.game_flags = draft.game_flags = read_game_flags(town["flags"]);
  for (const auto& listed : draft.roster) rules.personas.push_back(listed.first);

  for (const auto& [name, script] :
       compile_talk(draft.folder, draft.builder, *draft.gates, draft.diagnostics, rules, &draft.talk_sources)) {
    const std::string id = yaml::composed(name);
    if (draft.scripts.declare(id, {(draft.folder / "talk").string()})) draft.scripts.define(id, script.number);
  }
}

}  // namespace burgh
