#include "authoring/editor/analysis.hpp"

#include <algorithm>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/source_lines.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/talk/parse_talk.hpp"
#include "authoring/town/compile.hpp"
#include "authoring/town/town_files.hpp"

namespace burgh::editor {
namespace {

namespace fs = std::filesystem;

struct Stale {};

bool holds_town(const fs::path& folder) {
  Diagnostics diagnostics;
  return !find_town_file(folder, diagnostics).empty() ||
         std::ranges::count(diagnostics.sorted(), "two-towns", &Diagnostic::code) > 0;
}

void check(const fs::path& town, const std::function<bool()>& is_stale, Diagnostics& diagnostics) {
  if (std::error_code ignored; !fs::is_directory(town, ignored) && kind_of_file(town.string()) == FileKind::kTalk) {
    const std::string text = read_source(town, {town.string()}, diagnostics).value_or("");
    static_cast<void>(parse_talk(text, town.string(), diagnostics));
    return;
  }
  const auto progress = [&](std::string_view task, std::size_t /*done*/, std::size_t /*total*/) {
    // A level that is baked to the end is kept for next time.
    if (!task.starts_with("baking") && is_stale && is_stale()) throw Stale{};
  };
  static_cast<void>(compile_town(town, diagnostics, {.progress = progress, .check_story = true}));
}

}  // namespace

bool Analysis::has_errors() const {
  return std::ranges::count(diagnostics, Severity::kError, &Diagnostic::severity) > 0;
}

std::optional<Analysis> analyse(const fs::path& town, UnsavedFiles::Texts texts,
                                const std::function<bool()>& is_stale) {
  Analysis analysis{town, std::move(texts)};
  Diagnostics diagnostics;
  try {
    const UnsavedFiles unsaved(analysis.texts);
    const NamesSeen seen(analysis.names);
    check(town, is_stale, diagnostics);
  } catch (const Stale&) {
    return std::nullopt;
  }
  analysis.diagnostics = diagnostics.sorted();
  for (const NameUse& use : analysis.names) {
    if (use.role == NameUse::Role::kReads) continue;
    analysis.vocabulary[use.kind].insert(use.name);
    if (use.kind == "topic") analysis.vocabulary["key"].insert(use.owner);
  }
  return analysis;
}

fs::path town_of(const fs::path& file) {
  const FileKind kind = kind_of_file(file.string());
  if (kind == FileKind::kOther) return {};
  if (kind == FileKind::kYaml && lower_ascii(file.stem().string()) == "town") {
    if (holds_town(file.parent_path())) return file.parent_path();
  }
  for (fs::path folder = file.parent_path(); folder != folder.parent_path(); folder = folder.parent_path()) {
    const bool is_its_folder = lower_ascii(folder.filename().string()) == (kind == FileKind::kTalk ? "talk" : "npcs");
    if (is_its_folder && holds_town(folder.parent_path())) return folder.parent_path();
  }
  return kind == FileKind::kTalk ? file : fs::path();
}

}  // namespace burgh::editor
