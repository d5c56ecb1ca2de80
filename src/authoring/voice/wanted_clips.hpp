#pragma once

// Which clips a town could play.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "runtime/pack/pack.hpp"

namespace burgh {

struct WantedClip {
  std::string key;  ///< `LANGUAGE/VOICE/LINE-HASH`, in letters that any file system and URL can hold.
  std::string line_id;
  std::string language;
  std::string voice;  ///< As the character's file gives it.
  std::string words;
  std::vector<std::string> speakers;  ///< The names of the first few.
  std::vector<std::uint64_t> hashes;  ///< By which the runtime asks for it.
};

struct WantedClips {
  std::vector<WantedClip> clips;      ///< In order of key.
  std::vector<std::string> unvoiced;  ///< The ids of the lines whose words are known only as they are said.
};

/// For each language that the town has, and each voice that can say a line.
[[nodiscard]] WantedClips list_wanted_clips(const Pack& pack);

[[nodiscard]] inline std::filesystem::path voice_folder(const std::filesystem::path& town) {
  return town / "voice";
}

[[nodiscard]] inline std::filesystem::path clip_file(const std::filesystem::path& town, const std::string& key) {
  return voice_folder(town) / (key + ".wav");
}

}  // namespace burgh
