#pragma once

// Gates, and the town's facts that they read.

#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

/// One of the town's own variables.
struct Fact {
  static constexpr std::uint32_t kTable = 56;
  Str id;
  double start = 0;
};

struct GateStep;

/// A condition. An empty gate always holds.
using Gate = Range<GateStep>;

using GateTables = Tables<Fact>;

BURGH_END_RECORDS
}  // namespace burgh
