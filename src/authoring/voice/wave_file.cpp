#include "authoring/voice/wave_file.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <span>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

constexpr std::string_view kMarkChunk = "brgh";
constexpr std::size_t kChunkHeadBytes = 8;
constexpr std::size_t kLeastFormatBytes = 16;
constexpr std::size_t kMostFormatBytes = 1024;
constexpr std::size_t kByteRateAt = 8;

struct MakersMark {
  std::uint64_t version = 1;
  Recipe recipe;
  std::uint64_t sound = 0;  ///< The checksum of the format and the samples.
};

/// Little-endian, as Burgh's hosts are.
template <class T>
T read_as(std::string_view bytes) {
  T value{};
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

template <class T>
std::string_view bytes_of(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::uint64_t checksum_of(const Wave& wave) {
  return combine(hash_text(wave.format), checksum(std::as_bytes(std::span(wave.samples))));
}

std::string riff_chunk(std::string_view id, std::string_view body) {
  const auto size = static_cast<std::uint32_t>(body.size());
  return std::string(id).append(bytes_of(size)).append(body).append(size % 2, '\0');
}

}  // namespace

Result<Wave> read_wave(const std::filesystem::path& path, WaveReading reading) {
  std::error_code error;
  const std::uint64_t file_size = std::filesystem::file_size(path, error);
  if (error)
    return fail(error == std::errc::no_such_file_or_directory ? Fault::kNotFound : Fault::kIo, error.message());
  std::ifstream file(path, std::ios::binary);
  if (!file) return fail(Fault::kIo, "it cannot be opened");
  const auto read = [&](std::uint64_t at, std::size_t size) {
    std::string bytes(size, '\0');
    file.seekg(static_cast<std::streamoff>(at)).read(bytes.data(), static_cast<std::streamsize>(size));
    return bytes;
  };
  const std::string head = read(0, 12);
  if (!head.starts_with("RIFF") || !head.ends_with("WAVE")) return fail(Fault::kDamaged, "it is not a WAV file");

  Wave wave;
  std::optional<MakersMark> mark;
  std::uint64_t sample_bytes = 0;
  for (std::uint64_t at = head.size(); at + kChunkHeadBytes <= file_size;) {
    const std::string chunk = read(at, kChunkHeadBytes);
    at += kChunkHeadBytes;
    // A program that writes to a pipe cannot go back to fill in the size, and gives none or a huge one.
    std::uint64_t size = std::min<std::uint64_t>(read_as<std::uint32_t>(chunk.substr(4)), file_size - at);
    if (chunk.starts_with("data")) {
      sample_bytes = size = size == 0 ? file_size - at : size;
      if (reading == WaveReading::kWhole) wave.samples = read(at, size);
    } else if (chunk.starts_with("fmt ") && size <= kMostFormatBytes) {
      wave.format = read(at, size);
    } else if (chunk.starts_with(kMarkChunk) && size == sizeof(MakersMark)) {
      mark = read_as<MakersMark>(read(at, size));
    }
    at += size + size % 2;
  }
  if (!file) return fail(Fault::kIo, "it cannot be read to its end");
  const std::uint64_t rate =
      wave.format.size() < kLeastFormatBytes ? 0 : read_as<std::uint32_t>(wave.format.substr(kByteRateAt));
  if (rate == 0 || sample_bytes == 0) return fail(Fault::kDamaged, "it has no sound");
  wave.length_ms = static_cast<std::int64_t>((sample_bytes * 1000 + rate / 2) / rate);
  if (mark && mark->version == MakersMark().version &&
      (reading == WaveReading::kOutline || mark->sound == checksum_of(wave)))
    wave.recipe = mark->recipe;
  return wave;
}

std::string write_wave(const Wave& wave, const Recipe& recipe) {
  const MakersMark mark{.recipe = recipe, .sound = checksum_of(wave)};
  return riff_chunk("RIFF", "WAVE" + riff_chunk("fmt ", wave.format) + riff_chunk("data", wave.samples) +
                                riff_chunk(kMarkChunk, bytes_of(mark)));
}

}  // namespace burgh
