#include "runtime/core/hash.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace burgh {

std::uint64_t checksum(std::span<const std::byte> bytes) {
  // Four lanes keep the multiplier busy. Each step can be undone, so a change within one word always shows.
  using Block = std::array<std::uint64_t, 4>;
  Block lanes{1, 2, 3, 4};
  const auto absorb = [&lanes](const std::byte* from, std::size_t size) {
    Block block{};
    std::memcpy(block.data(), from, size);
    const auto step = [](std::uint64_t lane, std::uint64_t word) {
      return std::rotl((lane ^ word) * 0x9e3779b97f4a7c15U, 29);
    };
    lanes = {step(lanes[0], block[0]), step(lanes[1], block[1]), step(lanes[2], block[2]), step(lanes[3], block[3])};
  };
  std::size_t done = 0;
  for (; done + sizeof(Block) <= bytes.size(); done += sizeof(Block)) absorb(bytes.data() + done, sizeof(Block));
  if (done < bytes.size()) absorb(bytes.data() + done, bytes.size() - done);

  std::uint64_t hash = bytes.size();
  for (const std::uint64_t lane : lanes) hash = combine(hash, lane);
  return hash;
}

}  // namespace burgh
