#pragma once

// Keeps a town's `voice` folder in step with its lines.

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/voice/speech_command.hpp"

namespace burgh {

struct ClipState {
  enum class Kind {
    kMissing,
    kOutdated,  ///< It was made from other words, or by another command than the one that was named.
    kMade,
    kRecorded,  ///< Burgh did not make it, or it has been changed since. It is never written to.
  };
  const WantedClip* wanted = nullptr;
  Kind kind = Kind::kMissing;
  std::int64_t length_ms = 0;
  std::string fault;  ///< Why it could not be made or read.

  [[nodiscard]] bool is_due() const { return kind == Kind::kMissing || kind == Kind::kOutdated; }
};

/// As JSON and the actors' script spell it.
[[nodiscard]] std::string_view name_of(ClipState::Kind kind);

[[nodiscard]] ClipState look_at_clip(const std::filesystem::path& town, const WantedClip& clip,
                                     const SpeechCommand& command);

/// Makes those that are due, `jobs` at a time, and gives how many. One that fails gets a `fault`. Fails as a whole when
/// the program cannot be started. `progress` is called by one thread at a time.
[[nodiscard]] Result<std::size_t> make_clips(const std::filesystem::path& town, std::span<ClipState> clips,
                                             const SpeechCommand& command, std::size_t jobs,
                                             const std::function<void(std::size_t done, std::size_t total)>& progress);

/// A file under `voice` that no line wants.
struct Orphan {
  std::filesystem::path file;
  bool is_made = false;
  std::string successor;  ///< For a recording: the key that its line has now, if there is just one.
};

[[nodiscard]] std::vector<Orphan> find_orphans(const std::filesystem::path& town, std::span<const WantedClip> wanted);

}  // namespace burgh
