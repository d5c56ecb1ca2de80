#include "runtime/talk/basics.hpp"

#include "runtime/talk/say.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

bool is_sentence(std::string_view text) {
  constexpr std::array<std::string_view, 7> kEnds{".", "!", "?", "…", "。", "！", "？"};
  return std::ranges::any_of(kEnds, [&](std::string_view end) { return text.ends_with(end); });
}

BasicLine field_line(const Tongue& tongue, Worded translated, std::string_view written, Phrase with, Phrase without) {
  if (written.empty()) return {tongue, without};
  const Tongue source = tongue.source();
  const Worded field = translated.text.empty() ? Worded{written, source.tag()} : translated;
  return {field.language == source.tag() ? source : tongue,
          is_sentence(field.text) ? std::nullopt : std::optional(with), field};
}

}  // namespace

const Basic* find_basic(std::string_view key) {
  const auto* found = std::ranges::find(kBasics, key, &Basic::key);
  return found != kBasics.end() ? found : nullptr;
}

BasicLine basic_line(const Pack& pack, const Tongue& tongue, const Speaker& speaker, const Basic& basic) {
  const Persona& persona = pack[speaker.persona];
  switch (basic.label) {
    case Phrase::kNameLabel:
      return {tongue, Phrase::kName, {tongue.name(speaker.id, speaker.name, speaker.persona)}};
    case Phrase::kJobLabel:
      return field_line(tongue, tongue.job(speaker.persona), pack[persona.job], Phrase::kJob, Phrase::kNoJob);
    case Phrase::kHealthLabel:
      return field_line(tongue, tongue.health(speaker.persona), pack[persona.health], Phrase::kHealth,
                        Phrase::kNoHealth);
    default:
      return {tongue, Phrase::kHelp};
  }
}

void say_basic(Turn& turn, const Basic& basic) {
  const BasicLine line = basic_line(turn.pack, turn.tongue, turn.speaker, basic);
  if (line.phrase) return say_phrase(turn, line.tongue, *line.phrase, {{basic.key, line.field.text}});
  std::string& line_id = turn.workspace.value.assign(turn.pack[turn.pack[turn.speaker.persona].id]);
  say_plain(turn, turn.reply.keep(line_id.append(".").append(basic.key)), line.field.text, line.field.language);
}

}  // namespace burgh
