#pragma once

// A stored value, behind a header with its kind, its version and a checksum.

#include <array>
#include <cstring>
#include <string>
#include <string_view>

#include "runtime/core/hash.hpp"
#include "runtime/state/codec.hpp"

namespace burgh {

struct SealedFormat {
  std::string_view magic;  ///< Eight bytes.
  std::uint64_t version = 1;
  std::string_view noun;  ///< What messages call it.
};

struct SealedHeader {
  std::array<char, 8> magic{};
  std::uint64_t version = 0;
  std::uint64_t checksum = 0;  ///< Of everything after the header.
};

template <class T>
[[nodiscard]] Bytes encode_sealed(const SealedFormat& format, const T& value) {
  Encoder encoder{Bytes(sizeof(SealedHeader))};
  encoder.write(value);
  SealedHeader header{{}, format.version, checksum(std::span(encoder.bytes).subspan(sizeof(SealedHeader)))};
  format.magic.copy(header.magic.data(), header.magic.size());
  std::memcpy(encoder.bytes.data(), &header, sizeof header);
  return std::move(encoder.bytes);
}

template <class T>
[[nodiscard]] Result<void> decode_sealed(const SealedFormat& format, std::span<const std::byte> bytes, T& value) {
  const std::string noun(format.noun);
  SealedHeader header;
  if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
  if (std::string_view(header.magic.data(), header.magic.size()) != format.magic) {
    return fail(Fault::kDamaged, "this is not a Burgh " + noun);
  }
  if (header.version > format.version) {
    return fail(Fault::kTooNew, "the " + noun + " is of version " + std::to_string(header.version) +
                                    ", and this release of Burgh reads up to version " +
                                    std::to_string(format.version));
  }
  bytes = bytes.subspan(sizeof header);
  if (header.version == 0 || header.checksum != checksum(bytes)) {
    return fail(Fault::kDamaged, "the " + noun + " is damaged or cut short");
  }
  const Result<void> read = decode(bytes, value);
  if (!read) return fail(read.error().fault, "cannot read the " + noun + ": " + read.error().message);
  return {};
}

}  // namespace burgh
