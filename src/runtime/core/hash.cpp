#include "runtime/core/hash.hpp"

#include <bit>
#include <cstring>

namespace burgh {
namespace {

using FourWords = std::array<std::uint64_t, 4>;

/// Four lanes keep the multiplier busy. Each step can be undone, so a change within one word always shows.
inline FourWords absorb(const FourWords& lanes, const std::byte* from, std::size_t size) {
  FourWords block{};
  std::memcpy(block.data(), from, size);
  const auto step = [&](std::size_t i) { return std::rotl((lanes[i] ^ block[i]) * 0x9e3779b97f4a7c15U, 29); };
  return {step(0), step(1), step(2), step(3)};
}

}  // namespace

void RunningChecksum::keep_up(std::span<const std::byte> so_far) {
  // Copies stay in registers, which members that the bytes might overlap would not.
  FourWords lanes = lanes_;
  std::size_t done = done_;
  for (; done + sizeof lanes <= so_far.size(); done += sizeof lanes) lanes = absorb(lanes, &so_far[done], sizeof lanes);
  lanes_ = lanes;
  done_ = done;
}

std::uint64_t RunningChecksum::finish(std::span<const std::byte> whole) {
  keep_up(whole);
  std::uint64_t hash = whole.size();
  for (const std::uint64_t lane : done_ < whole.size() ? absorb(lanes_, &whole[done_], whole.size() - done_) : lanes_) {
    hash = combine(hash, lane);
  }
  return hash;
}

std::uint64_t checksum(std::span<const std::byte> bytes) {
  return RunningChecksum().finish(bytes);
}

}  // namespace burgh
