#pragma once

// Compiled conversations.

#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

using TalkTables = Tables<>;

BURGH_END_RECORDS
}  // namespace burgh
