#include "authoring/talk/talk_files.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/names_seen.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/talk/parse_talk.hpp"
#include "authoring/yaml/document.hpp"
#include "runtime/pack/street_records.hpp"

namespace burgh {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtension = ".talk";

/// A script that any town may include. A town's own file of the same name is used instead.
struct Archetype {
  std::string_view id;
  std::string_view text;
};

constexpr std::array kArchetypes{
#include "archetypes.inc"
};

/// By id, which is the path below the folder without its extension.
std::multimap<std::string, fs::path> find_files(const fs::path& folder, Diagnostics& diagnostics) {
  std::multimap<std::string, fs::path> paths;
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    const fs::path& path = at->path();
    const std::string name = lower_ascii(path.filename().string());
    if (name.starts_with('.')) {
      at.disable_recursion_pending();
    } else if (name.ends_with(kExtension)) {
      paths.emplace(yaml::composed(path.lexically_relative(folder).replace_extension().generic_string()), path);
    } else if (name.ends_with(".talk.txt")) {
      diagnostics.warning("ignored-file", {path.string()}, "this file is not read; take \".txt\" off its name");
    }
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    diagnostics.error("unreadable-file", {folder.string()}, "cannot list this folder: " + error.message());
  }
  return paths;
}

class Library {
 public:
  explicit Library(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  void read(const std::string& id, const fs::path& path) {
    const Location where{path.string()};
    if (positions_.contains(id)) {
      diagnostics_->error("duplicate-id", where, fmt::format("another file is also the script \"{}\"", id));
      return;
    }
    NamesSeen::note("script", id, NameUse::Role::kDefines, where);
    // Accents are composed as they are in the YAML files, whose facts and ids a script names.
    const std::string text = yaml::composed(read_source(path, where, *diagnostics_).value_or(""));
    add({id, parse_talk(text, where.file, *diagnostics_)});
  }

  void take_shipped(const std::string& id, bool as_own) {
    const auto* shipped = std::ranges::find(kArchetypes, id, &Archetype::id);
    if (positions_.contains(id) || shipped == kArchetypes.end()) return;
    add({id, parse_talk(shipped->text, "(Burgh's " + id + ")", *diagnostics_), !as_own});
  }

  std::vector<TalkFile> finish() {
    for (std::size_t at = 0; at < files_.size(); ++at) lay(at);
    return {std::make_move_iterator(files_.begin()), std::make_move_iterator(files_.end())};
  }

 private:
  void add(TalkFile file) {
    positions_.emplace(file.id, files_.size());
    files_.push_back(std::move(file));
  }

  std::optional<std::size_t> find(const Snippet& name) {
    const std::string id =
        name.text.substr(0, name.text.size() - (name.text.ends_with(kExtension) ? kExtension.size() : 0));
    take_shipped(id, false);
    if (const auto found = positions_.find(id); found != positions_.end()) return found->second;
    std::vector<std::string> known;
    known.reserve(files_.size());
    for (const TalkFile& file : files_) known.push_back(file.id);
    for (const Archetype& archetype : kArchetypes) known.emplace_back(archetype.id);
    diagnostics_->error("unknown-script", name.where,
                        fmt::format("there is no talk/{}.talk{}", id, did_you_mean(id, known)));
    return std::nullopt;
  }

  void lay(std::size_t position) {
    if (!files_[position].layers.empty()) return;
    std::vector<std::size_t> layers{position};
    trail_.push_back(position);
    for (const Snippet& name : field_items(files_[position].syntax.fields, "include")) {
      const std::optional<std::size_t> included = find(name);
      if (!included || closes_loop(*included, name.where)) continue;
      lay(*included);
      // What two includes share goes behind both, so that either can replace its topics.
      for (const std::size_t layer : files_[*included].layers) {
        std::erase(layers, layer);
        layers.push_back(layer);
      }
    }
    trail_.pop_back();
    files_[position].layers = std::move(layers);
  }

  bool closes_loop(std::size_t included, const Location& where) {
    auto step = std::ranges::find(trail_, included);
    if (step == trail_.end()) return false;
    std::string loop;
    for (; step != trail_.end(); ++step) loop += files_[*step].id + " -> ";
    diagnostics_->error("include-loop", where,
                        fmt::format("these files include each other: {}{}", loop, files_[included].id));
    return true;
  }

  Diagnostics* diagnostics_;
  std::deque<TalkFile> files_;
  std::map<std::string, std::size_t> positions_;
  std::vector<std::size_t> trail_;
};

}  // namespace

std::vector<std::string> shipped_scripts() {
  std::vector<std::string> ids(kArchetypes.size());
  std::ranges::transform(kArchetypes, ids.begin(), &Archetype::id);
  return ids;
}

std::vector<TalkFile> read_talk_files(const fs::path& folder, Diagnostics& diagnostics,
                                      const std::vector<std::string>& wanted, bool has_ties) {
  Library library(diagnostics);
  const std::multimap<std::string, fs::path> paths = find_files(folder, diagnostics);
  // Every built-in language translates these lines, and its list of them ends at the last, so they come first.
  if (has_ties && !paths.contains(kNeighbourScript)) library.take_shipped(kNeighbourScript, false);
  for (const auto& [id, path] : paths) library.read(id, path);
  for (const std::string& id : wanted) library.take_shipped(id, true);
  return library.finish();
}

}  // namespace burgh
