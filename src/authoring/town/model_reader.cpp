#include "authoring/town/model_reader.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/town/keys.hpp"
#include "runtime/pack/model_records.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh {
namespace {

/// Past this, a town stops feeling written, and its bill grows with its crowd.
constexpr std::uint64_t kMostCompanions = 5;
constexpr std::int64_t kUsualDailyPerPlayer = 30;
constexpr std::int64_t kUsualDailyTotal = 1000;
constexpr std::int64_t kLargestBudget = 1'000'000'000;
constexpr auto kUsualModelEmotes = keys::words("nod", "shrug", "smile", "frown", "laugh");

Str read_description(Draft& draft, const yaml::Value& value) {
  const std::string text = value.text().value_or("");
  if (count_letters(text) > kLongestDescriptionLetters) {
    value.error("bad-value", fmt::format("`{}` is sent with every line, so it has at most {} characters", value.label(),
                                         kLongestDescriptionLetters));
  }
  return draft.builder.text(text);
}

ModelVerb model_verb(Draft& draft, Action::Verb verb, const std::string& word, const std::string& name) {
  return {verb, draft.builder.text(name), draft.builder.text(name.empty() ? word : word + " " + name)};
}

std::optional<ModelVerb> read_model_verb(Draft& draft, const yaml::Value& item) {
  const std::optional<std::string> text = item.id();
  if (!text) return std::nullopt;
  const std::vector<GateToken> tokens = split_gate(*text);
  const std::string word = lower_ascii(tokens.front().text);
  const std::string name(tokens.size() == 3 ? tokens[1].text : "");
  if (word == "end" && tokens.size() == 2) return model_verb(draft, Action::Verb::kEnd, word, "");
  if (word == "emote" && !name.empty() && tokens[1].kind == GateToken::Kind::kWord && is_name(name))
    return model_verb(draft, Action::Verb::kEmote, word, name);
  if (word == "directions" && !name.empty()) {
    draft.gates->expect(Expected::kResidentOrPlace, name, item.where());
    return model_verb(draft, Action::Verb::kDirections, word, name);
  }
  item.error("model-verb", fmt::format("a model may do \"emote NAME\", \"directions ID\" or \"end\", not \"{}\"; it "
                                       "can never change a flag or a fact, or give anything",
                                       *text));
  return std::nullopt;
}

Range<ModelVerb> read_model_verbs(Draft& draft, const yaml::Value& list) {
  std::vector<ModelVerb> verbs;
  if (!list.written()) {
    for (const std::string_view name : kUsualModelEmotes)
      verbs.push_back(model_verb(draft, Action::Verb::kEmote, "emote", std::string(name)));
  }
  for (const yaml::Value& item : list.items()) {
    if (const std::optional<ModelVerb> verb = read_model_verb(draft, item)) verbs.push_back(*verb);
  }
  return draft.builder.add_all(verbs);
}

Range<Word> read_blocked_words(Draft& draft, const yaml::Value& model) {
  std::set<std::string> words;
  const auto add = [&](std::string_view written, const Location& where) {
    const std::string word = clean(written, CleanLine::Stars::kKeep);
    if (word.find_first_not_of("* ") == word.npos) {
      draft.diagnostics.error("bad-value", where,
                              fmt::format("\"{:.60}\" has no letters, so it blocks nothing", written));
    }
    words.insert(word);
  };
  for (const yaml::Value& item : model["blocked"].items()) {
    if (const std::optional<std::string> text = item.text()) add(*text, item.where());
  }
  if (const std::optional<std::string> name = model["blocked_file"].text()) {
    const std::filesystem::path path = draft.folder / *name;
    const std::string text = read_source(path, model["blocked_file"].where(), draft.diagnostics).value_or("");
    Location where{path.string(), 0};
    for (const auto letters : std::views::split(text, '\n')) {
      const std::string_view line(letters.begin(), letters.end());
      const std::size_t first = line.find_first_not_of(" \t");
      ++where.line;
      if (first != line.npos && line[first] != '#') add(line, where);
    }
  }
  return draft.builder.words(std::vector(words.begin(), words.end()));
}

}  // namespace

void read_companion(Draft& draft, const Character& character, Ref<Persona> persona) {
  const yaml::Value model = character["model"];
  if (!model) return;
  if (!model.is_map() && !model.is_boolean()) return model.expected("true, false or a map with `persona`");
  if (!(model.is_map() ? model.expect_map(keys::kCompanion) : *model.boolean())) return;
  draft.builder.add(Companion{persona, read_description(draft, model["persona"])});
  // An archetype counts through those who are like her, or through her owners.
  const std::uint64_t before = draft.companions;
  draft.companions += !character.is_nobody() ? character.count.value_or(1) : draft.roster.count(character.id);
  if (before > kMostCompanions || draft.companions <= kMostCompanions) return;
  draft.diagnostics.warning("many-on-model", character.value["model"] ? model.key().where() : character.value.where(),
                            fmt::format("with \"{}\", more than {} characters are on a language model; keep it for a "
                                        "few companions, and write topics for the rest",
                                        character.id, kMostCompanions));
}

void read_model(Draft& draft, const yaml::Value& model) {
  if (!model.expect_map(keys::kModel) && draft.builder.all<Companion>().empty()) return;
  const auto budget = [&](std::string_view key, std::int64_t usual) {
    return static_cast<std::uint32_t>(model[key].integer(0, kLargestBudget).value_or(usual));
  };
  draft.builder.add(ModelSettings{.setting = read_description(draft, model["setting"]),
                                  .verbs = read_model_verbs(draft, model["verbs"]),
                                  .blocked = read_blocked_words(draft, model),
                                  .daily_per_player = budget("daily_per_player", kUsualDailyPerPlayer),
                                  .daily_total = budget("daily_total", kUsualDailyTotal),
                                  .flags = model["placed"].boolean().value_or(false) ? ModelSettings::kPlaced : 0});
}

}  // namespace burgh
