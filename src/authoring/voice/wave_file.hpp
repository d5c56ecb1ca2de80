#pragma once

// WAV files. One that Burgh made says so in a chunk of its own, so no list has to be kept of which are recordings.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "runtime/core/result.hpp"

namespace burgh {

/// What a clip was made from.
struct Recipe {
  std::uint64_t words = 0;
  std::uint64_t command = 0;
};

struct Wave {
  std::int64_t length_ms = 0;
  std::optional<Recipe> recipe;  ///< None for a recording.
  std::string format;            ///< The bytes of its `fmt ` chunk.
  std::string samples;
};

enum class WaveReading {
  kOutline,  ///< Without the samples, so a made clip that has since been edited may still have a recipe.
  kWhole,
};

[[nodiscard]] Result<Wave> read_wave(const std::filesystem::path& path, WaveReading reading);
/// The bytes of a file with these samples, marked as made.
[[nodiscard]] std::string write_wave(const Wave& wave, const Recipe& recipe);

}  // namespace burgh
