#pragma once

// What forgiving matching needs beyond the keywords themselves.

#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

struct Place;
struct Resident;

/// One of the residents or places that a name can mean.
struct Namesake {
  static constexpr std::uint32_t kTable = 96;
  Ref<Resident> resident;
  Ref<Place> place;  ///< Set when `resident` is not.
};

using MatchTables = Tables<Namesake>;

BURGH_END_RECORDS
}  // namespace burgh
