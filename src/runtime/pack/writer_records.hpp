#pragma once

// What only the writer's tools read.

#include "runtime/pack/gate_records.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

/// A gate of a conversation, as it was written. The table is in the order of the gates.
struct GateText {
  static constexpr std::uint32_t kTable = 4;
  Gate gate;
  Str text;
};

/// A pack with no such record keeps misses for the usual time.
struct MissSettings {
  static constexpr std::uint32_t kTable = 5;
  std::uint32_t keep_days = 30;  ///< 0 records none.
};

using WriterTables = Tables<GateText, MissSettings>;

BURGH_END_RECORDS
}  // namespace burgh
