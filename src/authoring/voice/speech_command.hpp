#pragma once

// A text-to-speech program. It runs as a process, with no shell.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/voice/wanted_clips.hpp"
#include "authoring/voice/wave_file.hpp"

namespace burgh {

class SpeechCommand {
 public:
  /// espeak-ng, with each voice in the language of its line. `own_language` is the town's.
  [[nodiscard]] static SpeechCommand espeak(std::string own_language);
  /// Words with spaces between them, which quotes hold together. They may have `{voice}`, `{lang}`, `{out}`, `{file}`
  /// and `{text}`.
  [[nodiscard]] static Result<SpeechCommand> parse(std::string_view written);

  [[nodiscard]] bool is_default() const { return !own_language_.empty(); }
  [[nodiscard]] std::uint64_t hash() const;

  /// It makes files whose names start with `scratch`. A program that cannot be started is `Fault::kNotFound`. Several
  /// threads may call it at once.
  [[nodiscard]] Result<Wave> speak(const WantedClip& clip, const std::filesystem::path& scratch) const;

 private:
  [[nodiscard]] std::string voice_for(const WantedClip& clip) const;

  std::vector<std::string> words_;
  std::string own_language_;
};

}  // namespace burgh
