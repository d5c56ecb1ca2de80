#include "runtime/state/snapshot.hpp"

#include <algorithm>

#include "runtime/state/sealed.hpp"

namespace burgh {

auto saved_fields(MaybeConst<Row> auto& row) {
  return std::tie(row.player, row.key, row.number, row.bytes);
}

auto saved_fields(MaybeConst<Snapshot> auto& snapshot) {
  return std::tie(snapshot.player, snapshot.rows);
}

namespace {

constexpr SealedFormat kSaveFormat{"BURGHSAV", 1, "save"};

}  // namespace

Bytes write_snapshot(const Snapshot& snapshot) {
  return encode_sealed(kSaveFormat, snapshot);
}

Result<Snapshot> read_snapshot(std::span<const std::byte> bytes) {
  Snapshot snapshot;
  if (const auto read = decode_sealed(kSaveFormat, bytes, snapshot); !read) return tl::unexpected(read.error());
  const auto is_foreign = [&](const Row& row) { return row.player != snapshot.player; };
  if (!snapshot.player.empty() && std::ranges::any_of(snapshot.rows, is_foreign)) {
    return fail(Fault::kDamaged, "the save is of one player, but holds another's rows");
  }
  return snapshot;
}

}  // namespace burgh
