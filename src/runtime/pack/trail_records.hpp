#pragma once

// The trails that wayfarers walk.

#include "runtime/pack/map_records.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

struct Trail {
  static constexpr std::uint32_t kTable = 116;
  Str id;
  Ref<Map> map;
  Range<Corner> stops;  ///< On the walkable ground. Each can be walked to from the one before, through no link.
};

/// What holds for every wayfarer. A town with no trails has none.
struct Wayfaring {
  static constexpr std::uint32_t kTable = 117;
  float notice_m = 0;       ///< How far from her trail she sees a pile.
  float shop_within_m = 0;  ///< The longest walk from a pile to a shop.
};

using TrailTables = Tables<Trail, Wayfaring>;

BURGH_END_RECORDS
}  // namespace burgh
