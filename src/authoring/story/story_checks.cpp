#include "authoring/story/story_checks.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "authoring/story/story.hpp"
#include "authoring/talk/street_syntax.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh {

Story::Story(const Pack& draft, const StorySources& read, Diagnostics& diagnostics)
    : pack(draft),
      sources(read),
      solver(draft),
      language(clean(draft[draft.only<Town>().language])),
      diagnostics_(&diagnostics) {
  language = language.substr(0, language.find(' '));
  std::vector<bool> is_spoken(pack.all<Script>().size());
  for (const Persona& persona : pack.all<Persona>()) {
    for (const ScriptLayer layer : pack[pack[persona.talk].layers]) is_spoken[layer.script.index()] = true;
  }
  for (const Script& script : pack.all<Script>()) {
    for (const Topic& topic : pack[script.topics]) {
      topics.push_back({topic, syntax_of(pack.ref(topic)), pack.ref(script),
                        is_spoken[pack.ref(script).index()] || is_townwide(pack[script.id], pack[topic.key]),
                        street_kind(pack[topic.key])});
    }
  }
}

void Story::warning(std::string_view code, const Location& where, std::string message) const {
  if (!is_burghs(where)) diagnostics_->warning(code, where, std::move(message));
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
