#include "runtime/talk/basics.hpp"

#include "runtime/talk/say.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

bool is_sentence(std::string_view text) {
  constexpr std::array<std::string_view, 7> kEnds{".", "!", "?", "…", "。", "！", "？"};
  return std::ranges::any_of(kEnds, [&](std::string_view end) { return text.ends_with(end); });
}

/// A field that is a whole sentence is said as it stands.
void say_field(Turn& turn, std::string_view key, Str field, Phrase with, Phrase without) {
  const std::string_view text = turn.pack[field];
  if (!is_sentence(text)) return say_phrase(turn, text.empty() ? without : with, {{key, text}});
  std::string& line_id = turn.workspace.value.assign(turn.pack[turn.pack[turn.speaker.persona].id]);
  say_plain(turn, turn.reply.keep(line_id.append(".").append(key)), text);
}

}  // namespace

const Basic* find_basic(std::string_view key) {
  const auto* found = std::ranges::find(kBasics, key, &Basic::key);
  return found != kBasics.end() ? found : nullptr;
}

void say_basic(Turn& turn, const Basic& basic) {
  const Persona& persona = turn.pack[turn.speaker.persona];
  switch (basic.label) {
    case Phrase::kNameLabel:
      return say_phrase(turn, Phrase::kName,
                        {{"name", turn.speaker.name.empty() ? turn.speaker.id : turn.speaker.name}});
    case Phrase::kJobLabel:
      return say_field(turn, basic.key, persona.job, Phrase::kJob, Phrase::kNoJob);
    case Phrase::kHealthLabel:
      return say_field(turn, basic.key, persona.health, Phrase::kHealth, Phrase::kNoHealth);
    default:
      return say_phrase(turn, Phrase::kHelp);
  }
}

}  // namespace burgh
