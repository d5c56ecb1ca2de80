#pragma once

// Who knows whom.

#include <vector>

#include "runtime/pack/street_records.hpp"
#include "runtime/plan/plan.hpp"

namespace burgh::street {

enum class Closeness { kNone, kAcquaintance, kFriend };

/// An empty one for a persona who has none.
[[nodiscard]] const Standing& standing_of(const Pack& pack, Ref<Persona> persona);

/// Everyone whom she lists, once each, in the town's order.
[[nodiscard]] std::vector<Ref<Resident>> listed_by(Plan& plan, Ref<Resident> her);

/// What she lists another as, unless the day of either suspends it.
[[nodiscard]] Closeness closeness(Plan& plan, Ref<Resident> her, Ref<Resident> other, TimeMs time_ms);

/// Of two who list each other: by the town's order of genders, and then by id.
[[nodiscard]] bool goes_first(const Plan& plan, const Pack& pack, Ref<Resident> her, Ref<Resident> other);

}  // namespace burgh::street
