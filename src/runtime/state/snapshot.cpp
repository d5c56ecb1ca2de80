#include "runtime/state/snapshot.hpp"

#include <algorithm>
#include <array>

#include "runtime/core/hash.hpp"
#include "runtime/state/codec.hpp"

namespace burgh {

auto saved_fields(MaybeConst<Row> auto& row) {
  return std::tie(row.player, row.key, row.number, row.bytes);
}

auto saved_fields(MaybeConst<Snapshot> auto& snapshot) {
  return std::tie(snapshot.player, snapshot.rows);
}

namespace {

constexpr std::array<char, 8> kMagic{'B', 'U', 'R', 'G', 'H', 'S', 'A', 'V'};
constexpr std::uint64_t kVersion = 1;

struct Header {
  std::array<char, 8> magic = kMagic;
  std::uint64_t version = kVersion;
  std::uint64_t checksum = 0;  ///< Of everything after the header.
};

}  // namespace

Bytes write_snapshot(const Snapshot& snapshot) {
  Encoder encoder{Bytes(sizeof(Header))};
  encoder.write(snapshot);
  const Header header{.checksum = checksum(std::span(encoder.bytes).subspan(sizeof(Header)))};
  std::memcpy(encoder.bytes.data(), &header, sizeof header);
  return std::move(encoder.bytes);
}

Result<Snapshot> read_snapshot(std::span<const std::byte> bytes) {
  Header header{.magic = {}};
  if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
  if (header.magic != kMagic) return fail(Fault::kDamaged, "this is not a Burgh save");
  if (header.version > kVersion) {
    return fail(Fault::kTooNew, "the save is of version " + std::to_string(header.version) +
                                    ", and this release of Burgh reads up to version " + std::to_string(kVersion));
  }
  bytes = bytes.subspan(sizeof header);
  if (header.version == 0 || header.checksum != checksum(bytes)) {
    return fail(Fault::kDamaged, "the save is damaged or cut short");
  }
  Snapshot snapshot;
  if (const auto read = decode(bytes, snapshot); !read) {
    return fail(read.error().fault, "cannot read the save: " + read.error().message);
  }
  const auto is_foreign = [&](const Row& row) { return row.player != snapshot.player; };
  if (!snapshot.player.empty() && std::ranges::any_of(snapshot.rows, is_foreign)) {
    return fail(Fault::kDamaged, "the save is of one player, but holds another's rows");
  }
  return snapshot;
}

}  // namespace burgh
