#pragma once

// Ground that a player can own, and place people on.

#include "runtime/pack/map_records.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

struct Lot {
  static constexpr std::uint32_t kTable = 47;
  Str id;
  Str name;
  Range<Word> former_ids;
  Ref<Map> map;
  Range<Corner> outline;  ///< Seen from above. It does not cross itself.
  float bottom_m = 0;     ///< Ground below or above these is not part of it.
  float top_m = 0;
  std::uint32_t cap = 0;  ///< How many people it takes.
};

using LotTables = Tables<Lot>;

BURGH_END_RECORDS
}  // namespace burgh
