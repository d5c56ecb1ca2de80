#include <fmt/core.h>

#include "authoring/lang/bake_languages.hpp"
#include "authoring/town/readers.hpp"
#include "authoring/town/town_files.hpp"
#include "authoring/voice/bake_clips.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh {

std::vector<LanguageFile> find_language_files(Draft& draft) {
  std::map<std::string, std::filesystem::path> paths;
  for (const TownFile& file : list_files(draft.folder, "lang", {".po"}, draft.diagnostics)) {
    const std::optional<std::string> tag = canonical_tag(file.name);
    if (!tag || file.name.find_first_of(".@") != std::string::npos) {
      draft.diagnostics.warning("ignored-file", {file.path.string()},
                                "this file is not read; name it by its language's tag, as in lang/pt-BR.po");
    } else if (const auto [first, is_new] = paths.emplace(*tag, file.path); !is_new) {
      draft.diagnostics.error("duplicate-id", {file.path.string()},
                              fmt::format("{} is also the language \"{}\"", first->second.filename().string(), *tag));
    }
  }
  std::vector<LanguageFile> files;
  files.reserve(paths.size());
  for (const auto& [tag, path] : paths) files.push_back({tag, path});
  return files;
}

void read_languages(Draft& draft, const Pack& source) {
  const bool has_texts = !draft.language_files.empty() || draft.options.catalog != nullptr;
  Catalog catalog{draft.folder, own_language(source), draft.language_files};
  if (has_texts)
    catalog.messages = list_messages(source, draft.written_talk, draft.sources.personas, draft.sources.places);
  if (draft.options.reads_languages) {
    bake_languages(source, catalog, read_translations(source, catalog, draft.diagnostics), draft.builder);
    bake_clips(draft.folder, draft.builder, draft.diagnostics);
  }
  if (draft.options.catalog != nullptr) *draft.options.catalog = std::move(catalog);
}

}  // namespace burgh
