#include "authoring/talk/talk_files.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

#include <fmt/core.h>

#include "authoring/folders/list_files.hpp"
#include "authoring/source/hints.hpp"
#include "authoring/source/limits.hpp"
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
  std::string_view file;
  std::string_view text;

  [[nodiscard]] std::string_view id() const { return file.substr(0, file.size() - kExtension.size()); }
};

constexpr auto kArchetypes = std::to_array<Archetype>({
#include "archetypes.inc"
});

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
    if (!hints_) {
      std::vector<std::string> known = shipped_scripts();
      for (const TalkFile& file : files_) known.push_back(file.id);
      hints_.emplace(std::move(known));
    }
    diagnostics_->error("unknown-script", name.where, fmt::format("there is no talk/{}.talk{}", id, (*hints_)(id)));
    return std::nullopt;
  }

  /// What two includes share goes behind both, so that either can replace its topics.
  static std::vector<std::size_t> last_of_each(const std::vector<std::size_t>& layers) {
    std::set<std::size_t> seen;
    std::vector<std::size_t> kept;
    std::copy_if(layers.rbegin(), layers.rend(), std::back_inserter(kept),
                 [&](std::size_t layer) { return seen.insert(layer).second; });
    std::ranges::reverse(kept);
    return kept;
  }

  void lay(std::size_t position) {
    if (!files_[position].layers.empty()) return;
    std::vector<std::size_t> layers{position};
    trail_.push_back(position);
    for (const Snippet& name : field_items(files_[position].syntax.fields, "include")) {
      const std::optional<std::size_t> included = find(name);
      if (!included || closes_loop(*included, name.where) || !lay_within_depth(*included, name.where)) continue;
      std::vector<std::size_t> more = layers;
      std::ranges::copy(files_[*included].layers, std::back_inserter(more));
      more = last_of_each(more);
      if (more.size() - 1 > text_limits::kIncludedFiles) {
        diagnostics_->error(
            "too-big", name.where,
            fmt::format("with this, the file includes more than {} others", text_limits::kIncludedFiles));
        break;
      }
      layers = std::move(more);
      depths_[position] = std::max(depths_[position], depths_[*included] + 1);
    }
    trail_.pop_back();
    files_[position].layers = std::move(layers);
  }

  bool lay_within_depth(std::size_t included, const Location& where) {
    if (trail_.size() + depths_[included] <= text_limits::kIncludeDepth) {
      lay(included);
      return true;
    }
    diagnostics_->error("too-big", where,
                        fmt::format("includes go more than {} files deep here", text_limits::kIncludeDepth));
    return false;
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
  std::map<std::size_t, std::size_t> depths_;  ///< The longest chain of includes from each file that has been laid.
  std::optional<Hints> hints_;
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
  const std::vector<TownFile> files =
      list_files(folder.parent_path(), folder.filename().string(), {kExtension}, diagnostics);
  // Every built-in language translates these lines, and its list of them ends at the last, so they come first.
  if (has_ties && std::ranges::count(files, kNeighbourScript, &TownFile::name) == 0)
    library.take_shipped(kNeighbourScript, false);
  for (const TownFile& file : files) library.read(file.name, file.path);
  for (const std::string& id : wanted) library.take_shipped(id, true);
  return library.finish();
}

}  // namespace burgh
