#include "authoring/talk/compile_talk.hpp"

#include "authoring/talk/compile_script.hpp"
#include "authoring/talk/link_talk.hpp"
#include "authoring/talk/talk_files.hpp"
#include "authoring/talk/talk_names.hpp"
#include "authoring/talk/talk_sources.hpp"
#include "authoring/talk/written_talk.hpp"

namespace burgh {
namespace {

/// A key at the top of the file, or else of the first that it includes.
const Snippet* inherited(const std::vector<TalkFile>& files, const TalkFile& file, std::string_view key) {
  for (const std::size_t layer : file.layers) {
    if (const Snippet* field = find_field(files[layer].syntax.fields, key)) return field;
  }
  return nullptr;
}

std::uint32_t read_flags(const std::vector<TalkFile>& files, const TalkFile& file, TalkContext& context) {
  const auto is_on = [&](std::string_view key, bool otherwise) {
    // A fault is reported in the file that has it, and not again for each that includes it.
    if (const Snippet* own = find_field(file.syntax.fields, key)) return context.bit(own, 1) != 0;
    const Snippet* field = inherited(files, file, key);
    return field != nullptr ? parse_switch(field->text).value_or(otherwise) : otherwise;
  };
  return (is_on("chatter", false) ? Script::kChatters : 0) |
         (is_on("auto_links", context.rules.auto_links) ? Script::kAutoLinks : 0) |
         (is_on("whereabouts", true) ? 0 : Script::kNoWhereabouts);
}

/// A stamp is the id that its line's first words gave. A new line with those words must not take it.
void reserve_stamps(const ScriptSyntax& script, TalkIndex& index) {
  for (const TopicSyntax& topic : script.topics) {
    for (const AnswerSyntax& answer : topic.answers) {
      for (const BeatSyntax& beat : answer.beats) index.stamped_ids.insert(beat.line_id.text);
    }
  }
}

}  // namespace

TalkScripts compile_talk(const std::filesystem::path& town_folder, PackBuilder& builder, GateCompiler& gates,
                         Diagnostics& diagnostics, const TalkRules& rules, TalkSources* sources) {
  std::vector<TalkFile> files =
      read_talk_files(town_folder / "talk", diagnostics, rules.personas, rules.street.has_ties);
  const Range<Script> refs{static_cast<std::uint32_t>(builder.all<Script>().size())};
  TalkContext context{builder, gates, diagnostics, rules};
  TalkScripts scripts;
  for (const TalkFile& file : files) reserve_stamps(file.syntax, context.index);
  for (const TalkFile& file : files) {
    context.script = refs.ref(file.layers.front());
    context.script_id = file.id;
    if (rules.written != nullptr) rules.written->push_back({file.syntax, file.is_shipped});
    Script script = compile_script(file.syntax, context);
    std::vector<ScriptLayer> layers;
    layers.reserve(file.layers.size());
    for (const std::size_t layer : file.layers) layers.push_back({refs.ref(layer)});
    if (const Snippet* stranger = inherited(files, file, "stranger")) script.stranger = builder.text(stranger->text);
    script.flags = read_flags(files, file, context);
    script.layers = builder.add_all(layers);
    builder.name(builder.add(script), file.id);
    if (!file.is_shipped) scripts.emplace(file.id, context.script);
  }
  link_talk(context);
  note_talk_names(files, context);
  if (sources != nullptr) *sources = {std::move(files), std::move(context.index)};
  return scripts;
}

}  // namespace burgh
