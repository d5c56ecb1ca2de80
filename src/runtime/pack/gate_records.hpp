#pragma once

// Gates, and the town's facts that they read.

#include "runtime/core/time.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

/// One of the town's own variables.
struct Fact {
  static constexpr std::uint32_t kTable = 56;
  Str id;
  double start = 0;
};

/// A player's flag that has had other names. No other flag needs a record.
struct RenamedFlag {
  static constexpr std::uint32_t kTable = 63;
  Str id;
  Range<Word> former_ids;
};

/// A number that a gate reads. What is true or false is 1 or 0.
struct GateTerm {
  static constexpr std::uint32_t kTable = 57;
  enum class Kind : std::uint32_t {
    kNumber,
    // The town.
    kFact,
    kPresent,
    // The clock and the calendar.
    kHours,
    kWeekday,
    kSeason,
    kFestival,  ///< With no record, any festival.
    kDay,
    kDayOfSeason,
    // The player and the speaker.
    kFlag,
    kGame,
    kVisits,
    kVisitsToday,
    kVisitsThisWeek,
    kSinceVisit,
    kDaysSinceVisit,
    kHeard,
    kDoing,
    kOffDuty,
    kArgument,    ///< Of a cue, as a number.
    kArgumentIs,  ///< Its `name` is the argument's, a space, and the text that it is compared with.
  };
  Kind kind = Kind::kNumber;
  std::uint32_t record = 0;  ///< The `Ref` of a fact, resident, weekday, season or festival.
  Str name;                  ///< Of a flag, a game's value, a topic or what is being done.
  Window hours;
  double number = 0;
};

/// One comparison, and where to go after it. A gate needs no stack, however deep its brackets.
struct GateStep {
  static constexpr std::uint32_t kTable = 58;
  enum class Compare : std::uint32_t { kUnequal, kEqual, kLess, kAtMost, kMore, kAtLeast };
  Ref<GateTerm> left;
  Ref<GateTerm> right;  ///< None for zero.
  Compare compare = Compare::kUnequal;
  /// The position in the gate of a later step. Its count of steps means that it holds, and any more that it does not.
  std::uint32_t if_true = 0;
  std::uint32_t if_false = 0;
};

/// A condition. An empty gate always holds.
using Gate = Range<GateStep>;

using GateTables = Tables<Fact, RenamedFlag, GateTerm, GateStep>;

BURGH_END_RECORDS
}  // namespace burgh
