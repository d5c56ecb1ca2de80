#pragma once

// Who knows whom.

#include "runtime/pack/street_records.hpp"
#include "runtime/plan/plan.hpp"

namespace burgh::street {

enum class Closeness { kNone, kAcquaintance, kFriend };

/// An empty one for a persona who has none.
[[nodiscard]] const Standing& standing_of(const Pack& pack, Ref<Persona> persona);

/// What she lists another as, unless the day of either suspends it.
[[nodiscard]] Closeness closeness(Plan& plan, Ref<Resident> her, Ref<Resident> other, TimeMs time_ms);

/// Of two who list each other: by the town's order of genders, and then by id.
[[nodiscard]] bool goes_first(const Plan& plan, const Pack& pack, Ref<Resident> her, Ref<Resident> other);

}  // namespace burgh::street
