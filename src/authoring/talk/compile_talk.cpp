#include "authoring/talk/compile_talk.hpp"

namespace burgh {

TalkScripts compile_talk(const std::filesystem::path& town_folder, PackBuilder& builder, GateCompiler& /*gates*/,
                         Diagnostics& /*diagnostics*/) {
  TalkScripts scripts;
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(town_folder / "talk", error)) {
    if (file.path().extension() == ".talk") scripts[file.path().stem().string()] = {};
  }
  for (auto& [name, script] : scripts) script = builder.add(Script{builder.text(name)});
  return scripts;
}

}  // namespace burgh
