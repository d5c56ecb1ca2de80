#pragma once

// The save file: a header with a version and a checksum, and then rows.

#include <span>
#include <string>

#include "runtime/state/row.hpp"

namespace burgh {

struct Snapshot {
  std::string player;  ///< Empty for a whole world.
  Rows rows;
};

[[nodiscard]] Bytes write_snapshot(const Snapshot& snapshot);
[[nodiscard]] Result<Snapshot> read_snapshot(std::span<const std::byte> bytes);

}  // namespace burgh
