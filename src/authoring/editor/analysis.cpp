#include "authoring/editor/analysis.hpp"

#include <algorithm>

#include "authoring/editor/transcript_names.hpp"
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
  note_transcript_names(town);
}

/// `child-2` is a use of `child`, who has a `count`.
void join_numbered(Analysis& analysis) {
  const std::set<std::string>& ids = analysis.vocabulary["character"];
  for (NameUse& use : analysis.names) {
    if (use.kind != "character" || ids.contains(use.name)) continue;
    const std::size_t dash = use.name.find_last_not_of("0123456789");
    if (dash == std::string::npos || use.name[dash] != '-' || !ids.contains(use.name.substr(0, dash))) continue;
    use.name.resize(dash);
  }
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
  join_numbered(analysis);
  return analysis;
}

bool is_edited(std::string_view file) {
  return kind_of_file(file) != FileKind::kOther || is_transcript(file);
}

fs::path town_of(const fs::path& file) {
  const FileKind kind = kind_of_file(file.string());
  if (!is_edited(file.string())) return {};
  const std::string stem = lower_ascii(file.stem().string());
  if (kind == FileKind::kYaml && (stem == "town" || stem == "trails" || stem == "wayfarers")) {
    if (holds_town(file.parent_path())) return file.parent_path();
  }
  const std::string_view home = kind == FileKind::kTalk ? "talk" : kind == FileKind::kYaml ? "npcs" : "tests";
  for (fs::path folder = file.parent_path(); folder != folder.parent_path(); folder = folder.parent_path()) {
    const bool is_its_folder = lower_ascii(folder.filename().string()) == home;
    if (is_its_folder && holds_town(folder.parent_path())) return folder.parent_path();
  }
  return kind == FileKind::kTalk ? file : fs::path();
}

}  // namespace burgh::editor
