#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace burgh {

/// Scrambles a word, so that each bit of it affects every bit of the result.
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31U);
}

constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
  return mix(hash + 0x9e3779b97f4a7c15U + mix(value));
}

/// Packs and saves store these hashes, so the function can never change.
constexpr std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
  return mix(hash);
}

/// A quick hash of many bytes that finds accidental damage. Packs and saves store it, so it can never change.
std::uint64_t checksum(std::span<const std::byte> bytes);

/// The same of bytes that are still arriving. Each call is given all of them so far.
class RunningChecksum {
 public:
  void keep_up(std::span<const std::byte> so_far);
  [[nodiscard]] std::uint64_t finish(std::span<const std::byte> whole);

 private:
  std::array<std::uint64_t, 4> lanes_{1, 2, 3, 4};
  std::size_t done_ = 0;
};

/// A stream of chance that depends on its four arguments alone.
class Random {
 public:
  constexpr Random(std::uint64_t seed, std::uint64_t id, std::string_view purpose, std::int64_t counter = 0)
      : state_(combine(combine(combine(seed, id), hash_text(purpose)), static_cast<std::uint64_t>(counter))) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15U); }
  /// From 0 up to, but without, `bound`, which is positive.
  constexpr std::int64_t below(std::int64_t bound) {
    return static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(bound));
  }
  /// From 0 up to, but without, 1.
  constexpr float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
  constexpr float between(float low, float high) { return low + (high - low) * unit(); }

 private:
  std::uint64_t state_;
};

}  // namespace burgh
