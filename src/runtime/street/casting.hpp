#pragma once

// Who plays a scene. `burgh check` casts with the same code as the street does.

#include <span>
#include <vector>

#include "runtime/pack/street_records.hpp"
#include "runtime/plan/plan.hpp"

namespace burgh::street {

using Cast = std::vector<Ref<Resident>>;

[[nodiscard]] bool can_play(const Pack& pack, const Subject& her, const Role& role);

/// A different one of `people` for each role, preferring earlier ones. Empty if there are too few.
[[nodiscard]] Cast fill_roles(Plan& plan, std::span<const Role> roles, std::span<const Ref<Resident>> people);

/// Whether she is in town and not asleep, or the topic is one for sleepers.
[[nodiscard]] bool is_about(Plan& plan, Ref<Resident> her, const Patter& patter, TimeMs time_ms);
/// Whether the plan has both in town, and this near to each other.
[[nodiscard]] bool are_together(Plan& plan, Ref<Resident> one, Ref<Resident> other, float within_m, TimeMs time_ms);
/// Whether it has them near enough to begin a scene now, and keeps them about there until it is over.
[[nodiscard]] bool stay_together(Plan& plan, Ref<Resident> lead, Ref<Resident> other, const Patter& scene,
                                 TimeMs time_ms);

/// The cast of a playlet that begins now, with `lead` in its first role and the nearest of `people` in the others.
/// Empty if there is none.
[[nodiscard]] Cast cast_playlet(Plan& plan, const Patter& playlet, Ref<Resident> lead,
                                std::span<const Ref<Resident>> people, TimeMs time_ms);

}  // namespace burgh::street
