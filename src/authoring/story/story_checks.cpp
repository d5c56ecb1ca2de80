#include "authoring/story/story_checks.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "authoring/story/story.hpp"
#include "runtime/pack/street_records.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh {

Story::Story(const Pack& draft, const StorySources& read, Diagnostics& diagnostics)
    : pack(draft),
      sources(read),
      solver(draft),
      language(clean(draft[draft.only<Town>().language])),
      is_spoken(draft.all<Script>().size()),
      diagnostics_(&diagnostics) {
  language = language.substr(0, language.find(' '));
  for (const Script& script : pack.all<Script>()) {
    for (const Topic& topic : pack[script.topics]) {
      if (const TopicSyntax* written = syntax_of(pack.ref(topic)))
        topics.push_back({topic, *written, pack.ref(script)});
    }
  }
  for (const Persona& persona : pack.all<Persona>()) {
    for (const ScriptLayer layer : pack[pack[persona.talk].layers]) is_spoken[layer.script.index()] = true;
  }
  // Playlets, and the greetings and chats of those who have none, belong to the whole town.
  for (const Patter& patter : pack.all<Patter>()) {
    if (patter.kind == Patter::Kind::kPlaylet) is_spoken[patter.script.index()] = true;
  }
  for (const ScriptLayer layer : pack[pack[pack.find<Script>(kNeighbourScript)].layers]) {
    if (!pack.all<Tie>().empty()) is_spoken[layer.script.index()] = true;
  }
}

void Story::warning(std::string_view code, const Location& where, std::string message) const {
  if (!is_burghs(where)) diagnostics_->warning(code, where, std::move(message));
}

const TopicSyntax* Story::syntax_of(Ref<Topic> topic) const {
  const auto found = sources.talk.index.topics.find(topic);
  return found != sources.talk.index.topics.end() ? found->second : nullptr;
}

std::string refer_to(const Location& where, const Location& from) {
  if (where.file == from.file) return fmt::format("line {}", where.line);
  return fmt::format("{}:{}", std::filesystem::path(where.file).filename().string(), where.line);
}

void check_story(const Pack& draft, const StorySources& sources, Diagnostics& diagnostics) {
  const Story story(draft, sources, diagnostics);
  check_flag_uses(story);
  check_gates(story);
  check_answers(story);
  check_keywords(story);
  check_shops(story);
  check_leads(story);
}

}  // namespace burgh
