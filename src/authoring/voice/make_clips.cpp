#include "authoring/voice/make_clips.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <thread>

#include "runtime/core/files.hpp"
#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

namespace fs = std::filesystem;

Result<void> make_clip(const fs::path& town, ClipState& clip, const SpeechCommand& command, const fs::path& scratch) {
  const Result<Wave> wave = command.speak(*clip.wanted, scratch);
  if (!wave) return tl::unexpected(wave.error());
  // A recording may have been dropped in since the run began.
  clip = look_at_clip(town, *clip.wanted, command);
  if (!clip.is_due()) return {};
  const fs::path file = clip_file(town, clip.wanted->key);
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  const std::string bytes = write_wave(*wave, {hash_text(clip.wanted->words), command.hash()});
  if (const Result<void> written = write_file(file, std::as_bytes(std::span(bytes))); !written)
    return fail(Fault::kIo, written.error().message);
  clip = {clip.wanted, ClipState::Kind::kMade, wave->length_ms};
  return {};
}

/// A key without the hash of its words.
std::string_view line_of(std::string_view key) {
  return key.substr(0, key.rfind('-'));
}

}  // namespace

std::string_view name_of(ClipState::Kind kind) {
  constexpr std::array<std::string_view, 4> kNames{"missing", "outdated", "made", "recorded"};
  return kNames[static_cast<std::size_t>(kind)];
}

ClipState look_at_clip(const fs::path& town, const WantedClip& clip, const SpeechCommand& command) {
  using Kind = ClipState::Kind;
  const fs::path file = clip_file(town, clip.key);
  Result<Wave> wave = read_wave(file, WaveReading::kOutline);
  if (!wave && wave.error().fault == Fault::kNotFound) return {&clip};
  // Forgetting to name the command must not replace its clips with espeak-ng's.
  const auto is_current = [&](const Recipe& recipe) {
    return recipe.words == hash_text(clip.words) && (command.is_default() || recipe.command == command.hash());
  };
  if (wave && wave->recipe && !is_current(*wave->recipe)) wave = read_wave(file, WaveReading::kWhole);
  if (!wave) return {&clip, Kind::kRecorded, 0, "its file is left as it is, but " + wave.error().message};
  return {&clip,
          !wave->recipe               ? Kind::kRecorded
          : is_current(*wave->recipe) ? Kind::kMade
                                      : Kind::kOutdated,
          wave->length_ms};
}

Result<std::size_t> make_clips(const fs::path& town, std::span<ClipState> clips, const SpeechCommand& command,
                               std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& progress) {
  std::vector<ClipState*> due;
  for (ClipState& clip : clips) {
    if (clip.is_due()) due.push_back(&clip);
  }
  if (due.empty()) return 0;
  std::error_code ignored;
  std::string scratch = fs::absolute(fs::temp_directory_path() / "burgh_voice_XXXXXX").string();
  if (mkdtemp(scratch.data()) == nullptr)
    return fail(Fault::kIo, "cannot make " + scratch + ": " + std::generic_category().message(errno));

  std::mutex mutex;
  std::size_t begun = 0;
  std::size_t done = 0;
  std::size_t made = 0;
  std::optional<Error> fatal;
  const auto work = [&](std::size_t worker) {
    std::unique_lock lock(mutex);
    while (begun < due.size() && !fatal) {
      ClipState& clip = *due[begun++];
      lock.unlock();
      const Result<void> result = make_clip(town, clip, command, fs::path(scratch) / std::to_string(worker));
      lock.lock();
      if (!result) clip.fault = result.error().message;
      if (!result && result.error().fault == Fault::kNotFound) fatal = result.error();
      made += clip.kind == ClipState::Kind::kMade ? 1 : 0;
      progress(++done, due.size());
    }
  };
  {
    std::vector<std::jthread> workers(std::min(jobs, due.size()));
    for (std::size_t worker = 0; worker < workers.size(); ++worker) workers[worker] = std::jthread(work, worker);
  }
  fs::remove_all(scratch, ignored);
  if (fatal) return tl::unexpected(*fatal);
  return made;
}

std::vector<Orphan> find_orphans(const fs::path& town, std::span<const WantedClip> wanted) {
  std::set<std::string> files;
  std::multimap<std::string_view, std::string_view> keys_by_line;
  for (const WantedClip& clip : wanted) {
    files.insert(clip.key + ".wav");
    keys_by_line.emplace(line_of(clip.key), clip.key);
  }
  std::vector<Orphan> orphans;
  std::error_code error;
  for (fs::recursive_directory_iterator at(voice_folder(town), error), end; !error && at != end; at.increment(error)) {
    const std::string name = at->path().lexically_relative(voice_folder(town)).generic_string();
    const bool is_hidden = at->path().filename().string().starts_with('.');
    if (is_hidden) at.disable_recursion_pending();
    if (std::error_code ignored; is_hidden || !at->is_regular_file(ignored) || files.contains(name)) continue;
    const Result<Wave> wave = read_wave(at->path(), WaveReading::kWhole);
    Orphan& orphan = orphans.emplace_back(Orphan{at->path(), wave && wave->recipe});
    if (wave && !orphan.is_made && keys_by_line.count(line_of(name)) == 1)
      orphan.successor = keys_by_line.find(line_of(name))->second;
  }
  std::ranges::sort(orphans, {}, &Orphan::file);
  return orphans;
}

}  // namespace burgh
