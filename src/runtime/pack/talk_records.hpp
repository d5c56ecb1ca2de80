#pragma once

// Compiled conversations.

#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

/// One `.talk` file.
struct Script {
  static constexpr std::uint32_t kTable = 64;
  Str id;
};

using TalkTables = Tables<Script>;

BURGH_END_RECORDS
}  // namespace burgh
