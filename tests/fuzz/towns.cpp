#include "towns.hpp"

#include <algorithm>

#include "authoring/town/compile.hpp"
#include "play.hpp"
#include "runtime/core/files.hpp"

namespace burgh::fuzz {

namespace fs = std::filesystem;

std::string content_of(const fs::path& file) {
  const Result<Bytes> bytes = read_file(testing::source_folder() / file);
  expect(bytes.has_value(), "a seed can be read", file.string());
  return text_of(*bytes);
}

std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(testing::source_folder() / folder)) {
    if (entry.is_regular_file() && entry.path().string().ends_with(extension)) files.push_back(entry.path());
  }
  expect(!files.empty(), "there are seeds", folder.string());
  std::sort(files.begin(), files.end());
  return files;
}

void expect_sound_report(const Diagnostics& diagnostics, bool failed) {
  std::string report;
  bool has_error = false;
  for (const Diagnostic& fault : diagnostics.sorted()) {
    report += to_string(fault) + '\n';
    has_error = has_error || fault.severity == Severity::kError;
    expect(!fault.where.file.empty() && fault.where.line > 0 && !fault.code.empty() && !fault.message.empty(),
           "a fault has a file, a line and a cause", report);
  }
  expect(has_error == failed, "a job fails when it reports an error, and only then", report);
}

Workshop::Workshop(const fs::path& folder) {
  fs::copy(testing::source_folder() / folder, path(), fs::copy_options::recursive);
}

void Workshop::strip() const {
  for (const char* file : {"lang", "trails.yaml", "wayfarers.yaml"}) fs::remove_all(path() / file);
  write("town.yaml", R"(level: {size_m: [8, 8]}
places: {bakery: {at: [2, 2], name: the bakery}, bench: {at: [4, 2]}, market: {at: [2, 3]}}
facts: {rain: 0}
flags: {loaves: {game: true}}
verbs: {give: {item: text, count: optional number}, show: {who: resident, where: place}, open_shop: []}
street: {categories: [busker, child]}
)");
  write("npcs/people.yaml", R"(- {id: odile, name: Odile, job: baker, place: bakery, friends: bram}
- {id: bram, name: Bram, place: bench, talk: odile}
)");
}

std::optional<std::string> Workshop::compile() const {
  Diagnostics diagnostics;
  const std::optional<Bytes> pack = compile_town(path(), diagnostics, {.use_cache = false, .check_story = true});
  expect_sound_report(diagnostics, !pack);
  return pack ? std::optional(text_of(*pack)) : std::nullopt;
}

std::string Workshop::pack() const {
  const std::optional<std::string> pack = compile();
  expect(pack.has_value(), "the town that a harness starts from has no errors", path().string());
  return *pack;
}

void Workshop::compile_and_play(unsigned parts, std::uint64_t luck, const std::vector<std::string>& more_lines) const {
  const std::optional<std::string> pack = compile();
  if (!pack) return;
  Game game(*pack);
  expect(game.is_open(), "a pack that the compiler makes can be opened", game.last_error());
  game.lines.insert(game.lines.end(), more_lines.begin(), more_lines.end());
  game.play(parts, static_cast<std::int64_t>(luck % 10'000'000));
}

}  // namespace burgh::fuzz
