#include "authoring/talk/compile_talk.hpp"

#include "authoring/talk/compile_script.hpp"
#include "authoring/talk/link_talk.hpp"
#include "authoring/talk/talk_files.hpp"

namespace burgh {

TalkScripts compile_talk(const std::filesystem::path& town_folder, PackBuilder& builder, GateCompiler& gates,
                         Diagnostics& diagnostics) {
  const std::vector<TalkFile> files = read_talk_files(town_folder / "talk", diagnostics);
  const Range<Script> refs{static_cast<std::uint32_t>(builder.all<Script>().size())};
  TalkContext context{builder, gates, diagnostics};
  TalkScripts scripts;
  for (const TalkFile& file : files) {
    context.script = refs.ref(file.layers.front());
    context.script_id = file.id;
    Script script = compile_script(file.syntax, context);
    std::vector<ScriptLayer> layers;
    for (const std::size_t layer : file.layers) {
      layers.push_back({refs.ref(layer)});
      const Snippet* stranger = find_field(files[layer].syntax.fields, "stranger");
      if (stranger != nullptr && script.stranger.empty()) script.stranger = builder.text(stranger->text);
    }
    script.layers = builder.add_all(layers);
    builder.name(builder.add(script), file.id);
    if (!file.is_shipped) scripts.emplace(file.id, context.script);
  }
  link_talk(context);
  return scripts;
}

}  // namespace burgh
