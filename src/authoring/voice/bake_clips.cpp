#include "authoring/voice/bake_clips.hpp"

#include <algorithm>
#include <set>

#include "authoring/source/files_read.hpp"
#include "authoring/voice/wanted_clips.hpp"
#include "authoring/voice/wave_file.hpp"
#include "runtime/pack/language_records.hpp"

namespace burgh {

void bake_clips(const std::filesystem::path& town, PackBuilder& builder, Diagnostics& diagnostics) {
  if (std::error_code ignored; !std::filesystem::is_directory(voice_folder(town), ignored)) return;
  std::vector<Clip> clips;
  std::set<std::filesystem::path> folders;
  for (const WantedClip& wanted : list_wanted_clips(Pack::open(builder.finish()).value()).clips) {
    const std::filesystem::path file = clip_file(town, wanted.key);
    if (folders.insert(file.parent_path()).second) FilesRead::note(file.parent_path());
    const Result<Wave> wave = read_wave(file, WaveReading::kOutline);
    if (!wave && wave.error().fault == Fault::kNotFound) continue;
    FilesRead::note(file);
    if (!wave) {
      diagnostics.warning("bad-clip", {file.string()}, "this clip is not played: " + wave.error().message);
      continue;
    }
    for (const std::uint64_t hash : wanted.hashes) clips.push_back({hash, builder.text(wanted.key), wave->length_ms});
  }
  std::ranges::sort(clips, {}, &Clip::hash);
  builder.add_all(clips);
}

}  // namespace burgh
